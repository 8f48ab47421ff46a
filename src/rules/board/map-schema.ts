import { z } from 'zod';
import { type GridMap, MAP_THEMES, mapSize, MAX_MAP_SIDE, SCENERY_KINDS, WIDEST_LAMP } from './grid-map.ts';
import { pictureSchema } from './picture.ts';
import type { Square } from './square.ts';
import { isTerrainLetter, TERRAIN } from './terrain.ts';

const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);
const extent = z.int().min(1).max(MAX_MAP_SIDE);
const position = z.number().min(0).max(MAX_MAP_SIDE);

/** A square as commands and states hold it. */
export const squareSchema = z.strictObject({ x: coordinate, y: coordinate });

/** A square as files hold it: [x, y]. */
export const writtenSquareSchema = z.tuple([coordinate, coordinate]).transform(([x, y]): Square => ({ x, y }));

export const areaSchema = z.tuple([coordinate, coordinate, extent, extent]);

const segmentsSchema = z
  .array(
    z
      .tuple([position, position, position, position])
      .refine(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2, 'has no length'),
  )
  .default([]);

/** Why this is not a row of a map whose first row has the given width, or null if it is one. */
export function rowFault(row: string, width: number): string | null {
  if (row.length > MAX_MAP_SIDE) return `has ${row.length} squares; the limit is ${MAX_MAP_SIDE}`;
  const letters = Array.from(row);
  const odd = letters.findIndex((letter) => !isTerrainLetter(letter));
  if (odd >= 0) return `${JSON.stringify(letters[odd])} at x = ${odd} is not one of ${Object.keys(TERRAIN).join(' ')}`;
  return row.length === width ? null : `has ${row.length} squares, but the first row has ${width}`;
}

const mapFields = {
  terrain: z.array(z.string().min(1)).min(1).max(MAX_MAP_SIDE),
  walls: segmentsSchema,
  doors: segmentsSchema,
  gates: segmentsSchema,
  openings: segmentsSchema,
  dark: z.boolean().default(false),
  lamps: z.array(z.strictObject({ at: writtenSquareSchema, radius: z.int().min(1).max(WIDEST_LAMP) })).default([]),
  scenery: z
    .array(z.strictObject({ kind: z.enum(SCENERY_KINDS), area: areaSchema, text: z.string().max(24).optional() }))
    .default([]),
  theme: z.enum(MAP_THEMES).optional(),
  picture: pictureSchema.optional(),
};

function checked(map: GridMap, context: z.RefinementCtx): GridMap {
  const { width, height } = mapSize(map);
  const refuse = (path: PropertyKey[], message: string | null): void => {
    if (message) context.addIssue({ code: 'custom', path, message });
  };
  const offMap = (x: number, y: number): string | null =>
    x > width || y > height ? `reaches outside the ${width} × ${height} map` : null;
  map.terrain.forEach((row, y) => refuse(['terrain', y], rowFault(row, width)));
  for (const kind of ['walls', 'doors', 'gates', 'openings'] as const) {
    map[kind].forEach(([x1, y1, x2, y2], i) => refuse([kind, i], offMap(Math.max(x1, x2), Math.max(y1, y2))));
  }
  map.lamps.forEach(({ at }, i) => refuse(['lamps', i, 'at'], offMap(at.x + 1, at.y + 1)));
  for (const kind of ['scenery', 'heights', 'hazards'] as const) {
    map[kind]?.forEach(({ area: [x, y, w, h] }, i) => refuse([kind, i, 'area'], offMap(x + w, y + h)));
  }
  map.stairs?.forEach(([x, y, w, h], i) => refuse(['stairs', i], offMap(x + w, y + h)));
  return map;
}

export const mapSchema = z.strictObject(mapFields).transform(checked);

const MOST_AREAS = 200;

/** For a system with rules for falling, burning and shock. */
export const perilousMapSchema = z
  .strictObject({
    ...mapFields,
    heights: z
      .array(z.strictObject({ area: areaSchema, metres: z.int().min(0).max(500) }))
      .max(MOST_AREAS)
      .default([]),
    stairs: z.array(areaSchema).max(MOST_AREAS).default([]),
    hazards: z
      .array(z.strictObject({ kind: z.enum(['fire', 'rail']), area: areaSchema }))
      .max(MOST_AREAS)
      .default([]),
  })
  .transform(checked);
