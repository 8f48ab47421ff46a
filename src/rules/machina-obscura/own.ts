// A scenario's own characters and weapons.
import { z } from 'zod';
import { distinctWeaponsSchema, ownDamageSchema, ownSchemaOf } from '../match/own.ts';
import { CARDS, PROFILES, profileSchema, WEAPONS, weaponSchema } from './content.ts';
import { isSpecial } from './core/card.ts';

const SPECIALS = Object.values(CARDS)
  .filter(isSpecial)
  .map(({ id }) => id);

export const specialsSchema = z.array(z.enum(SPECIALS)).max(4);

export const weaponsSchema = distinctWeaponsSchema(WEAPONS.keys(), 2);

export const ownProfileSchema = profileSchema.extend({
  look: z.enum([...PROFILES.keys()]),
  weapons: weaponsSchema,
  specials: specialsSchema.default([]),
});

export function isFirearm(kind: unknown): boolean {
  return kind === 'pistol' || kind === 'longarm';
}

export const ownWeaponSchema = weaponSchema
  .extend({
    look: z.enum([...WEAPONS.keys()]),
    ap: z.int().min(1).max(30),
    reach: z.int().min(1).max(100).default(1),
    damage: ownDamageSchema,
    shots: z.int().min(1).max(99).nullable().default(null),
  })
  .refine(({ kind, shots }) => isFirearm(kind) === (shots !== null), {
    path: ['shots'],
    message: 'must be given for a pistol or a longarm, and for nothing else',
  })
  .refine(({ kind, reach }) => isFirearm(kind) || reach === 1, { path: ['reach'], message: 'is 1 in close combat' });

export const ownSchema = ownSchemaOf(ownProfileSchema, ownWeaponSchema);
