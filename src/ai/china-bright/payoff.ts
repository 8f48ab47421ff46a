// What each land of a declaration would do. It follows the rules' forecast, but remembers far more.
import { isDown, widthIn, withBox } from '../../rules/china-bright/body.ts';
import { type Action, armOf, type Attack, type Character, type Field } from '../../rules/china-bright/field.ts';
import { type Land, TOP } from '../../rules/china-bright/land.ts';
import { poolOf } from '../../rules/china-bright/pool.ts';
import { type LandChance, landOdds } from '../../rules/china-bright/throws/best-play.ts';
import { type Want, wantOf } from '../../rules/china-bright/throws/sharing.ts';
import { stabilises, treatableWound, verdictOn } from '../../rules/china-bright/verdict.ts';
import { figureById } from '../../rules/match/figures.ts';
import { perObject, sharedMemo } from '../../rules/memo.ts';
import { STRIPPED } from './weights.ts';
import { burnLoss, fitnessOf, harmOf } from './worth.ts';

/** Lands that are rarer than this are left out. */
const NEGLIGIBLE = 0.002;
/** Protection × Cover of a combat carapace. */
const BEST_ARMOUR = 50;

interface Result {
  /** The fitness that an enemy loses or an ally regains. For a Shove, which depends on the ground, 1 if it works. */
  readonly gain: number;
  readonly fells: boolean;
}

export type Effect = LandChance & Result;

interface Payoff {
  readonly want: Want;
  resultOf(land: Land): Result;
}

function strikeResult(actor: Character, { weapon, call }: Attack, target: Character, damage: Land): Result {
  if (armOf(actor, weapon)!.weapon.harm === 'burn') return { gain: burnLoss(target, damage.width), fells: false };
  if (call === 'armour') {
    const { protection, cover, ablation } = target.armour;
    const share = (protection * cover) / BEST_ARMOUR / Math.max(1, ablation);
    return { gain: STRIPPED * share * fitnessOf(target), fells: false };
  }
  const { loss, fells } = harmOf(target, { land: damage, source: 'weapon', part: call?.part ?? null });
  return { gain: loss, fells };
}

function afterCare(actor: Character, action: Action, patient: Character, land: Land): Character {
  if (action.do === 'douse') {
    const box = patient.burn?.height ?? 1;
    return { ...patient, burn: null, boxes: withBox(patient, box, { width: widthIn(patient, box) }) };
  }
  if (stabilises(actor, patient)) return { ...patient, dying: false };
  return { ...patient, boxes: withBox(patient, treatableWound(patient, land.height)!.height, { width: 0 }) };
}

function resultOf(field: Field, actor: Character, action: Action, land: Land): Result {
  const verdict = verdictOn(field, actor, action, land);
  const target = figureById(field, action.target)!;
  if (verdict.is !== 'works') return { gain: 0, fells: false };
  if (action.do === 'attack') return strikeResult(actor, action, target, verdict.damage);
  if (action.do === 'shove') return { gain: 1, fells: false };
  return { gain: fitnessOf(afterCare(actor, action, target, land)) - fitnessOf(target), fells: false };
}

const targetKey = perObject(({ profile, boxes, burn, dying, traumas, armour, declaration }: Character): string =>
  JSON.stringify([
    [profile.defence, profile.extra, profile.pools.guns],
    [boxes.map(({ width, crossed }) => (crossed ? -1 : width)), burn?.width, burn?.height, dying, traumas],
    [armour.protection, armour.cover, armour.ablation, declaration?.guard ?? false],
  ]),
);

const faltersWhere = perObject((_: Character['boxes']) => new Map<Character['burn'], string>());

/** All that matters of the actor: whether it is Down, and whether it has a trauma kit. */
function actorKey(actor: Character): string {
  const known = faltersWhere(actor.boxes);
  if (!known.has(actor.burn)) known.set(actor.burn, isDown(actor) ? targetKey(actor) : '');
  return `${known.get(actor.burn)} ${actor.profile.traumaKit}`;
}

function attackKey(actor: Character, { weapon, call }: Attack): string {
  const { harm, heavy, shock } = armOf(actor, weapon)!.weapon;
  return JSON.stringify([harm, heavy, shock, call]);
}

const payoffs = sharedMemo<string, Payoff>(3000);

export function payoffOf(field: Field, actor: Character, action: Action): Payoff {
  const deed = action.do === 'attack' ? attackKey(actor, action) : action.do;
  return payoffs.get(`${deed} ${actorKey(actor)} ${targetKey(figureById(field, action.target)!)}`, () => {
    const results: Result[] = [];
    return {
      want: wantOf((land) => verdictOn(field, actor, action, land).is === 'works'),
      resultOf: ({ width, height }) =>
        (results[width * TOP + height] ??= resultOf(field, actor, action, { width, height })),
    };
  });
}

/** For each action of its declaration, the lands that it may take. */
export function effectsOf(field: Field, actor: Character): Effect[][] {
  const tables = (actor.declaration?.actions ?? []).map((action) => payoffOf(field, actor, action));
  if (tables.length === 0) return [];
  const wants = tables.map(({ want }) => want);
  return landOdds(poolOf(field, actor), wants).map((lands, i) =>
    lands
      .filter(({ chance }) => chance > NEGLIGIBLE)
      .map((land) => {
        const { gain, fells } = tables[i]!.resultOf(land);
        return { width: land.width, height: land.height, chance: land.chance, gain, fells };
      }),
  );
}
