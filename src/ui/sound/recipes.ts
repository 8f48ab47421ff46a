// Every sound of the game. None is a recording.
import type { Noise } from '../../game/stage.ts';
import { hiss, type Layer, type Recipe, rumble, tone } from './layers.ts';

export type Sound =
  | Noise
  | 'die-set'
  | 'card-drawn'
  | 'card-laid'
  | 'card-played'
  | 'card-turned'
  | 'shuffle'
  | 'your-turn'
  | 'victory'
  | 'defeat';

const of = (loudness: number, ...layers: (Layer | Layer[])[]): Recipe => ({ loudness, layers: layers.flat() });

/** A crack, a body and a thump. */
const report = (hz: number, fade: number, at = 0): Layer[] => [
  hiss(2000, { at, fade: 0.04 }),
  rumble(hz * 10, { at, fade }),
  tone(hz, { at, to: hz / 4, fade: fade * 0.6 }),
];

const thud = (hz: number, fade: number, at = 0): Layer[] => [
  tone(hz, { at, to: hz / 2.5, fade }),
  rumble(hz * 5, { at, fade: fade / 2, gain: 0.6 }),
];

/** Struck metal, whose partials are out of tune. */
const clang = (hz: number, fade: number, at = 0): Layer[] =>
  [1, 1.51, 2.76].map((ratio, index) => tone(hz * ratio, { at, fade: fade / (index + 1), gain: 0.5 / (index + 1) }));

const swish = (hz: number, fade: number, at = 0): Layer => rumble(hz, { at, attack: fade * 0.6, fade, gain: 0.6 });

/** A die knocks on the table. */
const knock = (at: number, hz: number, gain: number): Layer[] => [
  tone(hz, { at, fade: 0.03, gain, wave: 'triangle' }),
  hiss(2500, { at, fade: 0.012, gain }),
];

const flick = (at: number, gain = 1): Layer => hiss(3000, { at, attack: 0.012, fade: 0.04, gain });

const notes = (step: number, fade: number, pitches: readonly number[], at = 0): Layer[] =>
  pitches.map((hz, index) => tone(hz, { at: at + index * step, attack: 0.006, fade, gain: 0.5, wave: 'triangle' }));

const bubbles = (pitches: readonly number[]): Layer[] =>
  pitches.map((hz, index) => tone(hz, { at: 0.1 + index * 0.09, to: hz * 1.8, fade: 0.07, gain: 0.4 }));

