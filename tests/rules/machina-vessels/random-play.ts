import { begin, scenarios } from '../../../src/library.ts';
import type { VesselState } from '../../../src/rules/machina-vessels/field.ts';
import type { VesselShapes } from '../../../src/rules/machina-vessels/system.ts';
import { randomPlay as playAnySystem } from '../random-play.ts';
import { carrying } from './kit.ts';
import { box, type Entry, layOut } from './lay-out.ts';

export const randomPlay = playAnySystem<VesselShapes>;

/** Crowded and hard to sink, with every kind of vessel and ground, so that rare things happen often. */
export function melee(seed: string, moreSides: boolean): VesselState {
  const tough = { hull: 150, marksmanship: 150, speed: 'half-ahead' } as const;
  const boat = { ...tough, kind: 'submarine', level: 'under', mounts: carrying('torpedo', 'cannon') } as const;
  const fleet: Record<string, Entry> = {
    A: { ...tough, at: [18, 16], ram: true, mounts: carrying('cannon', 'depth-charge') },
    s: { ...boat, at: [33, 22], heading: 180 },
    B: { ...boat, at: [24, 22] },
    t: { ...tough, at: [24, 16], heading: 180, length: 4, beam: 1.3, side: moreSides ? 'green' : 'red' },
    C: { ...tough, at: [20, 12], kind: 'airship', mounts: carrying('bomb', 'cannon') },
    u: { ...tough, at: [26, 12], heading: 180, kind: 'airship', nimble: true },
    v: { ...tough, at: [22, 8], heading: 45, kind: 'tracked', top: 4, mounts: carrying('anti-air-gun', 'mortar') },
    w: { ...boat, at: [10, 23], heading: 270, side: moreSides ? 'green' : 'red' },
  };
  const chart = {
    patches: [box(-2, -2, 50, 11)],
    obstacles: [
      {
        kind: 'island',
        outline: [
          [13, 17],
          [16, 20],
          [13, 22],
          [14, 20],
        ],
      },
      { kind: 'rock', outline: box(28, 17, 28.3, 17.3) },
      { kind: 'building', outline: box(26, 6, 28, 9) },
    ],
    fog: [{ at: [22, 18], radius: 2 }],
  };
  const hands = {
    blue: ['hold-fire', 'hard-over', 'sleight-of-hand'],
    red: ['evasive-action', 'stoke-the-boilers', 'misfire'],
    green: ['hold-fire', 'spyglass', 'smoke-screen'],
  };
  return layOut(fleet, { chart, hands, seed, rounds: 10 });
}

/** Each with its seed, and the most commands to play. */
export const GAMES = [
  ...scenarios
    .filter(({ system }) => system === 'machina-vessels')
    .map((scenario) => ({
      name: scenario.id,
      start: () => begin(scenario, { seed: 'a' }) as VesselState,
      seed: 'a',
      limit: 50,
    })),
  { name: 'a melee', start: () => melee('a', false), seed: 'a', limit: 160 },
  { name: 'a melee of three sides', start: () => melee('b', true), seed: 'b', limit: 160 },
];
