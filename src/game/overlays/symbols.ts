// Small overlay symbols, round the origin in drawing units.
import {
  alpha,
  at,
  box,
  cased,
  clipped,
  INK,
  offscreen,
  shape,
  SQ,
  TAU,
  times,
  zoomOf,
  type Context,
} from '../art/brush.ts';
import { seatShape } from '../art/figures/base.ts';
import { drawFigure, figureReach } from '../art/figures/figure.ts';
import { seatColour, TONE_COLOURS } from '../art/palette.ts';
import type { FigureLook, Tone } from '../stage.ts';

const SHIELD = 'M0 -11L9 -8V0Q9 8 0 12Q-9 8 -9 0V-8Z';

let lastGhost: { key: string; picture: HTMLCanvasElement } | null = null;

export function drawShield(c: Context, level: 'half' | 'full' | 'flanked'): void {
  const colour = level === 'flanked' ? TONE_COLOURS.bad : TONE_COLOURS.chalk;
  const shield = shape(c, SHIELD, INK, INK, 6);
  if (level === 'flanked') shape(c, 'M2 -10L-3 -2L3 2L-1 11', null, colour, 2);
  else clipped(c, shield, () => box(c, -10, -12, level === 'half' ? 10 : 20, 24, 0, colour));
  shape(c, SHIELD, null, colour, 1.8);
}

export function drawReticle(c: Context, colour: string): void {
  times(4, (i) =>
    at(c, 0, 0, (i * TAU) / 4, () =>
      cased(
        c,
        [
          [24, -38],
          [38, -38],
          [38, -24],
        ],
        colour,
        3.2,
      ),
    ),
  );
}

export function drawCursor(c: Context, tone: Tone, firm: boolean): void {
  const colour = TONE_COLOURS[tone];
  const half = SQ / 2 - 2;
  box(c, -half, -half, half * 2, half * 2, 6, alpha(colour, firm ? 0.18 : 0.08), '#0b0f1488', firm ? 7.5 : 5);
  box(c, -half, -half, half * 2, half * 2, 6, null, alpha(colour, firm ? 1 : 0.85), firm ? 4.4 : 2.2);
  // Red alone would not tell everyone that the square is refused.
  if (tone === 'bad') at(c, half - 10, 10 - half, 0, drawCross);
}

export function drawCross(c: Context): void {
  shape(c, 'M-5 -5L5 5M5 -5L-5 5', null, INK, 6);
  shape(c, 'M-5 -5L5 5M5 -5L-5 5', null, TONE_COLOURS.bad, 3);
}

/** Baked whole and then faded, or its arms would show through its helmet. */
export function drawGhost(c: Context, look: FigureLook, heading: number): void {
  const reach = figureReach(look);
  const grain = Math.ceil(zoomOf(c) * 3) / 2;
  const key = JSON.stringify([look, grain]);
  if (lastGhost?.key !== key) {
    const pen = offscreen(reach * 2 * grain, reach * 2 * grain);
    at(pen, reach * grain, reach * grain, 0, () => drawFigure(pen, look, 'standing'), grain);
    lastGhost = { key, picture: pen.canvas };
  }
  c.setLineDash([7, 7]);
  seatShape(c, look.seat, 26, '#0b0f1466', seatColour(look.seat), 3);
  c.rotate(heading);
  c.globalAlpha = 0.68;
  c.drawImage(lastGhost.picture, -reach, -reach, reach * 2, reach * 2);
}
