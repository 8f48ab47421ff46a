// The drafts' IndexedDB database. The menu loads this, so it must not import the rules.
import { type IDBPDatabase, openDB } from 'idb';

const NAME = 'enfilade-drafts';
export const STORE = 'drafts';

export async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(NAME, 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export async function hasStoredDrafts(): Promise<boolean> {
  return (await withDatabase((database) => database.count(STORE))) > 0;
}
