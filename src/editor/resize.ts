// Resizing a field. Everything on it keeps its place against the anchor.
import { MAX_MAP_SIDE } from '../rules/board/grid-map.ts';
import type { Area, Point, Segment } from '../rules/board/square.ts';
import type { FieldSize } from '../rules/match/scenario-faults.ts';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../rules/open-field/chart-schema.ts';
import type { Place } from '../sandbox/scene.ts';
import type { Draft, DraftFigure, DraftGoal } from './draft.ts';
import { clamp, rounded, sizeOf, xy } from './field.ts';
import { AREA_LISTS, placeOfSpot, reshaped, type Spot, spotLists } from './layers.ts';
import { partOf, relined } from './lines.ts';
import { written } from './outlines.ts';
import { put, rework } from './paths.ts';

export function sideLimits({ chart }: Draft): { least: number; most: number } {
  return chart ? { least: SHORTEST_SIDE, most: LONGEST_SIDE } : { least: 1, most: MAX_MAP_SIDE };
}

interface Move extends FieldSize {
  readonly by: Point;
}

function shift({ by }: Move, [x, y]: Place): Place {
  return [rounded(x + by.x, 1e4), rounded(y + by.y, 1e4)];
}

function croppedArea(move: Move, [x, y, across, down]: Area): Area[] {
  const [left, top] = shift(move, [x, y]);
  const [from, to] = [Math.max(0, left), Math.max(0, top)];
  const [width, height] = [Math.min(move.width, left + across) - from, Math.min(move.height, top + down) - to];
  return width > 0 && height > 0 ? [[from, to, width, height]] : [];
}

function croppedLine(move: Move, [x1, y1, x2, y2]: Segment): Segment[] {
  const line: Segment = [...shift(move, [x1, y1]), ...shift(move, [x2, y2])];
  let [from, to] = [0, 1];
  for (const [axis, extent] of [move.width, move.height].entries()) {
    const [start, run] = [line[axis]!, line[axis + 2]! - line[axis]!];
    if (run === 0 && (start < 0 || start > extent)) return [];
    const shares = run === 0 ? [0, 1] : [-start / run, (extent - start) / run];
    [from, to] = [Math.max(from, Math.min(...shares)), Math.min(to, Math.max(...shares))];
  }
  return partOf(line, from, to);
}

function resizedMap(draft: Draft, move: Move): Draft {
  const { terrain, picture } = draft.map!;
  const rows = Array.from({ length: move.height }, (_, y) =>
    Array.from({ length: move.width }, (_, x) => terrain[y - move.by.y]?.[x - move.by.x] ?? '.').join(''),
  );
  let next = relined(put(draft, ['map', 'terrain'], rows), (line) => croppedLine(move, line));
  for (const list of AREA_LISTS) next = reshaped(next, list, (area) => croppedArea(move, area));
  for (const path of spotLists(draft)) {
    next = rework<Spot>(next, path, (spot) => {
      const at = shift(move, placeOfSpot(spot));
      return rows[at[1]]?.[at[0]] ? [Array.isArray(spot) ? at : { ...(spot as object), at }] : [];
    });
  }
  if (!picture) return next;
  const [x, y, ...extent] = picture.area;
  const corner = shift(move, [x, y]).map((offset) => clamp(offset, -MAX_MAP_SIDE, MAX_MAP_SIDE));
  return put(next, ['map', 'picture', 'area'], [...corner, ...extent]);
}

function resizedChart(draft: Draft, move: Move): Draft {
  const { width, height, by } = move;
  const chart = draft.chart!;
  const moved = (place: Place): Place => written(move, xy(shift(move, place)));
  // A coast that ran off the field still does.
  const stretched = (value: number, was: number, is: number, offset: number): number =>
    value <= 0
      ? Math.min(value, value + offset)
      : value >= was
        ? Math.max(value - was + is, value + offset)
        : value + offset;
  const coastal = ([x, y]: Place): Place =>
    written(move, { x: stretched(x, chart.width, width, by.x), y: stretched(y, chart.height, height, by.y) });
  const shows = (places: readonly Place[]): boolean =>
    [width, height].every(
      (extent, axis) => places.some((at) => at[axis]! > 0) && places.some((at) => at[axis]! < extent),
    );
  const lists = {
    patches: chart.patches?.map((outline) => outline.map(coastal)).filter(shows),
    obstacles: chart.obstacles
      ?.map((one) => ({ ...one, outline: one.outline.map(moved) }))
      .filter(({ outline }) => shows(outline)),
    fog: chart.fog
      ?.map((bank) => ({ ...bank, at: moved(bank.at) }))
      .filter(({ at: [x, y], radius }) =>
        shows([
          [x - radius, y - radius],
          [x + radius, y + radius],
        ]),
      ),
  };
  return Object.entries({ width, height, ...lists }).reduce(
    (sofar, [key, value]) => put(sofar, ['chart', key], value),
    draft,
  );
}

/** The anchor's x and y are 0, 0.5 or 1. Ground that falls off is cut away; figures and objectives stop at the edge. */
export function resized(draft: Draft, { width, height }: FieldSize, anchor: Point): Draft {
  const before = sizeOf(draft);
  if (width === before.width && height === before.height) return draft;
  const by = { x: Math.trunc((width - before.width) * anchor.x), y: Math.trunc((height - before.height) * anchor.y) };
  const move = { width, height, by };
  const held = (place: Place): Place => {
    const [x, y] = shift(move, place);
    return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
  };
  const figure = (one: DraftFigure): DraftFigure[] => [
    { ...one, at: held(one.at), ...(one.patrol && { patrol: one.patrol.map(held) }) },
  ];
  const goal = (one: DraftGoal): DraftGoal[] => {
    const { at, area } = one;
    return [
      {
        ...one,
        ...(at && { at: held(at) }),
        ...(area && { area: croppedArea(move, area)[0] ?? [...held([area[0], area[1]]), 1, 1] }),
      },
    ];
  };
  return draft.sides.reduce(
    (sofar, _, seat) => rework(rework(sofar, ['sides', seat, 'figures'], figure), ['sides', seat, 'objectives'], goal),
    draft.chart ? resizedChart(draft, move) : resizedMap(draft, move),
  );
}
