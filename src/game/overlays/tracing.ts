import { box, type Context, dashed, disc, INK, paint } from '../art/brush.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import { toScreen, type View } from '../view/view.ts';
import type { OverlayOf } from './overlay-of.ts';

export function drawTracing(c: Context, view: View, tracing: OverlayOf<'tracing'>): void {
  const colour = TONE_COLOURS[tracing.tone];
  const path = new Path2D();
  for (const line of tracing.lines) {
    const points = line.map((point) => toScreen(view, point));
    points.forEach(({ x, y }, i) => (i === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (points.length === 1) disc(c, points[0]!.x, points[0]!.y, 5, colour, INK, 2);
  }
  paint(c, path, null, '#0b0f1488', 5.5);
  dashed(c, tracing.dashed ? [7, 7] : [], () => paint(c, path, null, colour, 2.5));
  for (const handle of tracing.handles ?? []) {
    const { x, y } = toScreen(view, handle);
    box(c, x - 5.5, y - 5.5, 11, 11, 2, colour, INK, 2);
  }
}
