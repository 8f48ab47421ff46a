// What can be picked in a scenario: its own characters and weapons, and its system's.
import { z } from 'zod';
import { type Entries, entryOf, isOwn, type Listed } from '../rules/match/own.ts';
import type { Kit } from './kit.ts';
import type { Named } from './traits.ts';

export interface Recruit extends Named {
  /** The entry of the system's roster that it is drawn as. */
  readonly look: string;
}

const holderSchema = z.object({
  own: z.object({ roster: z.record(z.string(), z.object({ name: z.string(), look: z.string() })) }),
});

/** Of a scenario or a draft. None if they are too broken to be named and drawn. */
export function ownRecruitsIn({ roster }: Kit, scenario: object): Recruit[] {
  return Object.entries(holderSchema.safeParse(scenario).data?.own.roster ?? {})
    .filter(([id, { look }]) => isOwn(id) && roster.some((listed) => listed.id === look))
    .map(([id, { name, look }]) => ({ id, name, look }));
}

export function listedRecruits({ roster }: Kit): Recruit[] {
  return roster.map(({ id, name }) => ({ id, name, look: id }));
}

export function recruitsIn(kit: Kit, scenario: object): Recruit[] {
  return [...ownRecruitsIn(kit, scenario), ...listedRecruits(kit)];
}

export function withOwn<Entry extends Listed>(listed: ReadonlyMap<string, Entry>, own?: Entries<Entry>): Entry[] {
  return [...listed.keys(), ...Object.keys(own ?? {}).filter(isOwn)].map((id) => entryOf(listed, own, id));
}
