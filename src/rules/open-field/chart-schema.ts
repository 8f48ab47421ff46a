import { z } from 'zod';
import type { Point } from '../board/square.ts';
import { type Chart, LENGTH } from './chart.ts';

export const SHORTEST_SIDE = 12;
export const LONGEST_SIDE = 128;
export const MOST_CORNERS = 64;
/** How far an outline may run off the field. */
export const MARGIN = 10;

const coordinate = z
  .number()
  .min(-MARGIN)
  .max(LONGEST_SIDE + MARGIN);
// Adding 0 turns −0, which JSON would not keep, into 0.
const hundredths = (lengths: number): number => Math.round(lengths * LENGTH) + 0;

/** A place as files hold it: [x, y] in ruler lengths. */
export const placeSchema = z
  .tuple([coordinate, coordinate])
  .transform(([x, y]): Point => ({ x: hundredths(x), y: hundredths(y) }));

const outlineSchema = z.array(placeSchema).min(3).max(MOST_CORNERS);

export const chartSchema: z.ZodType<Chart> = z.strictObject({
  width: z.int().min(SHORTEST_SIDE).max(LONGEST_SIDE),
  height: z.int().min(SHORTEST_SIDE).max(LONGEST_SIDE),
  ground: z.enum(['water', 'land']),
  patches: z.array(outlineSchema).max(50).default([]),
  obstacles: z
    .array(z.strictObject({ kind: z.enum(['island', 'rock', 'building']), outline: outlineSchema }))
    .max(200)
    .default([]),
  fog: z
    .array(z.strictObject({ at: placeSchema, radius: z.number().min(0.5).max(20).transform(hundredths) }))
    .max(50)
    .default([]),
});
