// The overlays that lie on the ground, under the figures.
import { centreOf, type Area, type Square } from '../../rules/board/square.ts';
import {
  alpha,
  at,
  clamp,
  dashed,
  disc,
  dome,
  INK,
  offscreen,
  paint,
  polar,
  shape,
  SQ,
  TAU,
  times,
  type Context,
  type Paint,
} from '../art/brush.ts';
import { seatShape } from '../art/figures/base.ts';
import { seatColour, SEAT_COLOURS, TONE_COLOURS } from '../art/palette.ts';
import { enclosing, overlap } from '../board/areas.ts';
import type { Overlay } from '../stage.ts';
import { toScreen, visibleArea, type View } from '../view/view.ts';
import { drawFan, drawRegion, drawSector } from './chart-areas.ts';
import { drawRings } from './lines.ts';
import { drawFixture } from './fixtures.ts';
import type { OverlayOf } from './overlay-of.ts';
import { outlineOf, SquareMask, stripsOf } from './outline.ts';
import { drawCornerLabels } from './plates.ts';
import { drawRuler } from './ruler.ts';

const UNDER_FIGURES = new Set<Overlay['kind']>([
  'area',
  'spotlight',
  'zone',
  'mine',
  'fixture',
  'rings',
  'region',
  'sector',
  'fan',
  'ruler',
]);
const HATCH = 10;
const hatches = new Map<string, HTMLCanvasElement>();

export function isUnderFigures({ kind }: Overlay): boolean {
  return UNDER_FIGURES.has(kind);
}

export function zoneColour(seat: number | null): string {
  return seat === null ? TONE_COLOURS.chalk : seatColour(seat);
}

function maskOf(view: View, squares: readonly Square[]): SquareMask {
  // The margin keeps the cut edge of a large area off the screen.
  const inView = visibleArea(view, 1);
  // From far out, most of the screen lies beyond the squares.
  const bounds = squares.reduce<Area | null>((area, { x, y }) => enclosing([x, y, 1, 1], area ?? [x, y, 1, 1]), null);
  return new SquareMask(squares, (bounds && overlap(bounds, inView)) ?? [0, 0, 0, 0]);
}

/** On whole pixels, so that see-through strips neither overlap nor part. */
function eachStrip(
  view: View,
  mask: SquareMask,
  use: (x: number, y: number, width: number, height: number) => void,
): void {
  for (const [x, y, width] of stripsOf(mask)) {
    const left = Math.round(view.x + x * view.size);
    const top = Math.round(view.y + y * view.size);
    use(left, top, Math.round(view.x + (x + width) * view.size) - left, Math.round(view.y + (y + 1) * view.size) - top);
  }
}

function fill(c: Context, view: View, mask: SquareMask, style: Paint): void {
  c.fillStyle = style;
  eachStrip(view, mask, (...rectangle) => c.fillRect(...rectangle));
}

/** Edges are filled as thin rectangles, which is several times cheaper than stroking one long path. */
function edge(
  c: Context,
  view: View,
  mask: SquareMask,
  coats: readonly (readonly [colour: string, half: number])[],
): void {
  const edges = outlineOf(mask);
  for (const [colour, half] of coats) {
    c.fillStyle = colour;
    for (const [x1, y1, x2, y2] of edges) {
      const left = Math.round(view.x + x1 * view.size);
      const top = Math.round(view.y + y1 * view.size);
      const across = Math.round(view.x + x2 * view.size) - left;
      const down = Math.round(view.y + y2 * view.size) - top;
      if (across > 0) c.fillRect(left - 1, top - half, across + 2, half * 2);
      else c.fillRect(left - half, top - 1, half * 2, down + 2);
    }
  }
}

function dashedEdge(c: Context, view: View, mask: SquareMask, colour: string): void {
  const path = new Path2D();
  for (const [x1, y1, x2, y2] of outlineOf(mask)) {
    path.moveTo(Math.round(view.x + x1 * view.size), Math.round(view.y + y1 * view.size));
    path.lineTo(Math.round(view.x + x2 * view.size), Math.round(view.y + y2 * view.size));
  }
  edge(c, view, mask, [['#0b0f1444', 2]]);
  const period = view.size / Math.max(1, Math.round(view.size / 14));
  Object.assign(c, { strokeStyle: colour, lineWidth: 2, lineCap: 'butt', lineDashOffset: period * 0.3 });
  dashed(c, [period * 0.6, period * 0.4], () => c.stroke(path));
}

