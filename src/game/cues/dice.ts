import { centreOf, type Point } from '../../rules/board/square.ts';
import { at, halo, INK, oval, text } from '../art/brush.ts';
import { drawDie } from '../art/effects/die.ts';
import { drawPolyhedron } from '../art/effects/polyhedra.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { Table } from '../board/table.ts';
import { easeOut, hump, phase } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { clearestOf, keptOnScreen, panelStrips, type Box } from '../overlays/label-placement.ts';
import { drawPlate, measurePlate } from '../overlays/plates.ts';
import { drawCross } from '../overlays/symbols.ts';
import { textScale } from '../overlays/text-size.ts';
import { toScreen, type Size, type View } from '../view/view.ts';
import type { Company, CueOf } from './company.ts';

interface Pace {
  readonly tumble: number;
  /** The next cue waits this long for the faces to be read. The dice then fade, in time to make room for others. */
  readonly read: number;
  readonly fade: number;
  /** They stay this much longer, while the next cue plays. */
  readonly linger?: number;
}

const STATELY: Pace = { tumble: 450, read: 260, fade: 160 };
const BRISK: Pace = { tumble: 340, read: 300, fade: 70 };
const FLEETING: Pace = { tumble: 220, read: 130, fade: 90, linger: 330 };
const RADIUS = 23;
const SPACING = RADIUS * 2.45;
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
] as const;
const COLOURS = { rolling: '#dfe3e6', success: '#ffd452', failure: '#46525f' };

export function rollDie(cue: CueOf<'die'>, company: Company): Script {
  return throwDice({ ...cue, kind: 'dice', faces: [cue.face] }, STATELY, drawDie, company);
}

export function rollDice(cue: CueOf<'dice'>, company: Company): Script {
  return throwDice(cue, cue.sum ? FLEETING : BRISK, drawPolyhedron, company);
}

/** Over the figure if that hides nothing, else under or beside it. A hull is long, so on a chart they may stand further off. */
function placeBeside(anchor: Point, size: Size, view: View, taken: readonly Box[], charted: boolean): Box {
  const places = (charted ? [1, 2, 3, 4.5] : [0.5]).flatMap((squares) =>
    SIDES.map(([dx, dy]) => ({
      ...size,
      x: anchor.x + dx * (squares * view.size + size.width / 2),
      y: anchor.y + dy * (squares * view.size + size.height / 2),
    })),
  );
  return clearestOf(
    places.map((place) => keptOnScreen(place, view)),
    [...taken, ...panelStrips(view)],
  );
}

function figureBoxes({ pieces }: Table, view: View): Box[] {
  const side = view.size * 0.6;
  return [...pieces.values()]
    .filter(({ token }) => token.posture !== 'dead')
    .map(({ centre }) => ({ ...toScreen(view, centre), width: side, height: side }));
}

function* throwDice(
  cue: CueOf<'dice'>,
  pace: Pace,
  drawBlank: typeof drawDie,
  { effects, words, camera, table, sounds }: Company,
): Script {
  const { at: square, sides, faces, success, caption } = cue;
  const tumbleMs = prefersStillness() ? 0 : pace.tumble;
  const readMs = pace.tumble + pace.read - tumbleMs;
  const ms = tumbleMs + readMs + (pace.linger ?? 0) + pace.fade;
  const gaps = Math.max(0, faces.length - 1);
  const wording = { text: caption, colour: TONE_COLOURS.chalk, size: 13, solid: false };
  /** From the square. It is chosen once, so that the dice do not hop about. */
  let offset: Point | undefined;
  sounds.make('dice-thrown');
  effects.add({
    ms,
    step: (t) => t === 1 && words.obstacles.delete(wording),
    write: (c, t, view, occupied) => {
      const now = t * ms;
      const landed = now >= tumbleMs;
      const roll = landed ? 1 : now / tumbleMs;
      const plate = measurePlate(c, wording);
      const anchor = toScreen(view, centreOf(square));
      const row = gaps * SPACING + RADIUS * 2;
      // A long row shrinks to fit a narrow screen.
      const scale = Math.min(textScale(), (view.width - 16) / row);
      const height = RADIUS * 2 * scale + plate.height + 8;
      const size = { width: Math.max(plate.width, row * scale), height };
      if (!offset) {
        const { x, y } = placeBeside(anchor, size, view, [...occupied, ...figureBoxes(table, view)], camera.charted);
        offset = { x: x - anchor.x, y: y - anchor.y };
      }
      const place = keptOnScreen({ ...size, x: anchor.x + offset.x, y: anchor.y + offset.y }, view);
      words.obstacles.set(wording, place);
      c.globalAlpha = Math.min(phase(roll, 0, 0.12), 1 - phase(now, ms - pace.fade, ms));
      if (caption && (landed || !cue.sum))
        drawPlate(c, wording, { ...plate, x: place.x, y: place.y + (height - plate.height) / 2 });

      const y = place.y - height / 2 + RADIUS * scale + 2;
      const pop = tumbleMs > 0 ? hump(phase(now, tumbleMs, tumbleMs + 150)) : 0;
      const failed = landed && !success;
      const colour = landed ? COLOURS[success ? 'success' : 'failure'] : COLOURS.rolling;
      const xOf = (i: number): number => place.x + (i - gaps / 2) * SPACING * scale - 46 * (1 - easeOut(roll));
      // Every glow first, so that none washes out the die beside it.
      faces.forEach((_, i) => {
        oval(c, xOf(i) + 3, y + 6, RADIUS * scale, RADIUS * 0.9 * scale, '#04081255');
        if (landed && success) halo(c, xOf(i), y, RADIUS * 2.4, '#ffc030', 0.6);
      });
      faces.forEach((face, i) => {
        const bounce = Math.abs(Math.cos(roll * Math.PI * 2.5 + i * 1.3)) * (1 - roll) * 26;
        const shown = landed ? face : 1 + ((face + i + Math.floor(roll * 7) * 7) % sides);
        const draw = (): void => {
          drawBlank(c, sides, RADIUS, colour);
          text(c, String(shown), 0, 0, shown > 99 ? 15 : 20, failed ? TONE_COLOURS.chalk : INK);
          if (failed && i === gaps) at(c, RADIUS * 0.9, -RADIUS * 0.7, 0, drawCross);
        };
        at(c, xOf(i), y - bounce, (i % 2 ? 7 : -9) * (1 - roll) ** 2, draw, (1 + pop * 0.22) * scale);
      });
    },
  });
  yield { ms: tumbleMs };
  sounds.make(success ? 'die-succeeds' : 'die-fails');
  yield { ms: readMs };
}