export const RECIPES: Readonly<Record<Sound, Recipe>> = {
  bullet: of(0.7, report(170, 0.2)),
  pellets: of(0.8, report(110, 0.36), flick(0.34, 0.5), flick(0.44, 0.5)),
  spray: of(0.55, report(150, 0.11)),
  rocket: of(0.75, thud(120, 0.15), rumble(1800, { attack: 0.06, hold: 0.15, fade: 0.4 })),
  aether: of(0.5, tone(1400, { to: 350, fade: 0.3, wave: 'triangle' }), tone(1430, { to: 330, fade: 0.3 })),
  flame: of(0.6, rumble(700, { attack: 0.08, hold: 0.25, fade: 0.3, flutter: 17 }), swish(3000, 0.25)),
  laser: of(0.4, tone(2200, { to: 500, fade: 0.2, wave: 'saw' }), tone(110, { hold: 0.1, fade: 0.1 })),
  microwave: of(0.4, tone(120, { attack: 0.03, hold: 0.25, fade: 0.12, wave: 'saw', flutter: 45 })),
  sonic: of(0.55, tone(520, { to: 140, attack: 0.04, fade: 0.45 }), tone(535, { to: 150, attack: 0.04, fade: 0.45 })),
  dart: of(0.35, hiss(3500, { fade: 0.09 }), tone(900, { to: 1500, fade: 0.07, gain: 0.4 })),
  acid: of(0.4, tone(220, { to: 620, fade: 0.1 }), hiss(4000, { at: 0.06, attack: 0.05, fade: 0.35, flutter: 31 })),

  blade: of(0.45, swish(4200, 0.1), clang(2300, 0.16, 0.07)),
  claws: of(0.45, swish(3200, 0.06), swish(2600, 0.06, 0.06), swish(2100, 0.07, 0.12)),
  fist: of(0.45, swish(900, 0.1)),
  club: of(0.5, swish(600, 0.15)),
  baton: of(0.4, swish(1200, 0.1), tone(95, { at: 0.05, hold: 0.1, fade: 0.08, wave: 'saw', flutter: 60 })),
  shove: of(0.5, swish(500, 0.08), thud(110, 0.12, 0.08)),
  parry: of(0.55, hiss(3000, { fade: 0.03 }), clang(1480, 0.45)),
  dodge: of(0.3, swish(1800, 0.14)),

  cannon: of(0.9, report(85, 0.8)),
  mortar: of(0.75, thud(150, 0.25), tone(1500, { at: 0.15, to: 800, attack: 0.2, fade: 0.35, gain: 0.12 })),
  flak: of(0.65, report(200, 0.12), report(190, 0.12, 0.1), report(205, 0.18, 0.2)),
  torpedo: of(0.5, thud(130, 0.12), hiss(1800, { attack: 0.05, fade: 0.5, gain: 0.6 }), bubbles([300, 380, 340])),
  bomb: of(0.3, tone(1900, { to: 700, attack: 0.1, hold: 0.25, fade: 0.2 })),
  'depth-charge': of(0.6, thud(160, 0.15), bubbles([240, 200, 170])),

  step: of(0.12, rumble(500, { fade: 0.05 })),
  leap: of(0.35, swish(1100, 0.16)),
  sail: of(0.22, rumble(450, { attack: 0.25, hold: 0.15, fade: 0.45, flutter: 9 })),
  dive: of(0.3, rumble(600, { attack: 0.1, fade: 0.5 }), bubbles([420, 330, 260, 210])),
  lob: of(0.3, flick(0), swish(1300, 0.2, 0.05)),
  door: of(0.35, tone(170, { to: 260, hold: 0.12, fade: 0.08, gain: 0.3, wave: 'saw' }), thud(130, 0.12, 0.2)),
  steam: of(0.4, hiss(2400, { attack: 0.03, hold: 0.3, fade: 0.4 })),
  barrel: of(0.4, rumble(260, { attack: 0.04, hold: 0.35, fade: 0.2, flutter: 12 })),
  shout: of(0.4, tone(190, { to: 120, attack: 0.05, hold: 0.15, fade: 0.25, wave: 'saw' }), swish(900, 0.25)),

  wound: of(0.6, thud(150, 0.16)),
  critical: of(0.85, thud(120, 0.35), hiss(1500, { fade: 0.08 }), clang(330, 0.4)),
  saved: of(0.45, hiss(2500, { fade: 0.02 }), clang(900, 0.2)),
  ricochet: of(0.25, hiss(2500, { fade: 0.03 }), tone(2600, { to: 1300, fade: 0.2, gain: 0.35 })),
  splash: of(0.45, rumble(2600, { attack: 0.02, fade: 0.45 }), tone(260, { to: 620, fade: 0.08, gain: 0.5 })),
  blast: of(1, report(70, 1.1), rumble(220, { attack: 0.04, fade: 1.3 })),
  fall: of(0.5, thud(100, 0.16), thud(80, 0.22, 0.13)),
  sink: of(0.7, rumble(240, { attack: 0.1, hold: 0.3, fade: 0.9 }), clang(140, 0.9), bubbles([300, 250, 280, 200])),

  'dice-thrown': of(
    0.35,
    knock(0, 820, 1),
    knock(0.11, 960, 0.8),
    knock(0.2, 760, 0.6),
    knock(0.27, 900, 0.45),
    knock(0.32, 840, 0.3),
  ),
  'die-succeeds': of(0.3, knock(0, 700, 0.6), notes(0.06, 0.22, [784, 1175])),
  'die-fails': of(0.25, knock(0, 520, 0.6), notes(0.07, 0.14, [262, 220])),
  'die-set': of(0.3, knock(0, 700, 1)),

  'card-drawn': of(0.16, hiss(2200, { attack: 0.08, fade: 0.06 })),
  'card-laid': of(0.28, flick(0), thud(190, 0.06, 0.04)),
  'card-played': of(0.35, flick(0), thud(190, 0.06, 0.04), notes(0.07, 0.35, [523, 784], 0.06)),
  'card-turned': of(0.35, flick(0), flick(0.13), notes(0.06, 0.4, [440, 554, 880], 0.16)),
  shuffle: of(
    0.22,
    Array.from({ length: 10 }, (_, index) => flick(index * 0.04, 1 - index / 15)),
  ),

  'your-turn': of(0.16, notes(0.09, 0.3, [587, 880])),
  victory: of(0.45, notes(0.14, 0.3, [392, 523, 659]), notes(0, 1.2, [523, 659, 784], 0.45)),
  defeat: of(0.4, notes(0.26, 0.45, [392, 349, 311]), notes(0, 1.3, [131, 196, 262], 0.8)),
};
