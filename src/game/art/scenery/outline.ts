// Outlines round sets of squares. Every step is local, so two areas that overlap agree on the line between them.
import { type Area, inArea, squaresOf } from '../../../rules/board/square.ts';
import { SQ, type XY } from '../brush.ts';
import { fractalNoise } from '../noise.ts';

export type SquareTest = (x: number, y: number) => boolean;

/** Clockwise from east; walking this way keeps the squares on the right. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const drift = fractalNoise(21);

function heading(turns: number): XY {
  return HEADINGS[turns & 3] ?? HEADINGS[0];
}

/** Closed loops through the middle of each outer edge, in squares. */
function traceLoops(area: Area, test: SquareTest): XY[][] {
  const has: SquareTest = (x, y) => inArea({ x, y }, area) && test(x, y);
  const walked = new Set<string>();
  const loops: XY[][] = [];
  for (const start of squaresOf(area)) {
    if (!has(start.x, start.y) || has(start.x, start.y - 1)) continue;
    const loop: XY[] = [];
    let { x, y } = start;
    let turns = 0;
    while (!walked.has(`${x},${y},${turns}`)) {
      walked.add(`${x},${y},${turns}`);
      const [aheadX, aheadY] = heading(turns);
      const [outX, outY] = heading(turns + 3);
      loop.push([x + 0.5 + outX / 2, y + 0.5 + outY / 2]);
      if (has(x + aheadX + outX, y + aheadY + outY)) {
        x += aheadX + outX;
        y += aheadY + outY;
        turns = (turns + 3) & 3;
      } else if (has(x + aheadX, y + aheadY)) {
        x += aheadX;
        y += aheadY;
      } else turns = (turns + 1) & 3;
    }
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

/** Chaikin's corner cutting. */
function rounded(loop: readonly XY[]): XY[] {
  return loop.flatMap(([x, y], i): XY[] => {
    const [u, v] = loop[(i + 1) % loop.length] ?? [x, y];
    return [
      [x * 0.75 + u * 0.25, y * 0.75 + v * 0.25],
      [x * 0.25 + u * 0.75, y * 0.25 + v * 0.75],
    ];
  });
}

/** A natural-looking shape over the squares, in drawing units, or null if there are none. */
export function organicOutline(area: Area, test: SquareTest, wobble: number): Path2D | null {
  const loops = traceLoops(area, test);
  if (loops.length === 0) return null;
  const path = new Path2D();
  for (const loop of loops) {
    rounded(rounded(rounded(loop))).forEach(([x, y], i) => {
      const u = x * SQ + (drift(x * 0.8, y * 0.8) - 0.5) * wobble;
      const v = y * SQ + (drift(x * 0.8 + 31, y * 0.8 + 17) - 0.5) * wobble;
      if (i === 0) path.moveTo(u, v);
      else path.lineTo(u, v);
    });
    path.closePath();
  }
  return path;
}

/** The squares as one shape, exactly on the grid. */
export function regionOf(area: Area, test: SquareTest): Path2D {
  const path = new Path2D();
  for (const { x, y } of squaresOf(area)) if (test(x, y)) path.rect(x * SQ, y * SQ, SQ, SQ);
  return path;
}

/** Only the edges between the squares and the rest, exactly on the grid. */
export function borderOf(area: Area, test: SquareTest): Path2D {
  const path = new Path2D();
  for (const { x, y } of squaresOf(area)) {
    if (!test(x, y)) continue;
    for (const [dx, dy] of HEADINGS) {
      if (test(x + dx, y + dy)) continue;
      path.moveTo((x + 0.5 + (dx + dy) / 2) * SQ, (y + 0.5 + (dy + dx) / 2) * SQ);
      path.lineTo((x + 0.5 + (dx - dy) / 2) * SQ, (y + 0.5 + (dy - dx) / 2) * SQ);
    }
  }
  return path;
}
