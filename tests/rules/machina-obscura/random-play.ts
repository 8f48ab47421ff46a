import { begin, scenarios } from '../../../src/library.ts';
import type { MachinaState } from '../../../src/rules/machina-obscura/field.ts';
import type { MachinaShapes } from '../../../src/rules/machina-obscura/system.ts';
import { randomPlay as playAnySystem } from '../random-play.ts';
import { layOut } from './lay-out.ts';

export const randomPlay = playAnySystem<MachinaShapes>;

const CELLAR = `
  A . b . . . t
  B . . . , . u
  m . c # s . m
  C . . b . . v`;

/** Small and crowded, with full hands and many critical hits to refill them, so that rare things happen often. */
export function brawl(seed: string, moreSides: boolean): MachinaState {
  const deadly = { marksmanship: 150, vitality: 60 };
  return layOut(CELLAR, {
    seed,
    placing: true,
    roundLimit: { rounds: 12 },
    doors: [[5, 3, 5, 4]],
    gates: [[4, 0, 4, 1]],
    levers: [{ at: [0, 2], gates: [0] }],
    valves: [{ at: [6, 2], facing: 'west' }],
    hands: {
      blue: ['dive', 'ambush', 'sleight-of-hand'],
      red: ['ambush', 'second-chance', 'seize-the-moment'],
      green: ['tripwire', 'sleight-of-hand', 'brace'],
      yellow: ['spyglass', 'misfire', 'riposte'],
    },
    figures: {
      A: { ...deadly, weapons: ['rapier', 'rifle'], specials: ['flourish', 'card-sharp'] },
      B: { ...deadly, weapons: ['revolver', 'dagger'], specials: ['clockwork-bomb'] },
      C: { weapons: ['lance'], specials: ['healing-draught'], side: moreSides ? 'green' : 'blue' },
      t: { ...deadly, weapons: ['raygun', 'sabre'], specials: ['rangefinder-goggles'] },
      u: { ...deadly, weapons: ['sabre'], specials: ['healing-draught'] },
      v: { weapons: ['revolver'], side: moreSides ? 'yellow' : 'red' },
    },
  });
}

/** Each with its seed, and the most commands to play. */
export const GAMES = [
  ...scenarios
    .filter(({ system }) => system === 'machina-obscura')
    .map((scenario) => ({
      name: scenario.id,
      start: () => begin(scenario, { seed: 'a' }) as MachinaState,
      seed: 'a',
      limit: 40,
    })),
  ...['a', 'b'].flatMap((seed) => [
    { name: 'a brawl', start: () => brawl(seed, false), seed, limit: 100 },
    { name: 'a brawl of four sides', start: () => brawl(seed, true), seed, limit: 100 },
  ]),
];
