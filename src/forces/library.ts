// A referee's characters, weapons and parties, kept from one scenario to the next. docs/forces.md has the format.
import { z } from 'zod';
import { InputError, parseOrRefuse, refuseNewer } from '../rules/input-error.ts';
import { nameSchema } from '../rules/match/scenario.ts';
import { armouryFor } from './armouries.ts';
import { type List, NO_STOCK, type Stock, type Written } from './armoury.ts';
import { idFor, sameEntry, usedBy, weaponsNamedBy, withEntry } from './stock.ts';

const FORMAT = 'enfilade-library';
const VERSION = 1;
const WHAT = 'The library is not valid';
export const MOST_BYTES = 4_000_000;

export interface Party {
  readonly name: string;
  /** As in a scenario, without ids and places. */
  readonly figures: readonly Written[];
}

export interface Shelf extends Stock {
  readonly parties: readonly Party[];
}

/** By system. */
export type Library = Readonly<Record<string, Shelf>>;

const EMPTY: Shelf = { ...NO_STOCK, parties: [] };

// Checked, but kept as it was written: a scenario takes these entries over as they are.
const writtenSchema = z.custom<Written>(
  (entry) => z.object({ name: nameSchema }).safeParse(entry).success,
  'needs a name of up to 60 characters',
);
const entriesSchema = z.record(z.string(), writtenSchema).default({});
const partySchema = z.strictObject({ name: nameSchema, figures: z.array(writtenSchema).min(1).max(100) });
const shelfSchema = z.strictObject({
  roster: entriesSchema,
  weapons: entriesSchema,
  parties: z.array(partySchema).max(100).default([]),
});
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const librarySchema = z.strictObject({ ...headerSchema.shape, systems: z.record(z.string(), shelfSchema) });

export function shelfOf(library: Library, system: string): Shelf {
  return library[system] ?? EMPTY;
}

/** Throws an InputError that names the field. */
export function checkShelf(system: string, { roster, weapons, parties }: Shelf): void {
  const armoury = armouryFor(system);
  const stock = { roster, weapons };
  parseOrRefuse(armoury.ownSchema, stock, `${WHAT} for ${system}`);
  for (const figure of parties.flatMap(({ figures }) => figures)) armoury.appraise(figure, stock);
}

export function readLibrary(text: string): Library {
  let written: unknown;
  try {
    written = JSON.parse(text);
  } catch {
    throw new InputError('That is not a library of Enfilade: it is not valid JSON.');
  }
  const version = headerSchema.safeParse(written).data?.version;
  if (!version)
    throw new InputError(`That is not a library of Enfilade: it needs the format "${FORMAT}" and a version.`);
  refuseNewer('The library', version, VERSION);
  const { systems } = parseOrRefuse(librarySchema, written, WHAT);
  for (const [system, shelf] of Object.entries(systems)) checkShelf(system, shelf);
  return systems;
}

export function writeLibrary(systems: Library): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, systems }, null, 2)}\n`;
}

function renamed<Thing>(thing: Thing, ids: ReadonlyMap<string, string>): Thing {
  const swap = (key: string, value: unknown): unknown =>
    typeof value === 'string' && key !== 'name' ? (ids.get(value) ?? value) : value;
  return JSON.parse(JSON.stringify(thing), swap) as Thing;
}

/** Replaces nothing: an entry that differs from the one with its id is given another id, and both are kept. */
function mergedShelf(mine: Shelf, theirs: Shelf): Shelf {
  const ids = new Map<string, string>();
  let shelf = mine;
  for (const list of ['weapons', 'roster'] as const) {
    for (const [id, written] of Object.entries(theirs[list])) {
      const entry = renamed(written, ids);
      const isFree = (key: string): boolean => !shelf[list][key] || sameEntry(shelf[list][key], entry);
      // An entry that was edited here keeps the id of its first form, which is the one that an older export has.
      let key = id;
      for (let tries = 1; !isFree(key); tries++) key = idFor({ ...entry, tries });
      ids.set(id, key);
      shelf = withEntry(shelf, list, key, entry);
    }
  }
  const fresh = renamed(theirs.parties, ids).filter((party) => !mine.parties.some((one) => sameEntry(one, party)));
  return { ...shelf, parties: [...mine.parties, ...fresh] };
}

export function merged(mine: Library, theirs: Library): Library {
  const shelves = Object.entries(theirs).map(([system, shelf]) => [system, mergedShelf(shelfOf(mine, system), shelf)]);
  return { ...mine, ...(Object.fromEntries(shelves) as Library) };
}

export function sizeOf(library: Library): number {
  return Object.values(library).reduce(
    (sum, { roster, weapons, parties }) =>
      sum + Object.keys(roster).length + Object.keys(weapons).length + parties.length,
    0,
  );
}

/** Takes in whatever it lacks of the stock. */
export function completed(shelf: Shelf, { roster, weapons }: Stock): Shelf {
  return { ...shelf, roster: { ...roster, ...shelf.roster }, weapons: { ...weapons, ...shelf.weapons } };
}

/** Replaces any party of that name. */
export function withParty(system: string, shelf: Shelf, party: Party, stock: Stock): Shelf {
  const parties = [...shelf.parties.filter(({ name }) => name !== party.name), party];
  return { ...completed(shelf, usedBy(armouryFor(system), party.figures, stock)), parties };
}

/** Throws an InputError if something else on the shelf needs it. */
export function without(system: string, shelf: Shelf, list: List, id: string): Shelf {
  const needs = (thing: Written): boolean =>
    list === 'roster' ? thing[armouryFor(system).kindKey] === id : weaponsNamedBy(thing).includes(id);
  const user = Object.values(shelf.roster).find(needs) ?? shelf.parties.find(({ figures }) => figures.some(needs));
  const { [id]: gone, ...kept } = shelf[list];
  if (user) throw new InputError(`${gone!.name} cannot be deleted while ${user.name} has it.`);
  return { ...shelf, [list]: kept };
}
