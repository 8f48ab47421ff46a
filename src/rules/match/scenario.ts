import { z } from 'zod';
import { areaSchema, writtenSquareSchema } from '../board/map-schema.ts';

export const SCENARIO_FORMAT = 'enfilade-scenario';
export const SCENARIO_VERSION = 1;

export const idSchema = z
  .string()
  .regex(/^[a-zA-Z0-9][a-zA-Z0-9-]{0,39}$/, 'must be up to 40 letters, digits and hyphens');
export const nameSchema = z.string().trim().min(1).max(60);
const roundsSchema = z.int().min(1).max(200);

const objectiveSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('hold'),
    at: writtenSquareSchema,
    radius: z.int().min(0).max(25).default(3),
    points: roundsSchema.default(5),
  }),
  z.strictObject({
    type: z.literal('exit'),
    area: areaSchema,
    figure: idSchema.optional(),
    count: z.int().min(1).default(1),
  }),
  z.strictObject({ type: z.literal('hack'), at: writtenSquareSchema, points: roundsSchema.default(3) }),
  z.strictObject({ type: z.literal('defeat'), figure: idSchema }),
  z.strictObject({ type: z.literal('protect'), figure: idSchema }),
  z.strictObject({ type: z.literal('survive'), rounds: roundsSchema }),
]);

const roundLimitSchema = z.strictObject({ rounds: roundsSchema, winner: idSchema.nullable().default(null) });

/** The fields of a side in every system's scenarios. */
export const sideFields = {
  id: idSchema,
  name: nameSchema,
  briefing: z.string().max(2000).optional(),
  objectives: z.array(objectiveSchema).max(8).default([]),
};

type SideShape<Figure extends z.ZodType> = typeof sideFields & { figures: z.ZodArray<Figure> };

/** For a system whose sides have nothing of their own but their figures. */
export function sidesSchema<Figure extends z.ZodType>(
  figure: Figure,
  mostFigures = 100,
): z.ZodArray<z.ZodObject<SideShape<Figure>, z.core.$strict>> {
  return z
    .array(z.strictObject({ ...sideFields, figures: z.array(figure).min(1).max(mostFigures) }))
    .min(2)
    .max(4);
}

/** The fields of every system's scenarios. */
export const scenarioFields = {
  format: z.literal(SCENARIO_FORMAT),
  version: z.literal(SCENARIO_VERSION),
  id: idSchema,
  name: nameSchema,
  summary: z.string().max(200).default(''),
  briefing: z.string().max(2000).default(''),
  roundLimit: roundLimitSchema,
};

export type Objective = Readonly<z.output<typeof objectiveSchema>>;
export type RoundLimit = Readonly<z.output<typeof roundLimitSchema>>;

export interface ScenarioSide {
  readonly id: string;
  readonly name: string;
  /** For whoever plays this side alone, in place of the scenario's. */
  readonly briefing?: string;
  readonly objectives: readonly Objective[];
  readonly figures: readonly { readonly id: string; readonly name: string }[];
}

/** A scenario that has passed its system's schema. */
export interface Scenario {
  readonly id: string;
  readonly system: string;
  readonly name: string;
  readonly summary: string;
  readonly briefing: string;
  readonly sides: readonly ScenarioSide[];
  readonly roundLimit: RoundLimit;
  /** By the keys of its system's `optionalRules`. */
  readonly options?: Readonly<Record<string, boolean | number>>;
}
