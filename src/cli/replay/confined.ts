// A record brings its own creatures and weapons, and a forged one could keep the rules busy for ever.
import { Tinypool } from 'tinypool';
import type { BattleRecord } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import type { Verdict } from './re-run.ts';

const MOST_SECONDS = 60;
const MOST_MEGABYTES = 768;

/** Re-runs a record in a thread whose time and memory are limited. */
export async function reRunConfined(record: BattleRecord): Promise<Verdict> {
  const pool = new Tinypool({
    filename: new URL('re-run.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  });
  const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
  try {
    return (await pool.run(record, { signal })) as Verdict;
  } catch (error) {
    if (!signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    const limit = signal.aborted ? `${MOST_SECONDS} seconds` : `${MOST_MEGABYTES} MB of memory`;
    throw new InputError(`Re-running this record takes more than the limit of ${limit}.`);
  } finally {
    await pool.destroy();
  }
}
