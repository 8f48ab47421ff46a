// Declared attacks, in CSS pixels.
import { at, INK, styled, type Context } from '../art/brush.ts';
import { seatShape } from '../art/figures/base.ts';
import { seatColour } from '../art/palette.ts';
import type { Overlay } from '../stage.ts';
import { toScreen, type View } from '../view/view.ts';
import { type IntentCurve, intentCurves } from './intent-curves.ts';
import { drawArrow, symbolScale } from './lines.ts';

const laidOut = new WeakMap<readonly Overlay[], IntentCurve[]>();

/** The marks are drawn again in every frame of a pan, and the curves do not depend on the view. */
export function curvesFor(overlays: readonly Overlay[]): IntentCurve[] {
  const curves = laidOut.get(overlays) ?? intentCurves(overlays);
  laidOut.set(overlays, curves);
  return curves;
}

export function drawIntents(c: Context, view: View, overlays: readonly Overlay[]): void {
  for (const { intent, points } of curvesFor(overlays).toReversed()) {
    const colour = seatColour(intent.seat);
    const pixels = points.map((point) => toScreen(view, point));
    const [tail] = pixels;
    styled(c, { globalAlpha: intent.faint ? 0.72 : 1 }, () => {
      drawArrow(c, view, pixels, colour, intent.faint, intent.faint ? 2.2 : 3.2, 0.9);
      if (tail) at(c, tail.x, tail.y, 0, () => seatShape(c, intent.seat, 5, colour, INK, 1.2), symbolScale(view));
    });
  }
}