function hatching(c: Context, view: View, colour: string): Paint {
  let tile = hatches.get(colour);
  if (!tile) {
    const pen = offscreen(HATCH, HATCH);
    paint(pen, new Path2D('M0 0h10v10h-10z'), alpha(colour, 0.1));
    shape(pen, 'M-5 5L5 -5M-5 15L15 -5M5 15L15 5', null, alpha(colour, 0.42), 1.8);
    hatches.set(colour, (tile = pen.canvas));
  }
  const pattern = c.createPattern(tile, 'repeat');
  pattern?.setTransform({ e: view.x, f: view.y });
  return pattern ?? alpha(colour, 0.2);
}

function drawArea(c: Context, view: View, { squares, tone, style }: OverlayOf<'area'>): void {
  const colour = TONE_COLOURS[tone];
  const mask = maskOf(view, squares);
  // Pale cyan over grass turns grey-green; a deeper blue stays blue.
  const wash = alpha(tone === 'move' ? SEAT_COLOURS[0] : colour, style === 'solid' ? 0.2 : 0.1);
  fill(c, view, mask, style === 'hatched' ? hatching(c, view, colour) : wash);
  if (style === 'dashed') dashedEdge(c, view, mask, colour);
  else if (style === 'solid')
    edge(c, view, mask, [
      [alpha(colour, 0.08), 6],
      [alpha(colour, 0.12), 4],
      [alpha(colour, 0.2), 2],
      [colour, 1],
    ]);
  else edge(c, view, mask, [[alpha(colour, style === 'faint' ? 0.42 : 0.8), 1]]);
  drawCornerLabels(c, view, squares, { colour, solid: false });
}

function drawSpotlight(c: Context, view: View, squares: readonly Square[]): void {
  const mask = new SquareMask(squares, visibleArea(view, 1));
  fill(c, view, mask.inverse(), '#050a1490');
  edge(c, view, mask, [['#f4f1e622', 1]]);
}

function drawZone(c: Context, view: View, { squares, seat }: OverlayOf<'zone'>): void {
  const colour = zoneColour(seat);
  const mask = maskOf(view, squares);
  fill(c, view, mask, alpha(colour, 0.13));
  edge(c, view, mask, [[alpha(colour, 0.14), 5]]);
  dashedEdge(c, view, mask, colour);
}

function drawMine(c: Context, seat: number): void {
  dashed(c, [4, 6], () => seatShape(c, seat, 23, '#0b0f1444', seatColour(seat), 2.2));
  times(6, (i) => disc(c, ...polar(13, (i * TAU) / 6), 3, '#9aa2a8', INK, 1));
  dome(c, 0, 0, 12, '#66704c');
  disc(c, 0, 0, 7.5, null, seatColour(seat), 2);
  dome(c, 0, 0, 3.8, '#ff5a48');
}

export function drawAreas(c: Context, view: View, overlays: readonly Overlay[]): void {
  for (const overlay of overlays) if (overlay.kind === 'fan') drawFan(c, view, overlay);
  // Early, so that an area's wash and labels lie over them as over the ground.
  for (const overlay of overlays) {
    if (overlay.kind !== 'fixture') continue;
    const { x, y } = toScreen(view, centreOf(overlay.at));
    at(c, x, y, 0, () => drawFixture(c, overlay), view.size / SQ);
  }
  for (const overlay of overlays) if (overlay.kind === 'spotlight') drawSpotlight(c, view, overlay.squares);
  for (const overlay of overlays) {
    if (overlay.kind === 'area') drawArea(c, view, overlay);
    if (overlay.kind === 'zone') drawZone(c, view, overlay);
    if (overlay.kind === 'rings') drawRings(c, view, overlay);
    if (overlay.kind === 'region') drawRegion(c, view, overlay, zoneColour(overlay.seat));
    if (overlay.kind === 'sector') drawSector(c, view, overlay);
    if (overlay.kind !== 'mine') continue;
    const { x, y } = toScreen(view, centreOf(overlay.at));
    at(c, x, y, 0, () => drawMine(c, overlay.seat), clamp(view.size / SQ, 0.25, 2));
  }
  for (const overlay of overlays) if (overlay.kind === 'ruler') drawRuler(c, view, overlay);
}
