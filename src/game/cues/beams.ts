// Shots that join muzzle and target for a moment.
import type { Point } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { drawSparks } from '../art/effects/gunfire.ts';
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
