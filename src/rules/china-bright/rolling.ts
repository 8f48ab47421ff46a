// china/special-dice: a pool is thrown, its special dice are settled, and its lands go on the ladder.
import type { DiceCup } from '../dice/dice-cup.ts';
import type { CommandOf } from './commands.ts';
import { settingsOf } from './declaring.ts';
import type { Character, Field, PoolDie, Rung } from './field.ts';
import { damageOfFaces, declarationForecast, wantsOf } from './forecast.ts';
import { landsIn } from './land.ts';
import type { Play } from './play.ts';
import { type Handful, handfulOf } from './pool.ts';
import { bestSettling, type Settling } from './throws/best-play.ts';
import { landsTaken } from './throws/sharing.ts';

const rule = 'china/special-dice';

/** The plain dice come first, so that a die's place in the pool is its place among them. */
export function throwHandful({ plain, targets, masters }: Handful, cup: DiceCup): PoolDie[] {
  return [
    ...Array.from({ length: plain }, (): PoolDie => ({ face: cup.die(10), kind: 'plain' })),
    ...targets.map((face): PoolDie => ({ face, kind: 'target' })),
    ...Array.from({ length: masters }, (): PoolDie => ({ face: 0, kind: 'master' })),
  ];
}

export function facesShown(dice: readonly PoolDie[], kind?: PoolDie['kind']): number[] {
  return dice.filter((die) => die.face > 0 && die.kind === (kind ?? die.kind)).map(({ face }) => face);
}

export function withMastersSet(dice: readonly PoolDie[], faces: readonly number[]): PoolDie[] {
  const first = dice.length - faces.length;
  return dice.map((die, i) => (i >= first ? { ...die, face: faces[i - first]! } : die));
}

/** china/resolve: by Height, then Width, then Awareness; a guard's after all others. */
function putOnLadder({ field }: Play, actor: Character): void {
  const faces = facesShown(actor.dice);
  const taken = landsTaken(faces, wantsOf(field, actor));
  const rungs = landsIn(faces).map((land): Rung => {
    const action = taken.findIndex((each) => each?.height === land.height);
    const use = action < 0 ? ({ action: null, fate: 'spare' } as const) : ({ action, fate: 'due' } as const);
    return { figure: actor.id, land, slow: actor.declaration!.guard, ...use };
  });
  const speed = ({ figure }: Rung): number => field.order.indexOf(figure);
  field.ladder = [...field.ladder, ...rungs].toSorted(
    (a, b) =>
      Number(a.slow) - Number(b.slow) ||
      b.land.height - a.land.height ||
      b.land.width - a.land.width ||
      speed(b) - speed(a),
  );
}

export function rollPool(play: Play, actor: Character): void {
  const { pool, chance, modifiers, expectedDamage } = declarationForecast(play.field, actor)!;
  const dice = (actor.dice = throwHandful(pool, play.cup));
  const type = actor.declaration!.actions.some((action) => action.do === 'attack') ? 'attack' : 'throw';
  const hit = landsIn(facesShown(dice)).length > 0;
  const unsettled = pool.masters + pool.wrangles > 0;
  const rolledDamage = unsettled ? null : damageOfFaces(play.field, actor, facesShown(dice));
  play.tell({
    type,
    rule,
    figure: actor.id,
    chance,
    hit,
    dice,
    base: pool.base,
    modifiers,
    expectedDamage,
    rolledDamage,
  });
  if (unsettled) return void (play.field.step = 'settle');
  putOnLadder(play, actor);
  play.next();
}

export function settleDice(play: Play, actor: Character, { masters, again }: Settling): void {
  const before = actor.dice;
  actor.dice = withMastersSet(before, masters).map((die, i) =>
    again.includes(i) ? { face: play.cup.die(10), kind: 'wrangled' } : die,
  );
  const rolledDamage = damageOfFaces(play.field, actor, facesShown(actor.dice));
  play.tell({ type: 'settled', rule, figure: actor.id, before, dice: actor.dice, rolledDamage });
  putOnLadder(play, actor);
  play.next();
}

/** Read from the dice on the table: a concession may have changed what the pool would be now. */
function handfulThrown({ dice, profile }: Character): Handful {
  const masters = dice.filter(({ kind }) => kind === 'master').length;
  return handfulOf(dice.length, facesShown(dice, 'target'), masters, profile.wrangleDice);
}

export function bestSettlingFor(field: Field, actor: Character): CommandOf<'settle'> {
  return {
    type: 'settle',
    ...bestSettling(handfulThrown(actor), wantsOf(field, actor), facesShown(actor.dice, 'plain')),
  };
}

/** Every choice of at most so many places below `dice`, each in rising order. */
function picksOf(dice: number, most: number): number[][] {
  if (most === 0) return [[]];
  return [
    [],
    ...Array.from({ length: dice }, (_, last) => picksOf(last, most - 1).map((pick) => [...pick, last])).flat(),
  ];
}

export function settlingsOf(actor: Character): CommandOf<'settle'>[] {
  const pool = handfulThrown(actor);
  const picks = picksOf(pool.plain, pool.wrangles);
  return settingsOf(pool.masters).flatMap((masters) =>
    picks.map((again) => ({ type: 'settle', masters, again }) as const),
  );
}

export function settlingRefusal(actor: Character, { masters, again }: Settling): string | null {
  const pool = handfulThrown(actor);
  if (masters.length !== pool.masters || masters.some((face, i) => face < (masters[i - 1] ?? 0)))
    return `Give the faces of ${pool.masters} Master Dice, lowest first.`;
  const inOrder = again.every((place, i) => place < pool.plain && place > (again[i - 1] ?? -1));
  return inOrder && again.length <= pool.wrangles
    ? null
    : `Name at most ${pool.wrangles} of the first ${pool.plain} dice, from 0, in order.`;
}
