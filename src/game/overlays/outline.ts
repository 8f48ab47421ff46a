import { inArea, type Area, type Segment, type Square } from '../../rules/board/square.ts';

/** Which squares of an area are in a set, as a grid that answers without hashing. */
export class SquareMask {
  readonly area: Area;
  private readonly cells: Uint8Array;

  constructor(squares: readonly Square[], area: Area) {
    const [left, top, width, height] = area;
    this.area = area;
    this.cells = new Uint8Array(width * height);
    for (const square of squares) if (inArea(square, area)) this.cells[(square.y - top) * width + square.x - left] = 1;
  }

  inverse(): SquareMask {
    const rest = new SquareMask([], this.area);
    rest.cells.set(this.cells.map((cell) => 1 - cell));
    return rest;
  }

  has(x: number, y: number): boolean {
    const column = x - this.area[0];
    const width = this.area[2];
    return column >= 0 && column < width && this.cells[(y - this.area[1]) * width + column] === 1;
  }
}

function eachRun(
  from: number,
  to: number,
  holds: (i: number) => boolean,
  found: (start: number, end: number) => void,
): void {
  let start: number | null = null;
  for (let i = from; i <= to; i++) {
    if (i < to && holds(i)) start ??= i;
    else if (start !== null) {
      found(start, i);
      start = null;
    }
  }
}

/** The set as strips one square high, which are far fewer to fill than its squares. */
export function stripsOf(mask: SquareMask): Area[] {
  const [left, top, width, height] = mask.area;
  const strips: Area[] = [];
  for (let y = top; y < top + height; y++) {
    eachRun(
      left,
      left + width,
      (x) => mask.has(x, y),
      (start, end) => strips.push([start, y, end - start, 1]),
    );
  }
  return strips;
}

/** Every edge between the set and the rest, with straight stretches joined. */
export function outlineOf(mask: SquareMask): Segment[] {
  const [left, top, width, height] = mask.area;
  const edges: Segment[] = [];
  for (let y = top; y <= top + height; y++) {
    eachRun(
      left,
      left + width,
      (x) => mask.has(x, y) !== mask.has(x, y - 1),
      (start, end) => edges.push([start, y, end, y]),
    );
  }
  for (let x = left; x <= left + width; x++) {
    eachRun(
      top,
      top + height,
      (y) => mask.has(x, y) !== mask.has(x - 1, y),
      (start, end) => edges.push([x, start, x, end]),
    );
  }
  return edges;
}
