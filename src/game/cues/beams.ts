// Shots that join muzzle and target for a moment.
import type { Point } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { drawSparks } from '../art/effects/gunfire.ts';
import { drawAcid, drawDarts, drawLaser, drawMicrowave, drawSoundWaves, type RayPainter } from '../art/effects/rays.ts';
import { AETHER, drawBolt, drawFlame } from '../art/effects/steamworks.ts';
import { bearing, span } from '../motion/easing.ts';
import type { Effects } from '../motion/effects.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { anySeed, paintAt } from './company.ts';

export function* sendBolt(effects: Effects, from: Point, to: Point, hit: boolean): Script {
  const seed = anySeed();
  const length = span(from, to) * SQ;
  // One frame held, because the bolt flickers.
  const still = prefersStillness();
  effects.add({
    ms: 380,
    paint: paintAt(from, bearing(from, to), (c, t) => drawBolt(c, still ? 0.4 : t, length, seed)),
  });
  if (hit) effects.add({ ms: 320, delay: 90, paint: paintAt(to, 0, (c, t) => drawSparks(c, t, seed, AETHER)) });
  yield { ms: 240 };
}

export function* sendFlame(effects: Effects, from: Point, to: Point): Script {
  const seed = anySeed();
  effects.add({
    ms: 700,
    paint: paintAt(from, bearing(from, to), (c, t) => drawFlame(c, t, span(from, to) * SQ, seed)),
  });
  yield { ms: 420 };
}

interface Ray {
  readonly draw: RayPainter;
  readonly ms: number;
  /** When it reaches the target, and the next cue may start. */
  readonly lands: number;
}

/** Brisk, because a turn may hold twenty of them. */
const RAYS = {
  laser: { draw: drawLaser, ms: 300, lands: 150 },
  microwave: { draw: drawMicrowave, ms: 400, lands: 230 },
  sonic: { draw: drawSoundWaves, ms: 420, lands: 270 },
  dart: { draw: drawDarts, ms: 320, lands: 230 },
  acid: { draw: drawAcid, ms: 560, lands: 270 },
} as const satisfies Record<string, Ray>;

export function isRay(style: string): style is keyof typeof RAYS {
  return Object.hasOwn(RAYS, style);
}

export function* sendRay(effects: Effects, style: keyof typeof RAYS, from: Point, to: Point): Script {
  const { draw, ms, lands } = RAYS[style];
  const seed = anySeed();
  const angle = bearing(from, to);
  // One frame held, because beams flash and waves ripple.
  const still = prefersStillness();
  effects.add({ ms, paint: paintAt(from, angle, (c, t) => draw(c, still ? 0.5 : t, span(from, to) * SQ, seed)) });
  yield { ms: lands };
}
