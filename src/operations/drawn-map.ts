// The map of a region or of an area. No rule reads it.
import { z } from 'zod';
import { nameSchema } from '../rules/match/scenario.ts';

export const MAP_WIDTH = 160;
export const MAP_HEIGHT = 100;
/** A shape may run this far off the sheet. */
const MARGIN = 40;

export const spotSchema = z.tuple([z.number().min(0).max(MAP_WIDTH), z.number().min(0).max(MAP_HEIGHT)]);
const pointSchema = z.tuple([
  z
    .number()
    .min(-MARGIN)
    .max(MAP_WIDTH + MARGIN),
  z
    .number()
    .min(-MARGIN)
    .max(MAP_HEIGHT + MARGIN),
]);

const groundSchema = z.strictObject({
  kind: z.enum(['water', 'hills', 'mountains', 'forest', 'marsh', 'fields', 'town']),
  outline: z.array(pointSchema).min(3).max(24),
});
const lineSchema = z.strictObject({
  kind: z.enum(['river', 'road', 'rail', 'front']),
  points: z.array(pointSchema).min(2).max(24),
});
const labelSchema = z.strictObject({ kind: z.enum(['land', 'water', 'town']), text: nameSchema, at: spotSchema });

export const drawnMapSchema = z.strictObject({
  style: z.enum(['country', 'city']),
  /** From edge to edge, west to east. */
  kilometres: z.number().min(1).max(10_000),
  ground: z.array(groundSchema).max(40),
  lines: z.array(lineSchema).max(30),
  labels: z.array(labelSchema).max(30),
});

export type DrawnMap = z.output<typeof drawnMapSchema>;
export type Spot = z.output<typeof spotSchema>;
