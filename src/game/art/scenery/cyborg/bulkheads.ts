// Sliding doors, blast doors, and the light strips that run along every wall.
import { squaresOf } from '../../../../rules/board/square.ts';
import { alpha, at, box, type Context, INK, paint, shape, SQ, styled } from '../../brush.ts';
import { chrome, drawDiode, drawHazardStripes, GRAPHITE, HAZARD, LASER_RED, PHOSPHOR } from '../../circuitry.ts';
import { grown, passesNear, type Site } from '../site.ts';
import { isBlock } from '../walls.ts';

const STRIP = '#48f0d0';

function drawPosts(c: Context, length: number, half: number, signal: string): void {
  for (const x of [0, length]) {
    box(c, x - 8, -half, 16, 2 * half, 3, GRAPHITE, INK);
    drawDiode(c, x, 0, half * 0.3, signal);
  }
}

function drawSill(c: Context, length: number, half: number): void {
  styled(c, { globalAlpha: 0.4 }, () => drawHazardStripes(c, 0, -half, length, 2 * half));
  box(c, 0, -2, length, 4, 0, '#0b0f1488');
}

/** Two orange leaves that part in the middle, drawn along +x from the origin. */
export function drawSlidingDoor(c: Context, length: number, open: boolean): void {
  const leaf = open ? 12 : length / 2;
  if (open) drawSill(c, length, 5);
  else box(c, 0, -8, length, 19, 3, '#04081255');
  for (const x of [0, length - leaf]) box(c, x, -5.5, leaf, 11, 1, chrome(c, 0, -7, 0, 9, '#f09438'), INK);
  if (!open) at(c, length / 2, 0, 0, () => shape(c, 'M-6 -3L-10 0L-6 3M6 -3L10 0L6 3', null, INK, 1.6));
  drawPosts(c, length, 9, open ? PHOSPHOR : HAZARD);
}

/** Twice as thick as a door, and with a red lock, because nobody can simply walk up and open it. */
export function drawBlastDoor(c: Context, length: number, open: boolean): void {
  if (open) drawSill(c, length, 10);
  else {
    box(c, 0, -15, length, 34, 4, '#04081266');
    box(c, 0, -12, length, 24, 0, chrome(c, 0, -12, 0, 14, '#8494a4'), INK, 1.6);
    drawHazardStripes(c, 0, -7, length, 14);
    at(c, length / 2, 0, 0, () => {
      shape(c, 'M-6 -14H6L12 -7V7L6 14H-6L-12 7V-7Z', GRAPHITE, INK);
      drawDiode(c, 0, 0, 6.5, LASER_RED);
      box(c, -4.5, -1.3, 9, 2.6, 0, INK);
    });
  }
  drawPosts(c, length, 14, open ? PHOSPHOR : LASER_RED);
}

function light(c: Context, strips: Path2D): void {
  paint(c, strips, null, '#06181c', 4.6);
  for (const width of [22, 11]) paint(c, strips, null, alpha(STRIP, 0.09), width);
  paint(c, strips, null, STRIP, 2.4);
  paint(c, strips, null, '#f0fffa', 0.8);
}

/** Short lengths on top of the walls, never on the floor, where they would pass for an overlay. */
export function paintLightStrips(c: Context, site: Site): void {
  const strips = new Path2D();
  for (const wall of site.map.walls.filter((segment) => passesNear(segment, site.area, 1))) {
    const [x1, y1, x2, y2] = wall;
    const count = Math.round(Math.hypot(x2 - x1, y2 - y1));
    const along = (share: number): [number, number] => [(x1 + (x2 - x1) * share) * SQ, (y1 + (y2 - y1) * share) * SQ];
    for (let i = 0; i < count; i++) {
      strips.moveTo(...along((i + 0.28) / count));
      strips.lineTo(...along((i + 0.72) / count));
    }
  }
  for (const { x, y } of squaresOf(grown(site.area, 1))) {
    if (!isBlock(site, x, y) || site.dressing('pipes', x, y)) continue;
    const [left, top] = [x * SQ, y * SQ];
    if (!isBlock(site, x, y - 1)) strips.addPath(new Path2D(`M${left + 18} ${top + 8}h28`));
    if (!isBlock(site, x, y + 1)) strips.addPath(new Path2D(`M${left + 18} ${top + 56}h28`));
    if (!isBlock(site, x - 1, y)) strips.addPath(new Path2D(`M${left + 8} ${top + 18}v28`));
    if (!isBlock(site, x + 1, y)) strips.addPath(new Path2D(`M${left + 56} ${top + 18}v28`));
  }
  light(c, strips);
}
