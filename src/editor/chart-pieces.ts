// A chart's outlines and fog as pieces.
import type { Point } from '../rules/board/square.ts';
import { InputError } from '../rules/input-error.ts';
import { MOST_CORNERS } from '../rules/open-field/chart-schema.ts';
import { encloses, span } from '../rules/open-field/geometry.ts';
import type { Place } from '../sandbox/scene.ts';
import { spelled } from '../sandbox/traits.ts';
import type { Draft } from './draft.ts';
import { clamp, rounded, sizeOf, xy } from './field.ts';
import { circle, written } from './outlines.ts';
import { type Path, put, setting } from './paths.ts';
import { type Piece, spotPiece } from './piece.ts';
import { FOG_RADII } from './tools/chart-tools.ts';

const HANDLE_REACH = 0.9;
/** An edge shorter than this has no room for a handle in its middle. */
const SHORTEST_SPLIT = 2;

function outlinePiece(draft: Draft, path: Path, slot: Path, places: readonly Place[], name: string): Piece {
  const [key, outline] = [path.join('.'), places.map(xy)];
  const mean = (axis: 'x' | 'y'): number => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  const middle = { x: mean('x'), y: mean('y') };
  const reshaped = (next: readonly Place[]): Draft => put(draft, [...path, ...slot], next);
  const placed = ({ x, y }: Point): Place => written(sizeOf(draft), { x: rounded(x, 10), y: rounded(y, 10) });
  const handle = (id: string, words: string, at: Point): Pick<Piece, 'key' | 'path' | 'name' | 'at' | 'covers'> => ({
    key: `${key}#${id}`,
    path,
    name: `${name}: ${words}`,
    at,
    covers: (point) => span(point, at) <= HANDLE_REACH,
  });
  const corner = (at: Point, i: number): Piece => ({
    ...handle(String(i), `corner ${i + 1}`, at),
    moved: (to) => reshaped(places.with(i, placed(to))),
    removed() {
      if (places.length <= 3) throw new InputError('An outline needs three corners.');
      return reshaped(places.toSpliced(i, 1));
    },
  });
  const split = (from: Point, i: number): Piece[] => {
    const to = outline[(i + 1) % outline.length]!;
    if (places.length >= MOST_CORNERS || span(from, to) < SHORTEST_SPLIT) return [];
    return [
      {
        ...handle(`${i}+`, 'a new corner', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }),
        becomes: `${key}#${i + 1}`,
        moved: (at) => reshaped(places.toSpliced(i + 1, 0, placed(at))),
        removed: () => draft,
      },
    ];
  };
  return {
    key,
    path,
    name,
    at: middle,
    outline,
    vast: slot.length === 0,
    covers: (point) => encloses(outline, point),
    moved(to) {
      const [dx, dy] = [rounded(to.x - middle.x, 10), rounded(to.y - middle.y, 10)];
      return reshaped(outline.map(({ x, y }) => written(sizeOf(draft), { x: x + dx, y: y + dy })));
    },
    removed: () => put(draft, path, undefined),
    handles: () => outline.flatMap((at, i) => [corner(at, i), ...split(at, i)]),
  };
}

function fogPiece(draft: Draft, index: number, at: Place, radius: number): Piece {
  const path = ['chart', 'fog', index];
  const { least, most } = FOG_RADII;
  const bank = spotPiece(draft, path, ['at'], at, 'Fog');
  const rim = { x: at[0] + radius, y: at[1] };
  return {
    ...bank,
    outline: circle(xy(at), radius),
    covers: (point) => span(point, xy(at)) <= radius,
    settings: () => [
      setting(draft, [...path, 'radius'], 'Radius', { kind: 'slider', least, most, step: least, unit: '' }, least),
    ],
    handles: () => [
      {
        ...bank,
        key: `${bank.key}#rim`,
        name: 'Fog: its rim',
        at: rim,
        covers: (point) => span(point, rim) <= HANDLE_REACH,
        moved: (to) => put(draft, [...path, 'radius'], clamp(rounded(span(to, xy(at)), 2), least, most)),
      },
    ],
  };
}

/** The uppermost first. */
export function chartPieces(draft: Draft): Piece[] {
  const { obstacles = [], fog = [], patches = [] } = draft.chart!;
  return [
    ...patches.map((outline, i) => outlinePiece(draft, ['chart', 'patches', i], [], outline, 'Coast')),
    ...fog.map(({ at, radius }, i) => fogPiece(draft, i, at, radius)),
    ...obstacles.map(({ kind, outline }, i) =>
      outlinePiece(draft, ['chart', 'obstacles', i], ['outline'], outline, spelled(kind)),
    ),
  ].toReversed();
}
