// A scenario's own characters and weapons.
import { z } from 'zod';
import { distinctWeaponsSchema, ownSchemaOf } from '../match/own.ts';
import { PROFILES, profileSchema, WEAPONS, weaponSchema } from './content.ts';

export const weaponsSchema = distinctWeaponsSchema(WEAPONS.keys(), 6);

export const ownProfileSchema = profileSchema.extend({ look: z.enum([...PROFILES.keys()]), weapons: weaponsSchema });

export const ownWeaponSchema = weaponSchema.extend({
  look: z.enum([...WEAPONS.keys()]),
  range: z.int().min(1).max(100),
  modifier: z.int().min(-50).max(50).default(0),
  power: z.int().min(0).max(100).default(0),
  burst: z.int().min(0).max(5).default(0),
  uses: z.int().min(1).max(99).nullable().default(null),
});

export const ownSchema = ownSchemaOf(ownProfileSchema, ownWeaponSchema);
