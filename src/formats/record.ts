// The one format of saves, replays and links. docs/records.md describes it.
import { z } from 'zod';
import { MAX_MAP_SIDE } from '../rules/board/grid-map.ts';
import type { Rolled } from '../rules/dice/dice-cup.ts';
import type { Command, GameEvent, SideId, State } from '../rules/match/table.ts';
import type { ScenarioFile } from './built-in-scenarios.ts';

export const RECORD_FORMAT = 'enfilade-record';
export const RECORD_VERSION = 1;
export const LONGEST_TITLE = 80;
export const LONGEST_SEED = 1000;
export const LONGEST_REMARK = 240;

/** Each is far above any real battle. */
export const LIMITS = {
  megabytes: 32,
  nesting: 32,
  commands: 50_000,
  values: 4_000_000,
  /** In one state, in one step, or in all that comes before the steps. */
  valuesInPart: 200_000,
  keys: 1000,
  figures: 400,
  /** Values copied in following all the patches and snapshots. */
  copying: 50_000_000,
} as const;

/** JSON Patch, with no operations but these three. */
export type Patch = readonly (
  { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string }
)[];

/** Why a computer player gave a command. */
export interface Remark {
  /** Absent if it speaks of the whole side. */
  readonly figure?: string;
  /** It follows the figure's name. Only ever shown as text. */
  readonly text: string;
  /** The sides that may hear it. */
  readonly to: readonly SideId[];
}

export interface RecordedStep {
  /** Who gave the command; null for the start of a practice battle. */
  readonly side: SideId | null;
  readonly command: Command;
  /** A person chose it there and then. */
  readonly asked?: true;
  /** It was shown together with the step before it. */
  readonly joined?: true;
  readonly remark?: Remark;
  readonly events: readonly GameEvent[];
  /** Present if chance had a say, and empty if that was only a shuffle or a blind pick. */
  readonly dice?: readonly Rolled[];
  /** From the state before. */
  readonly patch: Patch;
  /** The same state again, from the opening state, so that seeking need not start there. */
  readonly snapshot?: Patch;
}

/** All of a record that is settled before its first command. */
export interface RecordHead {
  readonly title: string;
  readonly scenario: ScenarioFile;
  readonly seed: string;
  /** For each side: `person`, or a level of the computer. */
  readonly players: readonly string[];
  readonly names: readonly string[];
  readonly opening: { readonly state: State; readonly events: readonly GameEvent[]; readonly dice: readonly Rolled[] };
}

export interface BattleRecord extends RecordHead {
  readonly steps: readonly RecordedStep[];
}

const text = (longest: number): z.ZodString => z.string().max(longest);
const sideId = text(40);
const pointer = text(1000).regex(/^(?![\s\S]*\/__proto__(\/|$))\//, 'is not a place in a state');

const patchSchema = z.array(
  z.discriminatedUnion('op', [
    z.strictObject({ op: z.enum(['add', 'replace']), path: pointer, value: z.unknown() }),
    z.strictObject({ op: z.literal('remove'), path: pointer }),
  ]),
);
const eventsSchema = z.array(
  z.looseObject({ type: text(40), rule: text(80), secret: z.strictObject({ to: z.array(sideId) }).optional() }),
);
const diceSchema = z.array(
  z.tuple([z.int().min(1).max(100_000), z.int().min(1)]).refine(([faces, face]) => face <= faces, 'has no such face'),
);

/** The part of a state that every system has. */
export const commonStateSchema = z.looseObject({
  version: z.literal(1),
  system: text(40),
  sides: z
    .array(
      z.looseObject({
        id: sideId,
        name: text(60),
        objectives: z.array(z.looseObject({ type: text(40) })).max(100),
        score: z.int(),
        out: z.boolean(),
      }),
    )
    .min(2)
    .max(4),
  round: z.int().min(1),
  roundLimit: z.looseObject({ rounds: z.int().min(1).max(10_000) }),
  outcome: z.looseObject({ winner: sideId.nullable(), reason: z.string(), cause: text(40) }).nullable(),
  practice: z.boolean(),
  rng: z.looseObject({
    c: z.number(),
    s0: z.number(),
    s1: z.number(),
    s2: z.number(),
    loaded: z.array(z.int()).max(1000),
  }),
  // What a system has of these sets the cost of drawing it.
  figures: z.array(z.unknown()).max(LIMITS.figures).optional(),
  map: z.looseObject({ terrain: z.array(text(MAX_MAP_SIDE)).max(MAX_MAP_SIDE) }).optional(),
  chart: z
    .looseObject({ width: z.int().min(1).max(MAX_MAP_SIDE), height: z.int().min(1).max(MAX_MAP_SIDE) })
    .optional(),
});

export const stepSchema = z.strictObject({
  side: sideId.nullable(),
  command: z.looseObject({ type: text(40) }),
  asked: z.literal(true).optional(),
  joined: z.literal(true).optional(),
  remark: z
    .strictObject({ figure: text(100).optional(), text: text(LONGEST_REMARK), to: z.array(sideId).max(4) })
    .optional(),
  events: eventsSchema,
  dice: diceSchema.optional(),
  patch: patchSchema,
  snapshot: patchSchema.optional(),
});

export const recordFileSchema = z.strictObject({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  title: text(LONGEST_TITLE),
  scenario: z.looseObject({ id: text(40), system: text(40), name: text(200) }),
  seed: text(LONGEST_SEED),
  players: z.array(text(40)).min(2).max(4),
  names: z.array(text(60)).max(4),
  opening: z.strictObject({ state: commonStateSchema, events: eventsSchema, dice: diceSchema }),
  steps: z.array(stepSchema).max(LIMITS.commands),
  checksum: z.string().regex(/^[0-9a-f]{8}$/),
});
