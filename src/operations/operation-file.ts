// A saved operation as a file: its progress, and the record of each battle.
import { z } from 'zod';
import { decodeText } from '../formats/decode-text.ts';
import { checksumOf, readRecord, writeRecord } from '../formats/record-file.ts';
import { type BattleRecord, LONGEST_TITLE } from '../formats/record.ts';
import { InputError, parseOrRefuse, refuseNewer, versionIn } from '../rules/input-error.ts';
import { checkOperation, OPERATION_FORMAT } from './operation.ts';
import { beginOperation, checkProgress, MOST_ATTEMPTS, type Progress } from './progress.ts';

const FORMAT = 'enfilade-saved-operation';
const VERSION = 1;

export interface WholeOperation {
  readonly title: string;
  readonly progress: Progress;
  /** One for each attempt, and then one for a battle that is under way. */
  readonly records: readonly BattleRecord[];
}

const fileSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  title: z.string().max(LONGEST_TITLE),
  progress: z.unknown(),
  records: z.array(z.looseObject({})).max(MOST_ATTEMPTS),
  checksum: z.string(),
});

export function writeOperation({ title, progress, records }: WholeOperation): string {
  const files = records.map((record): unknown => JSON.parse(writeRecord(record)));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    title,
    progress,
    records: files,
    checksum: checksumOf(progress),
  });
}

function parse(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The operation is damaged or cut short: ${(error as Error).message}`);
  }
}

function recordOf(file: object, battle: string, index: number): BattleRecord {
  try {
    const record = readRecord(new TextEncoder().encode(JSON.stringify(file)));
    if (record.scenario.id !== battle) throw new InputError(`It is not the record of "${battle}".`);
    return record;
  } catch (error) {
    throw new InputError(`Battle ${index + 1} of the saved operation cannot be read. ${(error as Error).message}`);
  }
}

/** An operation that is not a saved one begins, with that seed. Throws an InputError that names the cause. */
export function readOperation(bytes: Uint8Array, seed: string): WholeOperation {
  const written = parse(bytes);
  if ((Object(written) as { format?: unknown }).format === OPERATION_FORMAT)
    return { title: '', progress: beginOperation(checkOperation(written), seed), records: [] };
  refuseNewer('The saved operation', versionIn(written), VERSION);
  const file = parseOrRefuse(fileSchema, written, 'The saved operation is not valid');
  const progress = checkProgress(file.progress);
  if (file.checksum !== checksumOf(file.progress as object))
    throw new InputError('The saved operation has been edited or damaged: its checksum does not match.');
  const battles = [...progress.attempts.map(({ battle }) => battle), ...(progress.underWay ? [progress.underWay] : [])];
  if (file.records.length !== battles.length)
    throw new InputError(`The saved operation has ${battles.length} battles, but ${file.records.length} records.`);
  return { title: file.title, progress, records: file.records.map((record, i) => recordOf(record, battles[i]!, i)) };
}
