// The overlays that lie on a chart, over the vessels. In CSS pixels.
import { centreOf } from '../../rules/board/square.ts';
import {
  alpha,
  at,
  dashed,
  disc,
  offscreen,
  polar,
  seeded,
  shape,
  SQ,
  times,
  zoomOf,
  type Context,
} from '../art/brush.ts';
import { drawPuff } from '../art/effects/marks.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import { drawVessel } from '../art/vessels/vessel.ts';
import { hullReach } from '../board/vessel-art.ts';
import { toScreen, type View } from '../view/view.ts';
import type { OverlayOf } from './overlay-of.ts';

const CASING = '#0b0f1499';
const MOST_PICTURES = 16;
const pictures = new Map<string, HTMLCanvasElement>();

/** Baked whole and then faded, or its keel would show through its deck. */
function ghostPicture(ghost: OverlayOf<'hull'>, grain: number): HTMLCanvasElement {
  const key = JSON.stringify([ghost.look, ghost.length, ghost.beam, ghost.tone, grain]);
  const known = pictures.get(key);
  if (known) return known;
  const half = Math.ceil(hullReach(ghost) * grain);
  const pen = offscreen(half * 2, half * 2);
  at(pen, half, half, 0, () => drawVessel(pen, ghost.look, ghost, 'afloat'), grain);
  Object.assign(pen, { globalCompositeOperation: 'source-atop', fillStyle: alpha(TONE_COLOURS[ghost.tone], 0.3) });
  pen.fillRect(0, 0, half * 2, half * 2);
  if (pictures.size >= MOST_PICTURES) pictures.clear();
  pictures.set(key, pen.canvas);
  return pen.canvas;
}

export function drawGhostHull(c: Context, view: View, ghost: OverlayOf<'hull'>): void {
  const { x, y } = toScreen(view, centreOf(ghost.pose.at));
  const picture = ghostPicture(ghost, Math.ceil((zoomOf(c) * view.size * 6) / SQ) / 4);
  const reach = (hullReach(ghost) * view.size) / SQ;
  const bow = (ghost.length * view.size) / 2 + 3;
  const side = (ghost.beam * view.size) / 2 + 3;
  const outline = `M${bow + 3} 0Q${bow * 0.75} ${-side} ${bow * 0.2} ${-side}H${-bow * 0.6}Q${-bow} ${-side} ${-bow} 0Q${-bow} ${side} ${-bow * 0.6} ${side}H${bow * 0.2}Q${bow * 0.75} ${side} ${bow + 3} 0Z`;
  at(c, x, y, ghost.pose.heading, () => {
    c.globalAlpha = 0.72;
    c.drawImage(picture, -reach, -reach, reach * 2, reach * 2);
    c.globalAlpha = 1;
    dashed(c, [6, 5], () => {
      shape(c, outline, null, CASING, 3.4);
      shape(c, outline, null, TONE_COLOURS[ghost.tone], 1.7);
    });
  });
}

export function drawSmokeBank(c: Context, view: View, { at: square, radius }: OverlayOf<'smoke'>): void {
  const { x, y } = toScreen(view, centreOf(square));
  const reach = radius * view.size;
  const random = seeded(Math.round(square.x * 31 + square.y * 977));
  drawPuff(c, x, y, reach * 1.1, '#c4cad0', 0.22);
  times(22, (i) => {
    const [across, down] = polar(reach * 0.8 * Math.sqrt((i + 1) / 22), i * 2.4 + random(), x, y);
    const size = reach * (0.26 + random() * 0.14);
    drawPuff(c, across + size * 0.2, down + size * 0.3, size, '#2c343e', 0.16);
    drawPuff(c, across, down, size, '#eef1f4', 0.3);
  });
  dashed(c, [2, 6], () => disc(c, x, y, reach, null, '#f4f1e677', 1.2));
}

/** A chart has no square to frame, so its cursor marks a point. Round the origin. */
export function drawCrosshair(c: Context, colour: string, firm: boolean): void {
  const hairs = 'M-12 0H-5M5 0H12M0 -12V-5M0 5V12';
  for (const [stroke, width] of [
    [CASING, 4],
    [colour, firm ? 2.2 : 1.5],
  ] as const) {
    shape(c, hairs, null, stroke, width);
    disc(c, 0, 0, 7.5, null, stroke, width);
  }
  if (firm) disc(c, 0, 0, 2.2, colour);
}
