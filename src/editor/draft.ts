// A draft is a scenario file as it is written. It may break any rule, as long as it has the shape that can be drawn.
import { z } from 'zod';
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import { MAP_THEMES, MAX_MAP_SIDE, SCENERY_KINDS } from '../rules/board/grid-map.ts';
import { rowFault } from '../rules/board/map-schema.ts';
import { systemOfScenario } from '../rules/check-scenario.ts';
import { parseOrRefuse } from '../rules/input-error.ts';

/** Far enough off any field to be a fault, and near enough to be drawn. */
const FARTHEST = 2 * MAX_MAP_SIDE;

const number = z.number().min(-FARTHEST).max(FARTHEST);
const whole = number.int();
const place = z.tuple([number, number]).readonly();
const square = z.tuple([whole, whole]).readonly();
const line = z.tuple([number, number, number, number]).readonly();
const area = z.tuple([whole, whole, whole.min(1), whole.min(1)]).readonly();
const outline = z.array(place).min(3).readonly();

function listOf<Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodReadonly<z.ZodArray<Item>>> {
  return z.array(item).readonly().optional();
}

const terrain = z
  .array(z.string().min(1))
  .min(1)
  .max(MAX_MAP_SIDE)
  .superRefine((rows, context) =>
    rows.forEach((row, y) => {
      const message = rowFault(row, rows[0]!.length);
      if (message) context.addIssue({ code: 'custom', path: [y], message });
    }),
  );

const mapShape = z.looseObject({
  terrain: terrain.readonly(),
  walls: listOf(line),
  doors: listOf(line),
  gates: listOf(line),
  openings: listOf(line),
  dark: z.boolean().optional(),
  lamps: listOf(z.looseObject({ at: square, radius: whole.min(0) })),
  scenery: listOf(z.looseObject({ kind: z.enum(SCENERY_KINDS), area, text: z.string().optional() })),
  theme: z.enum(MAP_THEMES).optional(),
  picture: z.looseObject({ area: line }).optional(),
  heights: listOf(z.looseObject({ area, metres: z.number() })),
  stairs: listOf(area),
  hazards: listOf(z.looseObject({ kind: z.enum(['fire', 'rail']), area })),
});

const chartShape = z.looseObject({
  width: whole.min(1),
  height: whole.min(1),
  ground: z.enum(['water', 'land']),
  patches: listOf(outline),
  obstacles: listOf(z.looseObject({ kind: z.enum(['island', 'rock', 'building']), outline })),
  fog: listOf(z.looseObject({ at: place, radius: number.positive() })),
});

const figureShape = z.looseObject({ id: z.string(), name: z.string(), at: place, patrol: listOf(square) });

const goalShape = z.looseObject({
  type: z.enum(['hold', 'hack', 'exit', 'defeat', 'protect', 'survive']),
  at: square.optional(),
  area: area.optional(),
  radius: whole.min(0).optional(),
  figure: z.string().optional(),
});

const sideShape = z.looseObject({
  id: z.string(),
  name: z.string(),
  briefing: z.string().optional(),
  figures: z.array(figureShape).readonly(),
  objectives: listOf(goalShape),
  mines: listOf(square),
  units: listOf(z.looseObject({ id: z.string(), name: z.string() })),
});

const draftShape = z
  .looseObject({
    id: z.string(),
    system: z.string(),
    name: z.string(),
    summary: z.string().optional(),
    briefing: z.string().optional(),
    roundLimit: z.looseObject({ rounds: z.number(), winner: z.string().nullish() }).optional(),
    map: mapShape.optional(),
    chart: chartShape.optional(),
    levers: listOf(z.looseObject({ at: square, gates: z.array(z.int()).readonly() })),
    valves: listOf(z.looseObject({ at: square, facing: z.string() })),
    opening: z.looseObject({ type: z.string(), side: z.string() }).optional(),
    options: z.looseObject({}).optional(),
    sides: z.array(sideShape).max(4).readonly(),
  })
  .refine(({ map, chart }) => !map !== !chart, 'it needs either a map or a chart');

export type Draft = Readonly<z.output<typeof draftShape>>;
export type DraftMap = Readonly<z.output<typeof mapShape>>;
export type DraftChart = Readonly<z.output<typeof chartShape>>;
export type DraftSide = Readonly<z.output<typeof sideShape>>;
export type DraftFigure = Readonly<z.output<typeof figureShape>>;
export type DraftGoal = Readonly<z.output<typeof goalShape>>;

/** The same object, so that nothing in it is lost or reordered. Throws an InputError if it cannot be drawn. */
export function asDraft(file: unknown): Draft {
  systemOfScenario(file);
  parseOrRefuse(draftShape, file, 'The scenario cannot be edited');
  return file as Draft & ScenarioFile;
}
