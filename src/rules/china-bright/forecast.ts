import { figureById } from '../match/figures.ts';
import type { Forecast } from '../match/table.ts';
import { isDown } from './body.ts';
import { type Action, armOf, type Character, type Field } from './field.ts';
import type { Land } from './land.ts';
import { type Pool, poolOf } from './pool.ts';
import { chanceAsThrown, type LandChance, landOdds } from './throws/best-play.ts';
import { landsTaken, type Want, wantOf } from './throws/sharing.ts';
import { type Verdict, verdictOn } from './verdict.ts';
import { bestWound, type Plight, plightOf, wounded } from './wounding.ts';

export interface Prospect extends LandChance {
  readonly verdict: Verdict;
  /** The wound that the target would best take, and what that would newly leave it. */
  readonly wound: Land | null;
  readonly plight: Plight;
}

/** As things stand, and if the special dice are used in the best way. */
export interface ActionOdds {
  readonly action: Action;
  readonly lands: readonly Prospect[];
  /** That it gets a land; that this is past every Dice Catch; that it is past the armour too; that it fells. */
  readonly land: number;
  readonly pastCatch: number;
  readonly works: number;
  readonly fells: number;
  /** The mean Width of its damage. */
  readonly damage: number;
}

/** Its `chance` is that of a land as the dice are thrown, before Master and Wrangle Dice. */
export interface ChinaForecast extends Forecast {
  readonly pool: Pool;
  readonly actions: readonly ActionOdds[];
}

export function wantsOf(field: Field, actor: Character): Want[] {
  return actor.declaration!.actions.map((action) =>
    wantOf((land) => verdictOn(field, actor, action, land).is === 'works'),
  );
}

function prospectOf(field: Field, actor: Character, action: Action, land: LandChance): Prospect {
  const { width, height, chance } = land;
  const verdict = verdictOn(field, actor, action, { width, height });
  const harmless = { width, height, chance, verdict, wound: null, plight: null };
  if (verdict.is !== 'works' || action.do !== 'attack' || action.call === 'armour') return harmless;
  const target = figureById(field, action.target)!;
  const burns = armOf(actor, action.weapon)!.weapon.harm === 'burn';
  const wound = burns
    ? { width: verdict.damage.width, height: target.burn?.height ?? 1 }
    : bestWound(target, { land: verdict.damage, source: 'weapon', part: action.call?.part ?? null });
  const plight = wound ? plightOf(wounded(target, wound)) : 'dead';
  const already = (plight === 'dying' && target.dying) || (plight === 'down' && isDown(target));
  return { ...harmless, wound, plight: already ? null : plight };
}

function oddsOf(action: Action, lands: readonly Prospect[]): ActionOdds {
  const total = (share: (prospect: Prospect) => number | boolean): number =>
    lands.reduce((sum, prospect) => sum + prospect.chance * Number(share(prospect)), 0);
  return {
    action,
    lands,
    land: total(() => 1),
    pastCatch: total(({ verdict }) => verdict.is === 'works' || verdict.is === 'stopped'),
    works: total(({ verdict }) => verdict.is === 'works'),
    fells: total(({ plight }) => plight !== null),
    damage: total(({ verdict, wound, plight }) =>
      verdict.is === 'works' && (wound || plight) ? verdict.damage.width : 0,
    ),
  };
}

/** What an action makes of the lands that it may take. */
export function actionOdds(field: Field, actor: Character, action: Action, lands: readonly LandChance[]): ActionOdds {
  return oddsOf(
    action,
    lands.map((land) => prospectOf(field, actor, action, land)),
  );
}

/** What the lands among these faces would do as things stand: the amount of which `expectedDamage` is the mean. */
export function damageOfFaces(field: Field, actor: Character, faces: readonly number[]): number {
  const taken = landsTaken(faces, wantsOf(field, actor));
  return actor.declaration!.actions.reduce((sum, action, i) => {
    const land = taken[i];
    return land ? sum + oddsOf(action, [prospectOf(field, actor, action, { ...land, chance: 1 })]).damage : sum;
  }, 0);
}

/** Of the character's declaration, which need not be the one in the field. Null if it has no action. */
export function declarationForecast(field: Field, actor: Character): ChinaForecast | null {
  if (!actor.declaration?.actions.length) return null;
  const pool = poolOf(field, actor);
  const odds = landOdds(pool, wantsOf(field, actor));
  const actions = actor.declaration.actions.map((action, i) => actionOdds(field, actor, action, odds[i]!));
  const expectedDamage = actions.reduce((sum, { damage }) => sum + damage, 0);
  return {
    chance: chanceAsThrown(pool),
    modifiers: pool.modifiers,
    expectedDamage,
    expectedFriendlyDamage: 0,
    pool,
    actions,
  };
}
