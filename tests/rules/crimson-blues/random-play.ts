import { begin, scenarios } from '../../../src/library.ts';
import type { CrimsonState } from '../../../src/rules/crimson-blues/field.ts';
import type { CrimsonShapes } from '../../../src/rules/crimson-blues/system.ts';
import { randomPlay as playAnySystem, type Step as AnyStep } from '../random-play.ts';
import { layOut } from './lay-out.ts';

export type Step = AnyStep<CrimsonShapes>;
export const randomPlay = playAnySystem<CrimsonShapes>;

const YARD = `
  A B . . # . . . s . . . . t
  C . c . # . * . . . k . u .
  . . . , . . . b . . # . . .
  # # . # # . . . . * # = . g
  . . . . . s ~ ~ . . . . . .
  . v . m . . . . . # . w . y`;

/** A small, crowded battle with every weapon and ability in it, so that rare things happen often. */
function brawl(seed: string, opening: 'roving' | 'ambush', side: string, moreSides: boolean): CrimsonState {
  return layOut(YARD, {
    seed,
    dark: true,
    lamps: [{ at: [7, 1], radius: 3 }],
    doors: [
      [2, 3, 3, 3],
      [10, 4, 10, 5],
    ],
    walls: [[3, 4, 3, 5]],
    opening: { type: opening, side },
    roundLimit: { rounds: 12 },
    figures: {
      A: {
        weapons: ['pistol', 'grenade', 'knife'],
        abilities: ['smoke', 'overwatch'],
        patrol: [
          [8, 1],
          [0, 0],
        ],
      },
      B: { weapons: ['scattergun', 'bottle'], abilities: ['first-aid', 'rally'], worn: true },
      C: { weapons: ['launcher', 'rocket', 'bayonet'], hp: 8 },
      t: {
        abilities: ['overwatch'],
        patrol: [
          [5, 0],
          [13, 0],
        ],
        hp: 8,
      },
      u: { weapons: ['machine-gun'], kind: 'vehicle', crew: 3, armour: 3 },
      v: { weapons: ['claws'], kind: 'beast', abilities: ['pounce', 'dread'], hp: 8 },
      w: {
        weapons: ['mortar'],
        patrol: [
          [2, 4],
          [11, 5],
        ],
        hp: 8,
      },
      g: { side: moreSides ? 'green' : 'red', hp: 8 },
      y: { side: moreSides ? 'yellow' : 'red', hp: 8 },
    },
  });
}

type Start = [name: string, start: (seed: string) => CrimsonState];

export const BUILT_IN: Start[] = scenarios
  .filter(({ system }) => system === 'crimson-blues')
  .map((scenario) => [scenario.id, (seed) => begin(scenario, { seed }) as CrimsonState]);

export const BRAWLS: Start[] = [
  ['a raid', (seed) => brawl(seed, 'roving', 'blue', false)],
  ['a raid with mines of its own', (seed) => brawl(seed, 'roving', 'red', false)],
  ['an ambush among four sides', (seed) => brawl(seed, 'ambush', 'red', true)],
];

/** Each with its seed, and the most commands to play. */
export const GAMES = [
  ...BUILT_IN.map(([name, start]) => ({ name, start, seed: 'a', limit: 40 })),
  ...BRAWLS.flatMap(([name, start]) => ['a', 'b'].map((seed) => ({ name, start, seed, limit: 60 }))),
];
