import { z } from 'zod';
import { catalogue } from '../match/catalogue.ts';
import type { Listed } from '../match/own.ts';
import { nameSchema } from '../match/scenario.ts';
import characters from './content/characters.json' with { type: 'json' };
import weapons from './content/weapons.json' with { type: 'json' };

export const FORMS = ['laser', 'impact', 'thermal', 'electro-magnetic', 'sonic'] as const;
export const DEEDS = ['repair', 'hack', 'force'] as const;
const WEAPON_KINDS = ['zap', 'fast', 'slow', 'lobbed', 'projected', 'physical', 'sonic'] as const;

export type Form = (typeof FORMS)[number];
/** An action that is not an attack. Each is a check on the skill of the same name. */
export type Deed = (typeof DEEDS)[number];

const score = z.int().min(0).max(100);

export const weaponSchema = z.strictObject({
  name: nameSchema,
  /** Which phase it acts in. */
  kind: z.enum(WEAPON_KINDS),
  form: z.enum(FORMS),
  range: z.int().min(1),
  /** cyborg/damage */
  damage: z.union([z.literal('standard'), z.int().min(1).max(20)]),
  /** Added to standard damage. */
  modifier: z.int().default(0),
  /** cyborg/power */
  power: z.int().min(0).default(0),
  /** How far round its target it also strikes. */
  burst: z.int().min(0).default(0),
  uses: z.int().min(1).nullable().default(null),
  /** Part of the body, and so never destroyed. */
  natural: z.boolean().default(false),
});

/** The numbers that a scenario may change. */
export const scoresSchema = z.strictObject({
  nc: z.int().min(1).max(59),
  cr: score,
  ip: z.int().min(1).max(1000),
  pu: z.int().min(0).max(1000),
  defences: z.record(z.enum(FORMS), score),
  skills: z.record(z.enum(DEEDS), score),
});

export const profileSchema = scoresSchema.extend({
  name: nameSchema,
  /** Which table of special effects it suffers from. */
  kind: z.enum(['human', 'cyborg', 'alien']),
  weapons: z.array(z.string()).min(1),
});

export type Weapon = Readonly<z.output<typeof weaponSchema> & Listed>;
export type Profile = Readonly<z.output<typeof profileSchema> & Listed>;

export const WEAPONS: ReadonlyMap<string, Weapon> = catalogue(weaponSchema, weapons);
export const PROFILES: ReadonlyMap<string, Profile> = catalogue(profileSchema, characters);

export function isDeed(action: string): action is Deed {
  return DEEDS.some((deed) => deed === action);
}
