import { type Segment, squaresOf } from '../../../rules/board/square.ts';
import {
  alpha,
  arc,
  at,
  box,
  clipped,
  type Context,
  dashed,
  INK,
  line,
  linear,
  paint,
  shade,
  SQ,
  styled,
  times,
} from '../brush.ts';
import { seededAt } from '../noise.ts';
import { drawGrain } from './marks.ts';
import { borderOf } from './outline.ts';
import { grown, passesNear, type Site } from './site.ts';
import { texture, TILE } from './sprites.ts';
import { gritTexture } from './textures.ts';

const THICKNESS = 13;
/** How far a wall's end stands into the gap beside it. */
const JAMB = THICKNESS / 2;
const OPEN_SWING = 1.35;
const DISGUISES = ['trees', 'rocks', 'saucer'] as const;

/** See-through courses of stone. */
export const masonry = texture(9, (c, random) => {
  times(TILE / 16, (row) => {
    times(TILE / 32, (column) => {
      const tone = alpha('#20140c', 0.06 + random() * 0.2);
      const x = column * 32 - (row % 2) * 16;
      for (const left of x < 0 ? [x, x + TILE] : [x]) {
        box(c, left, row * 16, 32, 16, 0, tone, '#14100c55', 1.1);
        box(c, left + 2, row * 16 + 1.2, 28, 1, 0, '#ffffff2c');
      }
    });
  });
  drawGrain(c, random, 3000, 0.08);
});

/** Draws with the origin at the segment's start and +x along it. */
function alongSegment(c: Context, [x1, y1, x2, y2]: Segment, draw: (length: number) => void): void {
  at(c, x1 * SQ, y1 * SQ, Math.atan2(y2 - y1, x2 - x1), () => draw(Math.hypot(x2 - x1, y2 - y1) * SQ));
}

function footprint(walls: readonly Segment[], thickness: number): Path2D {
  const path = new Path2D();
  for (const [x1, y1, x2, y2] of walls) {
    const slab = new Path2D();
    slab.rect(-thickness / 2, -thickness / 2, Math.hypot(x2 - x1, y2 - y1) * SQ + thickness, thickness);
    path.addPath(slab, new DOMMatrix().translate(x1 * SQ, y1 * SQ).rotateFromVector(x2 - x1, y2 - y1));
  }
  return path;
}

/** Stacked faint copies make a long soft shadow far faster than a blur does. */
function castShadow(c: Context, path: Path2D): void {
  times(7, (i) => at(c, (i + 1) * 2.4, (i + 1) * 3.3, 0, () => paint(c, path, alpha('#040814', 0.2 - i * 0.02))));
}

function paintCoping(c: Context, border: Path2D, stone: string): void {
  paint(c, border, null, '#0b0f1444', 34);
  paint(c, border, null, shade(stone, -0.7), 28);
  paint(c, border, null, stone, 25);
  paint(c, border, null, gritTexture(c), 25);
  // Each edge is a path of its own, so the dashes fall as joints in the same places on every square.
  dashed(c, [1.2, SQ / 3 - 1.2], () =>
    styled(c, { lineCap: 'butt', lineWidth: 25, strokeStyle: '#1c140c77' }, () => c.stroke(border)),
  );
}

/** A wall square that is built, and not dressed as something else. */
export function isBlock(site: Site, x: number, y: number): boolean {
  return site.letter(x, y) === '#' && !DISGUISES.some((kind) => site.dressing(kind, x, y));
}

function paintBlocks(c: Context, site: Site): void {
  const near = grown(site.area, 1);
  const squares = squaresOf(near).filter(({ x, y }) => isBlock(site, x, y));
  if (squares.length === 0) return;
  const mass = new Path2D();
  for (const { x, y } of squares) mass.rect(x * SQ, y * SQ, SQ, SQ);
  const border = borderOf(near, (x, y) => isBlock(site, x, y));
  const { wall, coping } = site.theme;
  castShadow(c, mass);
  paint(c, mass, shade(wall, 0.1));
  paint(c, mass, site.theme.masonry(c));
  clipped(c, mass, () => {
    if (coping) paintCoping(c, border, coping);
    // A lit edge and a dark face raise it off the floor; a rim all round would make it look like a room.
    at(c, 2, 2, 0, () => paint(c, border, null, shade(wall, 0.55), 4));
    for (const [x, y] of [
      [-2, -2],
      [-2, -6],
      [-2, -10],
    ] as const)
      at(c, x, y, 0, () => paint(c, border, null, shade(wall, -0.55), 4.4));
  });
  paint(c, border, null, INK, 2.4);
}

