// A draft's map or chart, in the form that the rules and the board take, whatever its faults.
import { type GridMap, mapSize } from '../rules/board/grid-map.ts';
import { pictureSchema } from '../rules/board/picture.ts';
import type { Point, Square } from '../rules/board/square.ts';
import type { FieldSize } from '../rules/match/scenario-faults.ts';
import { perObject } from '../rules/memo.ts';
import { type Chart, LENGTH } from '../rules/open-field/chart.ts';
import type { Place } from '../sandbox/scene.ts';
import type { Draft, DraftChart, DraftMap } from './draft.ts';

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Adding 0 turns −0, which JSON would not keep, into 0. */
export function rounded(value: number, parts = 1): number {
  return Math.round(value * parts) / parts + 0;
}

export function sizeOf({ map, chart }: Draft): FieldSize {
  return chart ?? mapSize(map!);
}

export function xy([x, y]: Place): Point {
  return { x, y };
}

/** The nearest square of the field. */
export function squareAt(draft: Draft, { x, y }: Point): Square {
  const { width, height } = sizeOf(draft);
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

/** The nearest place on the field, as its file would write it. */
export function placeAt(draft: Draft, point: Point, parts = 10): Place {
  const { chart } = draft;
  if (chart) return [rounded(clamp(point.x, 0, chart.width), parts), rounded(clamp(point.y, 0, chart.height), parts)];
  const { x, y } = squareAt(draft, point);
  return [x, y];
}

export function pointOf(draft: Draft, [x, y]: Place): Point {
  return draft.chart ? { x, y } : { x: x + 0.5, y: y + 0.5 };
}

const pictureOf = perObject((written: object) => pictureSchema.safeParse(written));

export const gridMapOf = perObject((map: DraftMap): GridMap => {
  const { walls = [], doors = [], gates = [], openings = [], dark = false, lamps = [], scenery = [], picture } = map;
  return {
    ...map,
    walls,
    doors,
    gates,
    openings,
    dark,
    scenery,
    lamps: lamps.map(({ at, radius }) => ({ at: xy(at), radius })),
    picture: picture && pictureOf(picture).data,
  };
});

export const chartOf = perObject(
  ({ width, height, ground, patches = [], obstacles = [], fog = [] }: DraftChart): Chart => {
    const fine = ([x, y]: Place): Point => ({ x: rounded(x * LENGTH), y: rounded(y * LENGTH) });
    return {
      width,
      height,
      ground,
      patches: patches.map((outline) => outline.map(fine)),
      obstacles: obstacles.map(({ kind, outline }) => ({ kind, outline: outline.map(fine) })),
      fog: fog.map(({ at, radius }) => ({ at: fine(at), radius: rounded(radius * LENGTH) })),
    };
  },
);
