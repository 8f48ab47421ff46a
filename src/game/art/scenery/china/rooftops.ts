// Raised ground. The higher a roof, the paler it is, and the deeper the gloom at its foot.
import { type Area, squaresOf } from '../../../../rules/board/square.ts';
import { lerp } from '../../../motion/easing.ts';
import {
  alpha,
  at,
  box,
  clamp,
  clipped,
  type Context,
  INK,
  linear,
  mid,
  mix,
  paint,
  shape,
  SQ,
  text,
  times,
} from '../../brush.ts';
import { NEON_AMBER, NEON_PINK } from '../../nightlife.ts';
import { pick, seededAt } from '../../noise.ts';
import { drawGrain, drawMottle } from '../marks.ts';
import { regionOf } from '../outline.ts';
import { grown, inUnits, overlaps, type Site } from '../site.ts';
import { texture, TILE } from '../sprites.ts';
import { ascentOf, heightMarksOf, type Ledge, ledgesIn, levelAt } from './relief.ts';

const PARAPET = '#f4ecff';
const WINDOWS = ['#ffd890', '#ffd890', '#8ce4f4', '#3c3460', '#3c3460'] as const;

/** From 0 to 1. It grows fastest at first, so that low roofs differ too. */
function loftiness(metres: number): number {
  return Math.sqrt(clamp(metres / 36));
}

/** See-through: strips of felt, which lie over the roof's colour. */
const roofingFelt = texture(33, (c, random) => {
  times(TILE / 32, (column) => {
    const joint = random() * (TILE - 4);
    box(c, column * 32, 0, 32, TILE, 0, alpha('#0c1424', random() * 0.11));
    box(c, column * 32, 0, 1.2, TILE, 0, '#0c142444');
    box(c, column * 32 + 1.2, 0, 1.6, TILE, 0, '#ffffff14');
    box(c, column * 32, joint, 32, 1.2, 0, '#0c142444');
  });
  drawMottle(c, random, ['#0c1424', '#c8e0f0'], 0.08);
  drawGrain(c, random, 9000, 0.07);
});

export function paintRoofing(c: Context, { map, area }: Site): void {
  if (!map.heights) return;
  const near = grown(area, 1);
  for (const metres of new Set(squaresOf(near).map((square) => levelAt(map, square)))) {
    if (metres <= 0) continue;
    const roof = regionOf(near, (x, y) => levelAt(map, { x, y }) === metres);
    paint(c, roof, mix('#3c5060', '#70889c', loftiness(metres)));
    paint(c, roof, roofingFelt(c));
  }
}

/** Draws with the origin at the middle of the ledge, and +x pointing over it. */
function overLedge(c: Context, { square, outward }: Ledge, draw: () => void): void {
  at(c, mid(square.x + outward.x / 2), mid(square.y + outward.y / 2), Math.atan2(outward.y, outward.x), draw);
}

function brinkOf(ledges: readonly Ledge[]): Path2D {
  const path = new Path2D();
  for (const { square, outward } of ledges) {
    const [x, y] = [mid(square.x + outward.x / 2), mid(square.y + outward.y / 2)];
    path.moveTo(x - (outward.y * SQ) / 2, y - (outward.x * SQ) / 2);
    path.lineTo(x + (outward.y * SQ) / 2, y + (outward.x * SQ) / 2);
  }
  return path;
}

/** The building's side, foreshortened: each storey is smaller and dimmer than the one above. */
function drawFacade(c: Context, { square, drop }: Ledge): void {
  const random = seededAt(square.x, square.y, 34);
  const storeys = clamp(Math.round(drop / 6), 1, 4);
  const depthOf = (storey: number): number => 5 + 46 * (1 - 0.76 ** storey);
  const depth = depthOf(storeys) + 2;
  box(c, 0, -SQ / 2, depth, SQ, 0, linear(c, 0, 0, depth, 0, '#54488c', '#2c2254', '#0a061c'));
  times(storeys, (storey) => {
    const [from, to] = [depthOf(storey) + 2, depthOf(storey + 1)];
    times(5, (i) =>
      box(c, from, i * 12.8 - 29, (to - from) * 0.85, 6.8, 0, alpha(pick(WINDOWS, random), 0.8 * 0.66 ** storey)),
    );
  });
}

