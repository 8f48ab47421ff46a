// How far an operation has come. It is plain JSON, and holds its own copy of the operation.
import { z } from 'zod';
import { AI_LEVELS, DEFAULT_LEVEL } from '../ai/levels.ts';
import { parseOrRefuse, refuseNewer, versionIn } from '../rules/input-error.ts';
import { type Fault, faultAt, refusing } from '../rules/match/scenario-faults.ts';
import { idSchema } from '../rules/match/scenario.ts';
import type { Soldier } from './carrier.ts';
import { carrierOf } from './carriers/registry.ts';
import {
  checkOperation,
  type Operation,
  rollOf,
  type Site,
  siteOf,
  soldierFaults,
  soldierSchema,
} from './operation.ts';

const PROGRESS_VERSION = 1;
export const MOST_ATTEMPTS = 500;

const levelSchema = z.enum(AI_LEVELS);
/** `fell` names the battle in which it died. */
const partySchema = z.array(z.strictObject({ soldier: soldierSchema, fell: idSchema.optional() })).max(200);
const healingSchema = z.array(z.looseObject({ type: z.string(), rule: z.string() })).max(400);

const attemptSchema = z.strictObject({
  battle: idSchema,
  level: levelSchema,
  /** `undone` is a victory that the player has gone back on. */
  result: z.enum(['won', 'lost', 'undone']),
  reason: z.string().max(2000),
  round: z.int().min(1),
  /** The party as it went in, the healing that it had had, and the party as it came out. */
  before: partySchema,
  healing: healingSchema,
  after: partySchema,
});

const courseSchema = z.strictObject({
  version: z.literal(PROGRESS_VERSION),
  seed: z.string().max(200),
  /** The opponent's level in the battle under way, or else in the last. */
  level: levelSchema,
  party: partySchema,
  /** The events of all healing since the last victory. */
  healing: healingSchema,
  attempts: z.array(attemptSchema).max(MOST_ATTEMPTS),
  underWay: idSchema.nullable(),
  calledOff: z.boolean(),
});

export type Member = z.output<typeof partySchema>[number];
type Attempt = z.output<typeof attemptSchema>;
export type Progress = z.output<typeof courseSchema> & { readonly operation: Operation };

export function beginOperation(operation: Operation, seed: string): Progress {
  return {
    version: PROGRESS_VERSION,
    operation,
    seed,
    level: DEFAULT_LEVEL,
    party: operation.party.map((soldier) => ({ soldier })),
    healing: [],
    attempts: [],
    underWay: null,
    calledOff: false,
  };
}

export function victoriesOf({ attempts }: Progress): Attempt[] {
  return attempts.filter(({ result }) => result === 'won');
}

/** Where the party can go from where it stands. */
export function roadsOf(progress: Progress): Site[] {
  const { operation } = progress;
  const last = victoriesOf(progress).at(-1);
  return (last ? siteOf(operation, last.battle).next : operation.first).map((id) => siteOf(operation, id));
}

/** The attempt that explains where the party stands. A defeat further on is old news to one that has since gone back. */
export function latestNewsOf(progress: Progress): Attempt | undefined {
  const latest = progress.attempts.at(-1);
  const repulsed = latest?.result === 'lost' && roadsOf(progress).some(({ battle }) => battle === latest.battle);
  return repulsed ? latest : victoriesOf(progress).at(-1);
}

/** Null while it goes on. */
export function endingOf(progress: Progress): 'won' | 'lost' | null {
  if (roadsOf(progress).length === 0) return 'won';
  return progress.calledOff ? 'lost' : null;
}

export function livingIn(party: readonly Member[]): Soldier[] {
  return party.filter(({ fell }) => !fell).map(({ soldier }) => soldier);
}

/** Those who have yet to take their step of healing. */
export function patientsOf(progress: Progress): Soldier[] {
  const { healing } = carrierOf(progress.operation);
  return endingOf(progress) ? [] : livingIn(progress.party).filter((soldier) => healing?.awaits(soldier));
}

function faultsOf(progress: Progress): Fault[] {
  const { operation, attempts, underWay } = progress;
  const roll = rollOf(operation);
  const unknown = (id: string | null | undefined): string | false =>
    Boolean(id) && !operation.sites.some(({ battle }) => battle === id) && `the operation has no battle "${id}"`;
  const partyFaults = (party: readonly Member[], ...path: PropertyKey[]): Fault[] =>
    party.flatMap(({ soldier, fell }, i) => [
      ...faultAt(
        [...path, i],
        unknown(fell) || (!roll.some(({ id }) => id === soldier.id) && 'is not in the operation'),
      ),
      ...soldierFaults(operation, soldier, [...path, i]),
    ]);
  const healingFaults = (events: Progress['healing'], ...path: PropertyKey[]): Fault[] =>
    events.flatMap((event, i) =>
      faultAt(
        [...path, i],
        !carrierOf(operation).healing?.eventSchema.safeParse(event).success && 'is not a step of healing',
      ),
    );
  return [
    ...faultAt(['underWay'], unknown(underWay)),
    ...partyFaults(progress.party, 'party'),
    ...healingFaults(progress.healing, 'healing'),
    ...attempts.flatMap(({ battle, before, healing, after }, i) => [
      ...faultAt(['attempts', i, 'battle'], unknown(battle)),
      ...partyFaults(before, 'attempts', i, 'before'),
      ...healingFaults(healing, 'attempts', i, 'healing'),
      ...partyFaults(after, 'attempts', i, 'after'),
    ]),
  ];
}

/** Throws an InputError that names the field. */
export function checkProgress(written: unknown): Progress {
  refuseNewer('The saved operation', versionIn(written), PROGRESS_VERSION);
  const { operation: copy, ...course } = Object(written) as Record<string, unknown>;
  const operation = checkOperation(copy);
  const schema = courseSchema
    .transform((checked): Progress => ({ ...checked, operation }))
    .transform(refusing(faultsOf));
  return parseOrRefuse(schema, course, 'The saved operation is not valid');
}
