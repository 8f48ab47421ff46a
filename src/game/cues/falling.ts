import { centreOf } from '../../rules/board/square.ts';
import { clamp, SQ, TAU, times } from '../art/brush.ts';
import { drawShockwave } from '../art/effects/explosion.ts';
import type { Piece } from '../board/piece.ts';
import { bearing, between, easeOut, hump, lerp } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { paintAt, raiseDust, type Company, type CueOf } from './company.ts';

const SLIDE_MS = 220;
/** The share of the way to the next square at which a figure hangs over the edge. */
const BRINK = 0.55;
/** A fall of this many metres, or more, gets the whole effect. */
const LONGEST_FALL = 30;

/** The figure keeps its facing: it goes backwards, and not by choice. */
export function* thrown({ to, metres }: CueOf<'thrown'>, piece: Piece, { effects, sounds }: Company): Script {
  const from = piece.at;
  const motion = prefersStillness() ? 0 : 1;
  const slide = (share: number): void => {
    piece.at = share === 1 ? to : between(from, to, share);
  };
  if (metres <= 0) {
    yield {
      ms: SLIDE_MS,
      step: (t) => {
        slide(easeOut(t));
        piece.sway = 0.5 * hump(t) * motion;
      },
    };
    raiseDust(effects, centreOf(to), bearing(from, to));
    sounds.make('step');
    return;
  }
  const severity = clamp(metres / LONGEST_FALL);
  const smallest = 1 - lerp(0.25, 0.55, severity) * motion;
  const largest = 1 + 0.25 * motion;
  yield {
    ms: SLIDE_MS + 120,
    step: (t) => {
      slide(BRINK * easeOut(t));
      piece.scale = lerp(1, largest, t);
      piece.sway = Math.sin(t * TAU * 1.5) * 0.3 * motion;
    },
  };
  yield {
    ms: lerp(320, 720, severity),
    step: (t) => {
      slide(t === 1 ? 1 : lerp(BRINK, 1, t));
      piece.scale = lerp(largest, smallest, t * t);
      piece.sway = t === 1 ? 0 : TAU * t * t * motion;
    },
  };
  times(6, (i) => raiseDust(effects, centreOf(to), (i * TAU) / 6, 1.2 + severity));
  sounds.make('fall');
  const ring = paintAt(centreOf(to), 0, (c, t) => drawShockwave(c, t, SQ * (0.8 + severity * 0.7), '#e8dcff'));
  effects.add({ ms: 420, paint: ring });
  effects.shake(lerp(3, 9, severity));
  yield { ms: 240, step: (t) => (piece.scale = lerp(smallest, 1, easeOut(t))) };
}
