// A scenario's own creatures and weapons.
import { z } from 'zod';
import { listedOrOwn, ownDamageSchema, ownSchemaOf } from '../match/own.ts';
import { CREATURES, creatureSchema, WEAPONS, weaponSchema } from './content.ts';
import { BAND_IDS } from './range-bands.ts';

export const PORTABLE = [...WEAPONS.values()].filter(({ kind }) => kind !== 'mine').map(({ id }) => id);

export const weaponsSchema = z.array(listedOrOwn(PORTABLE)).max(12);

export const ownCreatureSchema = creatureSchema.extend({
  look: z.enum([...CREATURES.keys()]),
  weapons: weaponsSchema,
  pack: z.int().min(0).max(400).default(0),
  crew: z.int().min(1).max(10).default(1),
  threat: z.int().min(1).max(999),
});

export const ownWeaponSchema = weaponSchema
  .extend({
    look: z.enum(PORTABLE),
    kind: weaponSchema.shape.kind.exclude(['mine']),
    damage: ownDamageSchema,
    magazine: z.int().min(1).max(99).nullable().default(null),
    reloads: z.int().min(0).max(99).nullable().default(null),
    suppression: z.int().min(-15).max(15).nullable().default(null),
    weight: z.int().min(0).max(400),
  })
  .superRefine(({ kind, effective, longest, shots, magazine, burst, suppression }, context) => {
    const refuse = (key: string, message: string | false): void => {
      if (message) context.addIssue({ code: 'custom', path: [key], message });
    };
    const [fired, lobbed] = [kind === 'gun' || kind === 'indirect', kind === 'indirect' || kind === 'thrown'];
    refuse('longest', BAND_IDS.indexOf(longest) < BAND_IDS.indexOf(effective) && 'is short of the effective range');
    refuse('longest', kind === 'melee' && longest !== 'point-blank' && 'is point-blank for a melee weapon');
    refuse('magazine', fired && magazine === null && 'is needed for a weapon that is fired');
    refuse('magazine', !fired && magazine !== null && 'is only for a weapon that is fired');
    refuse('burst', lobbed && burst === null && 'is needed for a weapon that is lobbed or thrown');
    refuse('burst', kind === 'melee' && burst !== null && 'is not for a melee weapon');
    refuse('shots', kind !== 'gun' && shots > 1 && 'is 1 for all but a gun');
    refuse('suppression', kind !== 'gun' && suppression !== null && 'is only for a gun');
  });

export const ownSchema = ownSchemaOf(ownCreatureSchema, ownWeaponSchema);
