import { centreOf } from '../../rules/board/square.ts';
import { at, halo, INK, oval, text } from '../art/brush.ts';
import { drawDie } from '../art/effects/die.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import { easeOut, hump, phase } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { keptOnScreen } from '../overlays/label-placement.ts';
import { drawPlate, measurePlate } from '../overlays/plates.ts';
import { toScreen } from '../view/view.ts';
import type { Company, CueOf } from './company.ts';

const TUMBLE_MS = 450;
/** The next cue waits this long for the face to be read. The die then fades, in time to make room for another. */
const READ_MS = 260;
const FADE_MS = 160;
const RADIUS = 23;
const COLOURS = { rolling: '#dfe3e6', success: '#ffd452', failure: '#46525f' };

export function* rollDie(cue: CueOf<'die'>, { effects, words }: Company): Script {
  const { at: square, sides, face, success, caption } = cue;
  const tumbleMs = prefersStillness() ? 0 : TUMBLE_MS;
  const readMs = prefersStillness() ? READ_MS + TUMBLE_MS : READ_MS;
  const ms = tumbleMs + readMs + FADE_MS;
  const wording = { text: caption, colour: TONE_COLOURS.chalk, size: 13, solid: false };
  effects.add({
    ms,
    step: (t) => t === 1 && words.obstacles.delete(wording),
    write: (c, t, view) => {
      const now = t * ms;
      const landed = now >= tumbleMs;
      const roll = landed ? 1 : now / tumbleMs;
      const plate = measurePlate(c, wording);
      const anchor = toScreen(view, centreOf(square));
      const height = RADIUS * 2 + plate.height + 8;
      const wanted = {
        x: anchor.x,
        y: anchor.y - view.size * 0.5 - height / 2,
        width: Math.max(plate.width, RADIUS * 2),
        height,
      };
      const place = keptOnScreen(wanted, view);
      words.obstacles.set(wording, place);
      c.globalAlpha = Math.min(phase(roll, 0, 0.12), 1 - phase(now, ms - FADE_MS, ms));
      if (caption) drawPlate(c, wording, { ...plate, x: place.x, y: place.y + (height - plate.height) / 2 });

      const x = place.x - 46 * (1 - easeOut(roll));
      const y = place.y - height / 2 + RADIUS + 2;
      const bounce = Math.abs(Math.cos(roll * Math.PI * 2.5)) * (1 - roll) * 26;
      const pop = tumbleMs > 0 ? hump(phase(now, tumbleMs, tumbleMs + 150)) : 0;
      const failed = landed && !success;
      const colour = landed ? COLOURS[success ? 'success' : 'failure'] : COLOURS.rolling;
      const shown = landed ? face : 1 + ((face + Math.floor(roll * 7) * 7) % sides);
      oval(c, x + 3, y + 6, RADIUS, RADIUS * 0.9, '#04081255');
      if (landed && success) halo(c, x, y, RADIUS * 2.4, '#ffc030', 0.6);
      const draw = (): void => {
        drawDie(c, sides, RADIUS, colour);
        text(c, String(shown), 0, 0, shown > 99 ? 15 : 20, failed ? TONE_COLOURS.chalk : INK);
      };
      at(c, x, y - bounce, -9 * (1 - roll) ** 2, draw, 1 + pop * 0.22);
    },
  });
  yield { ms: tumbleMs + readMs };
}
