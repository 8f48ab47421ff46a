// A scenario's own vessels and weapons.
import { z } from 'zod';
import { listedOrOwn, ownDamageSchema, ownSchemaOf } from '../match/own.ts';
import { ARCS, DESIGNS, designSchema, LEVELS, WEAPONS, weaponSchema } from './content.ts';

export const mountsSchema = z
  .array(z.strictObject({ weapon: listedOrOwn(WEAPONS.keys()), arc: z.enum(ARCS) }))
  .max(6)
  .refine(
    (mounts) => new Set(mounts.map(({ weapon, arc }) => `${weapon} ${arc}`)).size === mounts.length,
    'lists a weapon twice in one arc',
  );

export const ownDesignSchema = designSchema
  .extend({ look: z.enum([...DESIGNS.keys()]), mounts: mountsSchema })
  .refine(({ length, beam }) => beam <= length, { path: ['beam'], message: 'is more than the length' });

export const ownWeaponSchema = weaponSchema.extend({
  ap: z.int().min(1).max(30),
  reach: z.int().min(0).max(60),
  damage: ownDamageSchema,
  hits: z.array(z.enum(LEVELS)).min(1, 'needs at least one level').max(LEVELS.length),
  shots: z.int().min(1).max(99).nullable().default(null),
});

export const ownSchema = ownSchemaOf(ownDesignSchema, ownWeaponSchema);
