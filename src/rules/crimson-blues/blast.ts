// crimson/frag: what an explosion reaches, its odds, and the explosion itself.
import { type Board, terrainAt } from '../board/board.ts';
import { sees, squaresInSight } from '../board/sight.ts';
import { distance, NEIGHBOURS, shifted, type Square } from '../board/square.ts';
import { type Terrain, TERRAIN } from '../board/terrain.ts';
import { distributionOf, mapValues, mixture } from '../dice/distribution.ts';
import type { SideId } from '../match/table.ts';
import { armourRow } from './armour.ts';
import { save } from './check.ts';
import type { Weapon } from './content.ts';
import { coverAtHand } from './cover.ts';
import { type Field, solidBoardFor } from './field.ts';
import { type Figure, isStanding } from './figure.ts';
import { type Victim, victimOf } from './forecast.ts';
import { exactly, type HarmOdds, harmOdds, mixHarm, type Volley } from './harm-odds.ts';
import { type Blow, fallIfSpent, takeHit } from './harm.ts';
import { EVERYONE, type Play } from './play.ts';
import { expose, makeNoise } from './spotting.ts';

interface Burst {
  /** Everything this near takes the weapon's own damage. */
  readonly radius: number;
  /** Fragments fly this far. */
  readonly reach: number;
  readonly fragments: (Blow & { readonly count: string; readonly countInOuterRing: string }) | null;
}

const SHRAPNEL = { damage: '1d6', penetration: 1 };

const BURSTS: Readonly<Record<NonNullable<Weapon['burst']>, Burst>> = {
  light: { radius: 0, reach: 1, fragments: { count: '1d3', countInOuterRing: '1d3', damage: '1d3', penetration: 0 } },
  medium: { radius: 1, reach: 2, fragments: { count: '1d6', countInOuterRing: '1d6-3', ...SHRAPNEL } },
  heavy: { radius: 2, reach: 5, fragments: { count: '2d6', countInOuterRing: '2d6', ...SHRAPNEL } },
  fire: { radius: 1, reach: 1, fragments: null },
};

const DESTRUCTIBLE: readonly Terrain[] = [TERRAIN.c, TERRAIN.b, TERRAIN.s];
export const FURTHEST_SCATTER = 3;

export function burstOf(weapon: Weapon): Burst {
  if (!weapon.burst) throw new Error(`${weapon.name} does not explode.`);
  return BURSTS[weapon.burst];
}

/** How far a square is from the blast, or null if it is out of reach or a wall shields it. */
export function ringOf(board: Board, burst: Burst, centre: Square, square: Square): number | null {
  const ring = distance(centre, square);
  return ring <= burst.reach && sees(board, centre, square) ? ring : null;
}

function fragmentDice({ reach, fragments }: Burst, ring: number): string | null {
  return fragments && (ring === reach ? fragments.countInOuterRing : fragments.count);
}

const halved = (count: number): number => Math.floor(count / 2);

function harmInRing(weapon: Weapon, ring: number, figure: Figure, allToChp: boolean): HarmOdds {
  const burst = burstOf(weapon);
  const volley = (blow: Blow, count: Volley['count']): Volley => ({
    damage: blow.damage,
    armour: armourRow(figure.creature.armour, blow.penetration),
    count,
  });
  const volleys = ring <= burst.radius ? [volley(weapon, exactly(1))] : [];
  const dice = fragmentDice(burst, ring);
  if (dice && burst.fragments) {
    const ducks = save(figure.creature, 'reflex').chance;
    const count = mixture([
      [ducks, mapValues(distributionOf(dice), halved)],
      [1 - ducks, distributionOf(dice)],
    ]);
    volleys.push(volley(burst.fragments, count));
  }
  return harmOdds(volleys, figure, allToChp);
}

