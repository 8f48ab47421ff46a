// Small fights of Crimson Blues between random forces, on a field that favours neither side.
import { sumOf } from '../../src/ai/best.ts';
import { playGame } from '../../src/battle/self-play.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { CREATURES } from '../../src/rules/crimson-blues/content.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { type Scenario, SCENARIO_FORMAT, SCENARIO_VERSION } from '../../src/rules/match/scenario.ts';

/** The id of each figure's creature. */
type Force = readonly string[];
/** By the creature's id. */
export type Worths = ReadonlyMap<string, number>;

export interface Result {
  readonly winners: Force;
  readonly losers: Force;
}

export const THREATS: Worths = new Map([...CREATURES].map(([id, { threat }]) => [id, threat]));

/** The same after half a turn. */
const TERRAIN = [
  '......s.......#....s.....',
  '...#......cc..#..........',
  '...#..b...........=..s...',
  '..........,,..b...=......',
  '.....s..#......s.....c...',
  '........#.=...=.#........',
  '...c.....s......#..s.....',
  '......=...b..,,..........',
  '...s..=...........b..#...',
  '..........#..cc......#...',
  '.....s....#.......s......',
];
const WEST_STARTS = [
  [1, 5],
  [1, 8],
  [1, 2],
  [0, 7],
  [0, 3],
] as const;
const FORCE_SIZES = [2, 3, 3, 4, 4, 5];
/** A foregone fight says little, so neither force has more than this many times the other's Threat. */
const MOST_ODDS = 1.5;

export function totalOf(force: Force, worths: Worths): number {
  return sumOf(force, (id) => worths.get(id)!);
}

function drawForces(cup: DiceCup): readonly [Force, Force] {
  const draw = (): Force => Array.from({ length: cup.pick(FORCE_SIZES) }, () => cup.pick([...CREATURES.keys()]));
  for (;;) {
    const forces = [draw(), draw()] as const;
    const totals = forces.map((force) => totalOf(force, THREATS));
    if (Math.max(...totals) <= MOST_ODDS * Math.min(...totals)) return forces;
  }
}

function scenarioOf(west: Force, east: Force): Scenario {
  const [right, bottom] = [TERRAIN[0]!.length - 1, TERRAIN.length - 1];
  const side = (id: string, force: Force): unknown => ({
    id,
    name: id,
    // Something to contest, so that nobody gains by waiting, but slow enough that the fight decides.
    objectives: [{ type: 'hold', at: [right / 2, bottom / 2], radius: 3, points: 8 }],
    figures: force.map((creature, place) => {
      const [x, y] = WEST_STARTS[place]!;
      return { id: `${id}-${place}`, name: creature, creature, at: id === 'west' ? [x, y] : [right - x, bottom - y] };
    }),
  });
  return checkScenario({
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'skirmish',
    system: 'crimson-blues',
    name: 'Skirmish',
    roundLimit: { rounds: 20 },
    map: { terrain: TERRAIN },
    sides: [side('west', west), side('east', east)],
  });
}

/** The seed chooses the forces and the dice. Null for a draw. */
export function playSkirmish(seed: string): Result | null {
  const [west, east] = drawForces(new DiceCup(seededRng(`${seed}/forces`)));
  const { winner } = playGame(scenarioOf(west, east), ['veteran', 'veteran'], seed).outcome;
  if (winner === null) return null;
  return winner === 'west' ? { winners: west, losers: east } : { winners: east, losers: west };
}
