// The format of a file of lessons. docs/lessons.md describes it.
import { z } from 'zod';
import { writtenSquareSchema } from '../rules/board/map-schema.ts';
import { MAX_FACES } from '../rules/dice/notation.ts';
import { InputError, parseOrRefuse } from '../rules/input-error.ts';
import { idSchema, nameSchema } from '../rules/match/scenario.ts';
import { SYSTEMS } from '../rules/systems.ts';

const FORMAT = 'enfilade-lessons';
const VERSION = 1;
const WHAT = 'The lessons are not valid';

const fields = z.record(z.string(), z.unknown());
const text = z.string().trim().min(1).max(1000);
const commandSchema = z.looseObject({ type: z.string() });
const commands = z.array(commandSchema).default([]);
const systemSchema = z.enum(SYSTEMS.map(({ id }) => id));
const pinsSchema = z.record(z.string(), fields).default({});

/** A figure's id, or a square. */
const placeSchema = z.union([idSchema, writtenSquareSchema]);

const panelSchema = z.enum(['forecast', 'log', 'order', 'figure', 'commit', 'hand', 'telegraph', 'timeline', 'choice']);

const pointerSchema = z.union([
  z.strictObject({ at: placeSchema, label: nameSchema.optional() }),
  z.strictObject({ panel: panelSchema }),
  z.strictObject({ button: nameSchema }),
]);

const questionSchema = z.union([
  z.strictObject({ forecast: commandSchema }),
  z.strictObject({ measure: z.tuple([placeSchema, placeSchema]) }),
  z.strictObject({ odds: z.string(), keys: z.record(z.string(), z.string()).default({}) }),
]);

const scriptSchema = z.strictObject({
  do: commands,
  replies: commands,
  dice: z.array(z.int().min(1).max(MAX_FACES)).default([]),
  until: fields.optional(),
});

const puzzleSchema = z.strictObject({
  goal: fields,
  rounds: z.int().min(1).default(1),
  hint: text,
  solved: text,
  wrong: z.array(commandSchema).min(1),
});

const stepSchema = scriptSchema.extend({
  say: text,
  rules: z.array(z.string()).default([]),
  point: z.array(pointerSchema).default([]),
  look: placeSchema.optional(),
  ask: z.record(z.string(), questionSchema).default({}),
  holds: fields.default({}),
  puzzle: puzzleSchema.optional(),
});

/** Any other field goes into the scenario's side. */
const sideSchema = z.looseObject({
  figures: z.record(idSchema, z.union([z.tuple([z.number(), z.number()]), fields])),
  hand: z.array(z.string()).default([]),
});

const sceneSchema = z.strictObject({
  field: fields,
  own: sideSchema,
  enemy: sideSchema,
  pins: pinsSchema,
  before: scriptSchema.prefault({}),
  steps: z.array(stepSchema).min(1),
});

export type Script = z.output<typeof scriptSchema>;
export type Step = z.output<typeof stepSchema>;
export type Scene = z.output<typeof sceneSchema>;
export type Place = z.output<typeof placeSchema>;
export type Panel = z.output<typeof panelSchema>;
export type Pointer = z.output<typeof pointerSchema>;
export type Question = z.output<typeof questionSchema>;

/** Whether the learner has something to do, and not only to read. */
export function isTask(script: Script): boolean {
  return script.do.length > 0 || script.until !== undefined;
}

const lessonSchema = z
  .strictObject({
    id: idSchema,
    title: nameSchema,
    summary: text,
    minutes: z.int().min(1).max(30),
    scenes: z.array(sceneSchema).min(2),
  })
  .refine(
    ({ scenes }) =>
      scenes.every((scene, i) =>
        i === scenes.length - 1
          ? scene.steps.length === 1 && scene.steps[0]!.puzzle && isTask(scene.steps[0]!)
          : scene.steps.every(({ puzzle }) => !puzzle),
      ),
    'the last scene, and no other, must be one step with a puzzle and its solution',
  )
  .refine(
    ({ scenes }) => scenes.slice(0, -1).every(({ steps }) => !steps.slice(-1).some(isTask)),
    'a scene must end with a step to read, or the result of its last task would never be seen',
  );

const courseSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  system: z.union([systemSchema, z.literal('board')]),
  playedIn: systemSchema,
  cast: z.record(idSchema, fields),
  pins: pinsSchema,
  lessons: z.array(lessonSchema).min(1),
});

type Course = z.output<typeof courseSchema>;
export type Lesson = z.output<typeof lessonSchema> & { readonly course: Omit<Course, 'lessons'> };

/** Checks a file of lessons, and fills in its defaults. Throws an InputError that names the field. */
export function readLessons(written: unknown): Lesson[] {
  const { version } = parseOrRefuse(z.object({ format: z.literal(FORMAT), version: z.int().min(1) }), written, WHAT);
  if (version > VERSION)
    throw new InputError(`The lessons have version ${version}, but this Enfilade reads up to ${VERSION}. Update it.`);
  const { lessons, ...course } = parseOrRefuse(courseSchema, written, WHAT);
  return lessons.map((lesson) => Object.assign(lesson, { course }));
}
