// The overlays that lie over the figures.
import { centreOf, sameSquare, type Point, type Square } from '../../rules/board/square.ts';
import { at, SQ, type Context } from '../art/brush.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import { bearing } from '../motion/easing.ts';
import type { Overlay } from '../stage.ts';
import { toScreen, type View } from '../view/view.ts';
import { drawCrosshair, drawGhostHull, drawSmokeBank } from './chart-marks.ts';
import { drawLabels } from './draw-labels.ts';
import { drawIntents } from './intents.ts';
import type { Box } from './label-placement.ts';
import { drawLine, drawRays, drawRoute, symbolScale } from './lines.ts';
import { drawNameplates, hullBoxes, type Nameplate } from './nameplates.ts';
import { drawCornerLabels } from './plates.ts';
import { rulerBoxes } from './ruler.ts';
import { drawCursor, drawGhost, drawReticle, drawShield } from './symbols.ts';
import { drawTracing } from './tracing.ts';

const BOTTOM_TO_TOP: readonly Overlay['kind'][] = [
  'smoke',
  'hull',
  'tracing',
  'cursor',
  'ghost',
  'route',
  'line',
  'rays',
  'reticle',
  'shield',
];

/** A reticle frames a hull, which is much larger than a ruler length. */
const CHART_RETICLE = 2;

/** A ghost faces the way that its route arrives. */
function arrivalHeading(square: Square, overlays: readonly Overlay[]): number {
  for (const overlay of overlays) {
    const [before, last] = overlay.kind === 'route' ? overlay.squares.slice(-2) : [];
    if (before && last && sameSquare(last, square)) return bearing(before, last);
  }
  return 0;
}

function drawMark(c: Context, view: View, overlay: Overlay, all: readonly Overlay[], charted: boolean): void {
  const put = (point: Point, draw: () => void, scale = view.size / SQ): void => {
    const { x, y } = toScreen(view, point);
    at(c, x, y, 0, draw, scale);
  };
  if (overlay.kind === 'line') drawLine(c, view, overlay);
  else if (overlay.kind === 'tracing') drawTracing(c, view, overlay);
  else if (overlay.kind === 'rays') drawRays(c, view, overlay.rays);
  else if (overlay.kind === 'smoke') drawSmokeBank(c, view, overlay);
  else if (overlay.kind === 'hull') drawGhostHull(c, view, overlay);
  else if (overlay.kind === 'cursor' && charted)
    put(centreOf(overlay.at), () => drawCrosshair(c, TONE_COLOURS[overlay.tone], overlay.firm), 1);
  else if (overlay.kind === 'cursor') put(centreOf(overlay.at), () => drawCursor(c, overlay.tone, overlay.firm));
  else if (overlay.kind === 'reticle')
    put(
      centreOf(overlay.at),
      () => drawReticle(c, TONE_COLOURS[overlay.tone]),
      (view.size / SQ) * (charted ? CHART_RETICLE : 1),
    );
  else if (overlay.kind === 'ghost')
    put(centreOf(overlay.at), () => drawGhost(c, overlay.look, arrivalHeading(overlay.at, all)));
  else if (overlay.kind === 'shield') {
    c.globalAlpha = overlay.faint ? 0.6 : 1;
    put(overlay.at, () => drawShield(c, overlay.level), symbolScale(view) * (overlay.faint ? 0.8 : 1));
    c.globalAlpha = 1;
  } else if (overlay.kind === 'route') {
    const end = overlay.squares.at(-1);
    drawRoute(
      c,
      view,
      overlay,
      all.some((other) => other.kind === 'ghost' && end && sameSquare(other.at, end)),
    );
    drawCornerLabels(c, view, overlay.squares.slice(1), { colour: TONE_COLOURS[overlay.tone], solid: true });
  }
}

/** `fleet` is null on a map of squares. Gives back the room that the hulls, their plates and the ruler take. */
export function drawMarks(
  c: Context,
  view: View,
  overlays: readonly Overlay[],
  fleet: readonly Nameplate[] | null,
): Box[] {
  drawIntents(c, view, overlays);
  for (const kind of BOTTOM_TO_TOP) {
    for (const overlay of overlays) if (overlay.kind === kind) drawMark(c, view, overlay, overlays, fleet !== null);
  }
  const obstacles = overlays.flatMap((overlay) => {
    if (overlay.kind === 'ruler') return rulerBoxes(view, overlay);
    if (overlay.kind !== 'hull') return [];
    return hullBoxes(view, { ...overlay, centre: centreOf(overlay.pose.at), heading: overlay.pose.heading });
  });
  const occupied = drawNameplates(c, view, fleet ?? [], obstacles);
  drawLabels(c, view, overlays, occupied);
  return occupied;
}