/** Everyone whom the weapon may hurt, given the chance that it goes off on each of some squares. */
export function blastVictims(
  field: Field,
  side: SideId,
  weapon: Weapon,
  landings: readonly (readonly [number, Square])[],
): Victim[] {
  const board = solidBoardFor(field);
  const burst = burstOf(weapon);
  return field.figures.filter(isStanding).flatMap((figure) => {
    const chanceOfRing = new Map<number, number>();
    for (const [chance, square] of landings) {
      const ring = ringOf(board, burst, square, figure.at);
      if (ring !== null) chanceOfRing.set(ring, (chanceOfRing.get(ring) ?? 0) + chance);
    }
    if (chanceOfRing.size === 0) return [];
    const cases = [...chanceOfRing].map(
      ([ring, chance]) => [chance, harmInRing(weapon, ring, figure, field.options.criticalsAllToChp)] as const,
    );
    return [victimOf(side, figure, armourRow(figure.creature.armour, weapon.penetration), mixHarm(cases))];
  });
}

/** crimson/indirect-fire: where a miss comes down. It stops short of a wall or the map's edge. */
export function scatterTo(field: Field, aimed: Square, direction: number, squares: number): Square {
  const board = solidBoardFor(field);
  let landing = aimed;
  for (let step = 0; step < squares; step++) {
    const next = shifted(landing, NEIGHBOURS[direction - 1]!);
    if (!sees(board, landing, next)) break;
    landing = next;
  }
  return landing;
}

/** The squares that the blast or its fragments would reach, with those of the blast itself marked. */
export function blastArea(field: Field, weapon: Weapon, centre: Square): (Square & { inBlast: boolean })[] {
  const { radius, reach } = burstOf(weapon);
  return squaresInSight(solidBoardFor(field), centre, reach).map((square) => ({
    ...square,
    inBlast: distance(centre, square) <= radius,
  }));
}

function throwFragments(play: Play, figure: Figure, dice: string, fragments: Blow): void {
  const thrown = play.cup.roll(dice);
  const ducked =
    thrown.total > 0 && play.test(figure, save(figure.creature, 'reflex'), 'fragments', 'crimson/other-saves');
  const count = ducked ? halved(thrown.total) : thrown.total;
  play.tell(EVERYONE, { type: 'fragments', rule: 'crimson/frag', figure: figure.id, thrown, count });
  for (let i = 0; i < count; i++) takeHit(play, figure, fragments, 'fragment');
}

export function explode(play: Play, weapon: Weapon, at: Square, thrower: Figure | null): void {
  const { field } = play;
  const board = solidBoardFor(field);
  const burst = burstOf(weapon);
  const fire = weapon.burst === 'fire';
  const cleared = squaresInSight(board, at, burst.radius).filter((square) =>
    DESTRUCTIBLE.includes(terrainAt(board, square)),
  );
  const { radius, reach } = burst;
  play.tell(EVERYONE, {
    type: 'blast',
    rule: 'crimson/frag',
    weapon: weapon.id,
    thrower: thrower?.id ?? null,
    at,
    radius,
    reach,
    fire,
    cleared,
  });
  for (const figure of field.figures.filter(isStanding)) {
    const ring = ringOf(board, burst, at, figure.at);
    if (ring === null) continue;
    expose(play, figure);
    if (ring <= burst.radius) takeHit(play, figure, weapon, 'blast');
    const dice = fragmentDice(burst, ring);
    if (dice && burst.fragments) throwFragments(play, figure, dice, burst.fragments);
    fallIfSpent(play, figure);
    if (fire && isStanding(figure)) play.setStatus(figure, 'burning', true, 'crimson/special-damage');
  }
  makeNoise(play, at);
  if (cleared.length === 0) return;
  field.changes = { ...field.changes, cleared: [...field.changes.cleared, ...cleared] };
  for (const figure of field.figures) {
    if (!coverAtHand(play.board, figure.at)) play.setStatus(figure, 'cover', false, 'crimson/take-cover');
  }
}