function drawWindow(c: Context, length: number, wall: string): void {
  // A sill with the glass gone: it blocks neither sight nor step.
  box(c, 0, -5, length, 10, 0, alpha(shade(wall, -0.25), 0.55), '#0b0f1488', 1);
  dashed(c, [5, 5], () =>
    line(
      c,
      [
        [JAMB + 4, 0],
        [length - JAMB, 0],
      ],
      '#bfeaf8',
      2,
    ),
  );
  for (const x of [JAMB, length - JAMB - 5]) box(c, x, -6, 5, 12, 1, '#7fc2dc', INK, 1);
}

export function drawDoor(c: Context, length: number, open: boolean): void {
  const leaf = length - 2 * JAMB;
  box(c, 0, -6, length, 12, 0, '#2a201866');
  if (open) dashed(c, [3, 5], () => arc(c, JAMB, 0, leaf, 0, OPEN_SWING, '#ffffff66', 1.2));
  at(c, JAMB, 0, open ? OPEN_SWING : 0, () => {
    const half = open ? 3 : 5;
    box(c, -1, -half - 3, leaf + 2, 2 * half + 6, 3, '#04081244');
    box(c, 0, -half, leaf, 2 * half, 1, linear(c, 0, -half, 0, half, '#dc9850', '#a8622c'), INK);
    for (const x of [5, leaf * 0.45]) box(c, x, -half, 3, 2 * half, 0, '#3a2c24');
    box(c, leaf - 12, -half - 3, 4, 2 * half + 6, 2, '#f8dc90', INK, 1);
  });
}

function paintThinWalls(c: Context, walls: readonly Segment[], colour: string): void {
  const outer = footprint(walls, THICKNESS + 3);
  const top = footprint(walls, THICKNESS);
  for (const width of [16, 32]) paint(c, footprint(walls, THICKNESS + width), '#0408141a');
  castShadow(c, outer);
  at(c, 1, 4, 0, () => {
    paint(c, outer, INK);
    paint(c, top, shade(colour, -0.55));
  });
  paint(c, outer, '#0b0f14aa');
  paint(c, top, shade(colour, 0.4));
  at(c, 0.7, 0.7, 0, () => paint(c, footprint(walls, THICKNESS - 2), colour));
  for (const wall of walls) {
    const random = seededAt(wall[0] * 8, wall[1] * 8, wall[2]);
    alongSegment(c, wall, (length) => {
      for (let x = JAMB; x < length - JAMB - 1; x += 17) {
        box(
          c,
          x,
          1 - JAMB,
          Math.min(17, length - JAMB - x),
          THICKNESS - 2,
          0,
          alpha('#20140c', random() * 0.22),
          '#00000030',
          0.8,
        );
      }
    });
  }
}

export function paintWalls(c: Context, site: Site): void {
  const { map, theme, area } = site;
  const isNear = (segment: Segment): boolean => passesNear(segment, area, 1.5);
  for (const opening of map.openings.filter(isNear))
    alongSegment(c, opening, (length) => drawWindow(c, length, theme.wall));
  paintThinWalls(c, map.walls.filter(isNear), theme.wall);
  paintBlocksAndDoors(c, site);
}

export function paintBlocksAndDoors(c: Context, site: Site): void {
  const { map, changes, theme, area } = site;
  const isNear = (segment: Segment): boolean => passesNear(segment, area, 1.5);
  paintBlocks(c, site);
  map.doors.forEach((door, index) => {
    if (isNear(door)) alongSegment(c, door, (length) => theme.drawDoor(c, length, changes.openDoors.includes(index)));
  });
  map.gates.forEach((gate, index) => {
    if (isNear(gate)) alongSegment(c, gate, (length) => theme.drawGate(c, length, changes.openGates.includes(index)));
  });
}