/** Shadow, haze and the building's side, on the lower side of every ledge. */
export function paintDrops(c: Context, { map, area }: Site): void {
  if (!map.heights) return;
  const ledges = ledgesIn(map, grown(area, 3));
  const kinds = new Map(ledges.map((ledge) => [`${ledge.top} ${ledge.drop}`, ledge]));
  for (const { top, drop } of [...kinds.values()].sort((a, b) => a.top - b.top || a.drop - b.drop)) {
    const alike = ledges.filter((ledge) => ledge.top === top && ledge.drop === drop);
    const brink = brinkOf(alike);
    const reach = lerp(20, 84, loftiness(drop));
    const below = regionOf(grown(area, 1), (x, y) => levelAt(map, { x, y }) < top);
    clipped(c, below, () => {
      times(6, (i) => paint(c, brink, null, alpha('#9070f0', 0.04 * loftiness(drop)), reach * (2 + i * 0.22)));
      times(12, (i) =>
        at(c, (i * reach) / 50, (i * reach) / 36, 0, () => paint(c, brink, null, '#05031219', reach * (0.7 + i * 0.1))),
      );
      for (const ledge of alike) overLedge(c, ledge, () => drawFacade(c, ledge));
    });
  }
}

/** A bright rim with a neon lip, and teeth that point the way down, as on a map of a cliff. */
export function paintParapets(c: Context, { map, area }: Site): void {
  if (!map.heights) return;
  const ledges = ledgesIn(map, grown(area, 1));
  const brink = brinkOf(ledges);
  for (const width of [26, 16]) paint(c, brink, null, alpha(NEON_PINK, 0.12), width);
  paint(c, brink, null, INK, 9);
  paint(c, brink, null, NEON_PINK, 6);
  for (const ledge of ledges) {
    overLedge(c, ledge, () => {
      shape(c, 'M2 -8L14 0L2 8', NEON_PINK);
      box(c, -8.2, -SQ / 2, 1.4, SQ, 0, '#0b0f1488');
    });
  }
  for (const ledge of ledges) overLedge(c, ledge, () => box(c, -7, -SQ / 2 - 0.3, 6.4, SQ + 0.6, 0, PARAPET));
  for (const mark of heightMarksOf(map)) {
    if (!overlaps(mark.area, grown(area, 1))) continue;
    const [left, top, width, height] = inUnits(mark.area);
    const words = `${mark.metres} m`.replace('-', '−');
    text(c, words, left + width / 2, top + height / 2, width > SQ ? 36 : 21, alpha(PARAPET, 0.72));
  }
}

/** Climbs along +x. It has no handrails, because a figure may step on or off at any side. */
function drawFlight(c: Context, length: number, width: number): void {
  const [left, top] = [-length / 2, 3 - width / 2];
  box(c, left + 2, top + 3, length, width - 2, 2, '#04081266');
  box(c, left, top, length, width - 6, 2, '#120c1c', INK, 2);
  const treads = Math.round(length / 10.7);
  times(treads, (i) => {
    const x = left + (i * length) / treads;
    const tone = mix('#5c3c44', '#d8a488', i / treads);
    box(c, x + 2.4, top + 3, 8, width - 12, 0, linear(c, x + 2, 0, x + 11, 0, tone, mix(tone, INK, 0.45)));
    box(c, x + 2.4, top + 3, 1.3, width - 12, 0, '#ffffff55');
  });
  for (const y of [top, -top - 4]) box(c, left, y, length, 4, 1, '#c8603c', INK, 1);
  times(length / SQ, (i) => {
    const chevron = `M${left + i * SQ + 27} -10l10 10l-10 10`;
    shape(c, chevron, null, INK, 7);
    shape(c, chevron, null, NEON_AMBER, 3.6);
  });
}

export function paintStairs(c: Context, { map, area }: Site): void {
  const isNear = (flight: Area): boolean => overlaps(flight, grown(area, 1));
  for (const flight of map.stairs?.filter(isNear) ?? []) {
    const [left, top, width, height] = inUnits(flight);
    const up = ascentOf(map, flight);
    at(c, left + width / 2, top + height / 2, Math.atan2(up.y, up.x), () =>
      up.x === 0 ? drawFlight(c, height, width) : drawFlight(c, width, height),
    );
  }
}
