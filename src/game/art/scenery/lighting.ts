import { boardOf } from '../../../rules/board/board.ts';
import type { Lamp } from '../../../rules/board/grid-map.ts';
import { isLit } from '../../../rules/board/light.ts';
import { type Area, inArea, squareName, squaresOf } from '../../../rules/board/square.ts';
import {
  alpha,
  box,
  clipped,
  type Context,
  disc,
  halo,
  INK,
  line,
  mid,
  ngon,
  offscreen,
  paint,
  poly,
  radial,
  SQ,
  styled,
  type XY,
} from '../brush.ts';
import { fractalNoise } from '../noise.ts';
import { borderOf } from './outline.ts';
import { grown, inUnits, overlaps, passesNear, type Site } from './site.ts';
import { sprite } from './sprites.ts';
import { paintWash } from './wash.ts';

/** Light is painted small and stretched, which softens it for nothing. */
const LIGHT_SCALE = 1 / 8;
const clouds = fractalNoise(17);

/** Small and flat, so that nobody takes it for cover. */
const lantern = sprite(12, (c) => {
  poly(c, ngon(6, 8), '#3a3630', INK);
  disc(c, 0, 0, 5.4, radial(c, 0, 0, 5.4, '#ffffff', '#ffe9a8', '#ffb850'));
  for (const corner of ngon(6, 7)) line(c, [[corner[0] * 0.6, corner[1] * 0.6], corner], '#3a3630', 1);
});

function lightSheet(area: Area): Context {
  const [left, top, width, height] = inUnits(area);
  const sheet = offscreen(width * LIGHT_SCALE, height * LIGHT_SCALE);
  sheet.scale(LIGHT_SCALE, LIGHT_SCALE);
  sheet.translate(-left, -top);
  return sheet;
}

function reachOf({ at, radius }: Lamp): Area {
  return grown([at.x, at.y, 1, 1], Math.ceil(radius) + 1);
}

/** One lamp's glow, with the shadows of the thin walls cut out of it. */
function glowOf(site: Site, lamp: Lamp, area: Area): HTMLCanvasElement {
  const sheet = lightSheet(area);
  const [x, y, radius] = [mid(lamp.at.x), mid(lamp.at.y), (lamp.radius + 1) * SQ];
  const colour = site.theme.lamp;
  disc(sheet, x, y, radius, radial(sheet, x, y, radius, alpha(colour, 0.95), alpha(colour, 0.4), alpha(colour, 0)));
  sheet.globalCompositeOperation = 'destination-out';
  const far = ([u, v]: XY): XY => [u + (u - x) * 60, v + (v - y) * 60];
  const shutGates = site.map.gates.filter((_, gate) => !site.changes.openGates.includes(gate));
  // Doors always count as shut, so that opening one by day changes nothing beyond its own squares.
  for (const wall of [...site.map.walls, ...site.map.doors, ...shutGates]) {
    if (!passesNear(wall, reachOf(lamp), 0)) continue;
    const start: XY = [wall[0] * SQ, wall[1] * SQ];
    const end: XY = [wall[2] * SQ, wall[3] * SQ];
    poly(sheet, [start, end, far(end), far(start)], INK, INK, 2);
  }
  return sheet.canvas;
}

function litSquareNames(site: Site, lamps: readonly Lamp[]): Set<string> {
  if (lamps.length === 0) return new Set();
  const board = boardOf(site.map, site.changes);
  const squares = squaresOf(grown(site.area, 2)).filter(
    (square) => inArea(square, site.bounds) && isLit(board, square),
  );
  return new Set(squares.map(squareName));
}

/** Dusk by day. By night exactly the squares that the rules call lit are warm, and the rest blue. */
export function paintLighting(c: Context, site: Site): void {
  const { map, theme } = site;
  const padded = grown(site.area, 1);
  const frame = inUnits(padded);
  const lamps = map.lamps.filter((lamp) => overlaps(reachOf(lamp), padded));
  const light = lightSheet(padded);
  // Stretched along the sun's direction, like the long shadows of evening.
  paintWash(light, padded, map.dark ? theme.moonlight : theme.daylight, (x, y) =>
    clouds((x * 0.57 + y * 0.82) / 13, (x * 0.82 - y * 0.57) / 6),
  );

  const lit = map.dark ? litSquareNames(site, lamps) : new Set<string>();
  const isLitHere = (x: number, y: number): boolean => lit.has(squareName({ x, y }));
  const pools = new Path2D();
  for (const { x, y } of squaresOf(padded)) if (!map.dark || isLitHere(x, y)) pools.rect(x * SQ, y * SQ, SQ, SQ);
  if (map.dark) paint(light, pools, theme.lamplight);

  const glow = lightSheet(padded);
  clipped(glow, pools, () => {
    for (const lamp of lamps) glow.drawImage(glowOf(site, lamp, padded), ...frame);
  });
  styled(light, { globalCompositeOperation: 'lighter', globalAlpha: 0.7 }, () =>
    light.drawImage(glow.canvas, ...frame),
  );
  styled(c, { globalCompositeOperation: 'multiply' }, () => c.drawImage(light.canvas, ...frame));
  // Multiplying alone leaves grass a muddy green; a little added blue makes it moonlit.
  if (map.dark) styled(c, { globalCompositeOperation: 'lighter' }, () => box(c, ...frame, 0, '#040a1a'));
  if (lamps.length === 0) return;

  styled(c, { globalCompositeOperation: 'lighter', globalAlpha: map.dark ? 0.24 : 0.15 }, () =>
    c.drawImage(glow.canvas, ...frame),
  );
  if (map.dark) paint(c, borderOf(padded, isLitHere), null, alpha(theme.lamp, 0.3), 1.5);
  for (const { at } of lamps) {
    lantern(c, mid(at.x), mid(at.y));
    halo(c, mid(at.x), mid(at.y), 36, theme.lamp, 0.5);
  }
}

/** Darkens what lies beyond the map, and rules a line where play ends. */
export function paintVerge(c: Context, site: Site): void {
  if (squaresOf(grown(site.area, 1)).every((square) => inArea(square, site.bounds))) return;
  const [, , width, height] = inUnits(site.bounds);
  const padded = grown(site.area, 1);
  const dusk = lightSheet(padded);
  for (let beyond = 0; beyond < 3 * SQ; beyond += 1 / LIGHT_SCALE) {
    const outside = new Path2D();
    outside.rect(...inUnits(padded));
    outside.rect(-beyond, -beyond, width + 2 * beyond, height + 2 * beyond);
    dusk.fillStyle = alpha(INK, beyond === 0 ? 0.42 : 0.02 + 0.5 * (beyond / (3 * SQ)) ** 4);
    dusk.fill(outside, 'evenodd');
  }
  c.drawImage(dusk.canvas, ...inUnits(padded));
  box(c, 0, 0, width, height, 0, null, '#0b0f1466', 5);
  box(c, 0, 0, width, height, 0, null, '#f4f1e655', 1.5);
}
