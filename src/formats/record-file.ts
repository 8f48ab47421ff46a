// A record as a file. Nothing that is read here is trusted.
import type { z } from 'zod';
import { hashOf } from '../rules/hash.ts';
import { describeFaults, InputError, refuseNewer } from '../rules/input-error.ts';
import { SCENARIO_FORMAT } from '../rules/match/scenario.ts';
import { systemById } from '../rules/systems.ts';
import { decodeText } from './decode-text.ts';
import { checkedSize, checkStates } from './record-states.ts';
import { type BattleRecord, LIMITS, RECORD_FORMAT, RECORD_VERSION, recordFileSchema, stepSchema } from './record.ts';

export const LARGEST_RECORD = LIMITS.megabytes * 2 ** 20;
const LONGEST_CAUSE = 400;
const PROPER_END = /"checksum":\s*"\w+"\s*}\s*$/;

function byKey(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** FNV-1a over the JSON with its keys sorted, so that only its meaning counts. It finds accidents, not forgeries. */
export function checksumOf(content: object): string {
  return hashOf(JSON.stringify(content, byKey)).toString(16).padStart(8, '0');
}

export function writeRecord({ title, scenario, seed, players, names, opening, steps }: BattleRecord): string {
  const content = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    title,
    scenario,
    seed,
    players,
    names,
    opening,
    steps,
  };
  return JSON.stringify({ ...content, checksum: checksumOf(content) });
}

/** Refuses a size before anything is read or unpacked. */
export function checkRecordSize(bytes: number): void {
  if (bytes > LARGEST_RECORD) throw new InputError(`The record is too large; the limit is ${LIMITS.megabytes} MB.`);
}

/** How many brackets are still open at the end. Refuses deep nesting and a glut of values before any parser meets them. */
function bracketsLeftOpen(json: string): number {
  let [depth, values, quoted] = [0, 0, false];
  for (let i = 0; i < json.length; i++) {
    const letter = json[i];
    if (letter === '\\') i++;
    else if (letter === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (letter === ',') values++;
    else if (letter === '}' || letter === ']') depth--;
    else if (letter === '{' || letter === '[') {
      values++;
      if (++depth > LIMITS.nesting)
        throw new InputError(`The record is nested too deeply; the limit is ${LIMITS.nesting} levels.`);
    }
  }
  if (values > LIMITS.values) throw new InputError(`The record holds too many values; the limit is ${LIMITS.values}.`);
  return depth;
}

function parse(json: string): Record<string, unknown> {
  if (json.trim() === '') throw new InputError('The file is empty.');
  if (!json.trimStart().startsWith('{'))
    throw new InputError('This is not an Enfilade record: it is not a JSON object.');
  if (bracketsLeftOpen(json) > 0 && !PROPER_END.test(json.slice(-100)))
    throw new InputError('The record is cut short: its end is missing.');
  try {
    return JSON.parse(json) as Record<string, unknown>;
  } catch (error) {
    throw new InputError(`The record is damaged: ${(error as Error).message}`);
  }
}

function checkHeader({ format, version, steps }: Record<string, unknown>): void {
  if (format === SCENARIO_FORMAT) throw new InputError('This is a scenario, not the record of a battle.');
  if (format !== RECORD_FORMAT)
    throw new InputError(`This is not an Enfilade record: its "format" is not "${RECORD_FORMAT}".`);
  refuseNewer('The record', version, RECORD_VERSION);
  if (Array.isArray(steps) && steps.length > LIMITS.commands)
    throw new InputError(`The record has ${steps.length} commands; the limit is ${LIMITS.commands}.`);
}

/** A schema lists every fault that it finds, so it is given one part of limited size at a time. */
function checkPart(schema: z.ZodType, part: unknown, where: string): void {
  try {
    checkedSize(part);
    const { error } = schema.safeParse(part);
    if (error) throw new InputError(describeFaults(error));
  } catch (error) {
    throw new InputError(`The record is not valid${where}: ${(error as Error).message.slice(0, LONGEST_CAUSE)}`);
  }
}

function checkShape(file: Record<string, unknown>): void {
  const { steps } = file;
  checkPart(recordFileSchema, Array.isArray(steps) ? { ...file, steps: [] } : file, '');
  (steps as unknown[]).forEach((step, i) => checkPart(stepSchema, step, ` at command ${i + 1}`));
}

/** Throws an InputError that names the cause. */
export function readRecord(bytes: Uint8Array): BattleRecord {
  checkRecordSize(bytes.length);
  const file = parse(decodeText(bytes));
  checkHeader(file);
  checkShape(file);
  const { checksum, ...content } = file;
  if (checksum !== checksumOf(content))
    throw new InputError('The record has been edited or damaged: its checksum does not match.');
  const { format: _format, version: _version, ...rest } = content;
  const record = rest as unknown as BattleRecord;
  const { system, sides } = record.opening.state;
  systemById(system);
  if (record.scenario.system !== system || record.players.length !== sides.length)
    throw new InputError('The record is damaged: its scenario and players do not fit its opening state.');
  checkStates(record);
  return record;
}
