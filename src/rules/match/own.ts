// The characters, vessels and weapons that a scenario brings with it, beside its system's roster.
import { z } from 'zod';
import { distributionOf } from '../dice/distribution.ts';
import { diceNotationSchema, parseDice } from '../dice/notation.ts';
import { type Fault, faultAt } from './scenario-faults.ts';

const MOST_OWN = 200;
/** More would make the exact odds too slow to follow the pointer. */
const MOST_DAMAGE = 120;

/** The prefix keeps them apart from whatever a roster gains later. A mount's id adds an arc, and must still fit in 40. */
const OWN_ID = /^own-[a-z0-9-]{1,26}$/;
const ownIdSchema = z.string().regex(OWN_ID, 'must be "own-" and up to 26 small letters, digits and hyphens');

export interface Listed {
  readonly id: string;
  /** Of a scenario's own: the entry of the roster that it is drawn as. */
  readonly look?: string;
}

export type Entries<Entry> = Readonly<Record<string, Omit<Entry, 'id'>>>;

export interface Own<Character = unknown, Weapon = unknown> {
  readonly roster: Entries<Character>;
  readonly weapons: Entries<Weapon>;
}

/** A character, or a figure of a scenario. */
export interface Armed {
  readonly weapons?: readonly string[];
  readonly mounts?: readonly { readonly weapon: string }[];
}

export function isOwn(id: string): boolean {
  return OWN_ID.test(id);
}

export function drawnAs({ id, look }: Listed): string {
  return look ?? id;
}

export function listedOrOwn(ids: Iterable<string>): z.ZodType<string, string> {
  const listed = [...ids];
  const message = `Invalid option: expected one of ${listed.map((id) => `"${id}"`).join('|')}`;
  return z.union([z.enum(listed), z.string().regex(OWN_ID, message)], message);
}

/** A character's weapons, where it cannot carry two of a kind. */
export function distinctWeaponsSchema(listed: Iterable<string>, most: number): z.ZodArray<z.ZodType<string, string>> {
  return z
    .array(listedOrOwn(listed))
    .min(1)
    .max(most)
    .refine((ids) => new Set(ids).size === ids.length, 'lists a weapon twice');
}

export function entryOf<Entry extends Listed>(
  listed: ReadonlyMap<string, Entry>,
  own: Entries<Entry> | undefined,
  id: string,
): Entry {
  // A sandbox link brings a roster's entry as it was, under the roster's id.
  return own?.[id] ? ({ id, ...own[id] } as unknown as Entry) : listed.get(id)!;
}

export function weaponIdsOf({ weapons = [], mounts = [] }: Armed): string[] {
  return [...weapons, ...mounts.map(({ weapon }) => weapon)];
}

/** For a character that must be armed afresh from a view, which has no scenario. Adds nothing to one without any. */
export function withOwnWeapons<Character extends Armed, Weapon>(
  character: Character,
  own: Readonly<Record<string, Weapon>> | undefined,
): Character {
  const ids = weaponIdsOf(character).filter((id) => own?.[id]);
  return ids.length === 0
    ? character
    : { ...character, ownWeapons: Object.fromEntries(ids.map((id) => [id, own![id]])) };
}

function absent(list: keyof Own, own: Own | undefined, ids: readonly string[]): string | undefined {
  const id = ids.find((one) => isOwn(one) && !own?.[list][one]);
  return id && `"${id}" is not in own.${list}`;
}

function absentWeapons(path: readonly PropertyKey[], armed: Armed, own: Own | undefined): Fault[] {
  return faultAt([...path, armed.mounts ? 'mounts' : 'weapons'], absent('weapons', own, weaponIdsOf(armed)));
}

/** Figures that name something of the scenario's own which it does not hold. Nothing else can be asked of those. */
export function absentOwn<Key extends string>(
  { own, sides }: { own?: Own; sides: readonly { figures: readonly (Armed & Record<NoInfer<Key>, string>)[] }[] },
  key: Key,
): Fault[] {
  return sides.flatMap(({ figures }, s) =>
    figures.flatMap((figure, f) => [
      ...faultAt(['sides', s, 'figures', f, key], absent('roster', own, [figure[key]])),
      ...absentWeapons(['sides', s, 'figures', f], figure, own),
    ]),
  );
}

export const ownDamageSchema = diceNotationSchema.pipe(
  z.string().refine((notation) => {
    const { terms, constant } = parseDice(notation);
    const spread = terms.reduce((sum, { count, faces }) => sum + count * faces, Math.max(0, constant));
    return spread <= MOST_DAMAGE && distributionOf(notation).length > 1;
  }, `must be able to do from 1 to ${MOST_DAMAGE} at its highest`),
);

export function ownSchemaOf<Character extends Armed, Weapon>(
  character: z.ZodType<Character>,
  weapon: z.ZodType<Weapon>,
): z.ZodType<{ roster: Record<string, Character>; weapons: Record<string, Weapon> }> {
  const entries = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Record<string, Entry>> =>
    z
      .record(ownIdSchema, entry)
      .refine((all) => Object.keys(all).length <= MOST_OWN, `holds more than ${MOST_OWN}`)
      .default({});
  return z.strictObject({ roster: entries(character), weapons: entries(weapon) }).superRefine((own, context) => {
    for (const [id, armed] of Object.entries(own.roster)) {
      for (const { path, message } of absentWeapons(['roster', id], armed, own as Own))
        context.addIssue({ code: 'custom', path: [...path], message });
    }
  });
}
