// A scenario's own characters and weapons.
import { z } from 'zod';
import { distinctWeaponsSchema, ownSchemaOf } from '../match/own.ts';
import { ARMOURS, PROFILES, profileSchema, WEAPONS, weaponSchema } from './content.ts';

export const weaponsSchema = distinctWeaponsSchema(WEAPONS.keys(), 3);

export const ownProfileSchema = profileSchema.extend({
  look: z.enum([...PROFILES.keys()]),
  armour: z.enum([...ARMOURS.keys()]),
  weapons: weaponsSchema,
});

export const ownWeaponSchema = weaponSchema
  .extend({
    look: z.enum([...WEAPONS.keys()]),
    range: z.int().min(1).max(100),
    dice: z.int().min(-3).max(3).default(0),
    uses: z.int().min(1).max(99).nullable().default(null),
  })
  .refine(({ harm, shock }) => (harm === 'shock') === (shock !== null), {
    path: ['shock'],
    message: 'must be given for a weapon that shocks, and for nothing else',
  });

export const ownSchema = ownSchemaOf(ownProfileSchema, ownWeaponSchema);
