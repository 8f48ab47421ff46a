// The IndexedDB database. A save is a small head, an opening and one entry for each step.
// An operation is one entry, which names the saves of its battles.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

const NAME = 'enfilade';
const VERSION = 2;
const STORES = ['heads', 'openings', 'steps', 'operations'] as const;

/** Values are unknown, because what comes back is trusted no more than a file. */
interface Schema extends DBSchema {
  heads: { key: string; value: unknown };
  openings: { key: string; value: unknown };
  steps: { key: [save: string, index: number]; value: unknown };
  operations: { key: string; value: unknown };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      for (const store of STORES) if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: disconnect,
  }));
}

/** All of the work is done, or none of it. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  let transaction: Transaction<Mode>;
  try {
    transaction = (await connect()).transaction(STORES, mode);
  } catch (error) {
    disconnect();
    throw error;
  }
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has already ended.
    }
    throw transaction.error ?? error;
  }
}

export function stepsOf(save: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([save, from], [save, Infinity]);
}

/** A clause for the player. */
export function whyStorageFailed(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'the browser’s storage is full';
  if (name === 'VersionError') return 'the saves in this browser are from a newer Enfilade';
  return 'the browser does not let the game use its storage';
}
