// Drafts in IndexedDB. A write names the revision that it follows, so that one tab never writes over another's work.
import { z } from 'zod';
import { InputError, parseOrRefuse, refuseNewer } from '../rules/input-error.ts';
import { STORE, withDatabase } from './draft-database.ts';
import { asDraft, type Draft } from './draft.ts';

const VERSION = 1;

const headerSchema = z.object({ version: z.int().min(1) });
const entrySchema = z.object({ revision: z.string(), savedAt: z.number(), file: z.unknown() });

interface Stamp {
  readonly id: string;
  readonly revision: string;
}

export interface StoredDraft extends Stamp {
  readonly savedAt: number;
  readonly file: Draft;
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

function read(id: string, entry: unknown): StoredDraft {
  const { version } = parseOrRefuse(headerSchema, entry, 'The draft is damaged');
  refuseNewer('The draft', version, VERSION);
  const { revision, savedAt, file } = parseOrRefuse(entrySchema, entry, 'The draft is damaged');
  return { id, revision, savedAt, file: asDraft(file) };
}

/** Null if there is none. Throws an InputError if it cannot be read. */
export async function loadDraft(id: string): Promise<StoredDraft | null> {
  const entry: unknown = await withDatabase((database) => database.get(STORE, id));
  return entry === undefined ? null : read(id, entry);
}

export interface Listing {
  readonly drafts: StoredDraft[];
  readonly unreadable: { readonly id: string; readonly reason: string }[];
}

export async function storedDrafts(): Promise<Listing> {
  const [ids, entries] = await withDatabase((database) => {
    const { store } = database.transaction(STORE);
    return Promise.all([store.getAllKeys() as Promise<string[]>, store.getAll() as Promise<unknown[]>]);
  });
  const listing: Listing = { drafts: [], unreadable: [] };
  ids.forEach((id, i) => {
    try {
      listing.drafts.push(read(id, entries[i]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      listing.unreadable.push({ id, reason: error.message });
    }
  });
  return listing;
}

/** If the draft has been written by someone else since `follows`, the file is stored under a new id. */
export function storeDraft(follows: Stamp, file: Draft): Promise<Stamp> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const write = async (): Promise<Stamp> => {
      const present: unknown = await store.get(follows.id);
      const overtaken = present !== undefined && entrySchema.safeParse(present).data?.revision !== follows.revision;
      const [id, revision] = [overtaken ? freshId() : follows.id, freshId()];
      await store.put({ version: VERSION, revision, savedAt: Date.now(), file }, id);
      return { id, revision };
    };
    return (await Promise.all([write(), done]))[0];
  });
}

export function removeDraft(id: string): Promise<void> {
  return withDatabase((database) => database.delete(STORE, id));
}
