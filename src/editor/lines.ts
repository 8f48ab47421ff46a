// Thin walls, doors, gates and windows.
import { along, type Contact, contactWithSquare, marksOf, someMarkOn } from '../rules/board/geometry.ts';
import type { Point, Segment, Square } from '../rules/board/square.ts';
import { gapToLine } from '../rules/open-field/geometry.ts';
import type { Draft } from './draft.ts';
import { clamp, rounded, sizeOf } from './field.ts';
import { membership } from './layers.ts';
import { append, put } from './paths.ts';

const LINE_LISTS = ['walls', 'doors', 'gates', 'openings'] as const;
export type LineList = (typeof LINE_LISTS)[number];

/** In squares. Anything shorter is left over from rounding. */
const SLIVER = 0.002;
const ERASER_REACH = 0.35;

export function endsOfLine([x1, y1, x2, y2]: Segment): [Point, Point] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

function lengthOf([x1, y1, x2, y2]: Segment): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

function shareAt(line: Segment, { x, y }: Point): number {
  return ((x - line[0]) * (line[2] - line[0]) + (y - line[1]) * (line[3] - line[1])) / lengthOf(line) ** 2;
}

export function partOf(line: Segment, from: number, to: number): Segment[] {
  if ((to - from) * lengthOf(line) < SLIVER) return [];
  const [a, b] = [along(line, from), along(line, to)];
  return [[rounded(a.x, 1e4), rounded(a.y, 1e4), rounded(b.x, 1e4), rounded(b.y, 1e4)]];
}

function without(line: Segment, stretches: readonly (Contact | null)[]): Segment[] {
  if (lengthOf(line) === 0) return [];
  const cuts = stretches
    .flatMap((cut): Contact[] => (cut ? [[clamp(cut[0], 0, 1), clamp(cut[1], 0, 1)]] : []))
    .filter(([from, to]) => (to - from) * lengthOf(line) >= SLIVER)
    .toSorted((a, b) => a[0] - b[0]);
  if (cuts.length === 0) return [line];
  const parts: Segment[] = [];
  let reached = 0;
  for (const [from, to] of cuts) {
    parts.push(...partOf(line, reached, from));
    reached = Math.max(reached, to);
  }
  return [...parts, ...partOf(line, reached, 1)];
}

/** Where the other lies along the line, in shares of it; null unless they are on one straight line. */
function stretchOf(line: Segment, other: Segment): Contact | null {
  const ends = endsOfLine(other);
  const isOff = ({ x, y }: Point): boolean =>
    Math.abs((line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0])) > SLIVER * lengthOf(line);
  if (ends.some(isOff)) return null;
  const shares = ends.map((end) => shareAt(line, end));
  return [Math.min(...shares), Math.max(...shares)];
}

/** Each line becomes none, one or several. A lever names gates by their places in the list, and goes on naming them. */
export function relined(draft: Draft, change: (line: Segment) => Segment[]): Draft {
  return LINE_LISTS.reduce((sofar, list) => {
    const parts = (draft.map![list] ?? []).map(change);
    const changed = put(sofar, ['map', list], parts.flat());
    if (list !== 'gates' || !draft.levers) return changed;
    const origins = parts.flatMap((lines, gate) => lines.map(() => gate));
    const heirsOf = (gate: number): number[] =>
      gate < parts.length ? origins.flatMap((origin, heir) => (origin === gate ? [heir] : [])) : [gate];
    return put(
      changed,
      ['levers'],
      draft.levers.map((lever) => ({ ...lever, gates: lever.gates.flatMap(heirsOf) })),
    );
  }, draft);
}

/** Joins those that run on in one straight line. */
function merged(lines: readonly Segment[]): Segment[] {
  const runs: Segment[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    const stretch = last ? stretchOf(last, line) : null;
    if (last && stretch && stretch[0] <= 1 && stretch[1] >= 0)
      runs.splice(-1, 1, ...partOf(last, Math.min(0, stretch[0]), Math.max(1, stretch[1])));
    else runs.push(line);
  }
  return runs;
}

/** They take the place of whatever lay there, as a door does of a stretch of wall. */
export function withLines(draft: Draft, list: LineList, lines: readonly Segment[]): Draft {
  return merged(lines).reduce(
    (sofar, fresh) =>
      append(
        relined(sofar, (line) => without(line, [stretchOf(line, fresh)])),
        ['map', list],
        fresh,
      ),
    draft,
  );
}

/** Takes away what lies in the squares or on their edges. */
export function withoutLinesIn(draft: Draft, squares: readonly Square[]): Draft {
  const { width, height } = sizeOf(draft);
  const has = membership(draft, squares);
  const marks = marksOf(width, height, (index) => has({ x: index % width, y: Math.floor(index / width) }));
  return relined(draft, (line) => {
    const stretches: (Contact | null)[] = [];
    someMarkOn(line, marks, (x, y) => (stretches.push(contactWithSquare(line, x, y)), false));
    return without(line, stretches);
  });
}

/** Takes one square's length from the line that is nearest to each point. */
export function withoutLinesAt(draft: Draft, points: readonly Point[]): Draft {
  const lines = LINE_LISTS.flatMap((list) => draft.map![list] ?? []);
  const cuts = new Map<Segment, (Contact | null)[]>();
  for (const point of points) {
    let [nearest, least]: [Segment | null, number] = [null, ERASER_REACH];
    for (const line of lines) {
      const gap = gapToLine(point, ...endsOfLine(line));
      const share = gap < least ? shareAt(line, point) : -1;
      if (share > 0 && share < 1) [nearest, least] = [line, gap];
    }
    if (!nearest) continue;
    const { x, y } = along(nearest, shareAt(nearest, point));
    cuts.set(nearest, [...(cuts.get(nearest) ?? []), contactWithSquare(nearest, Math.floor(x), Math.floor(y))]);
  }
  return relined(draft, (line) => without(line, cuts.get(line) ?? []));
}
