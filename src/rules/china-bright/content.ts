import { z } from 'zod';
import { catalogue } from '../match/catalogue.ts';
import type { Listed } from '../match/own.ts';
import { nameSchema } from '../match/scenario.ts';
import armours from './content/armours.json' with { type: 'json' };
import characters from './content/characters.json' with { type: 'json' };
import weapons from './content/weapons.json' with { type: 'json' };
import { type Land, TOP } from './land.ts';

export const SKILLS = ['guns', 'close', 'aid'] as const;
export type Skill = (typeof SKILLS)[number];

const oneToTen = z.int().min(1).max(TOP);
const landSchema = z.tuple([oneToTen, oneToTen]).transform(([width, height]): Land => ({ width, height }));
/** More would make the exact odds too slow to follow the pointer. */
const specialDice = z.int().min(0).max(2);

export const weaponSchema = z.strictObject({
  name: nameSchema,
  skill: z.enum(['guns', 'close']),
  range: z.int().min(1),
  /** Added to the pool. */
  dice: z.int().default(0),
  /** china/cover-range: added to the Width of its damage. */
  heavy: z.int().min(0).max(4).default(0),
  harm: z.enum(['wound', 'burn', 'shock']).default('wound'),
  /** china/shock: the land that it does, whatever was rolled. */
  shock: landSchema.nullable().default(null),
  uses: z.int().min(1).nullable().default(null),
});

const zeroToTen = z.int().min(0).max(TOP);
export const armourSchema = z.strictObject({
  name: nameSchema,
  protection: zeroToTen,
  cover: zeroToTen,
  ablation: zeroToTen,
});

/** The numbers that a scenario may change. */
export const scoresSchema = z.strictObject({
  awareness: landSchema,
  defence: landSchema,
  health: landSchema,
  beef: z.int().min(1).max(5),
  psyche: z.int().min(1).max(5),
  pools: z.record(z.enum(SKILLS), z.int().min(2).max(TOP)),
  targetDice: specialDice,
  masterDice: specialDice,
  wrangleDice: specialDice,
  traumaKit: z.boolean(),
  /** china/extras */
  extra: z.boolean(),
});

export const profileSchema = scoresSchema.extend({
  name: nameSchema,
  targetDice: specialDice.default(0),
  masterDice: specialDice.default(0),
  wrangleDice: specialDice.default(0),
  traumaKit: z.boolean().default(false),
  extra: z.boolean().default(false),
  armour: z.string(),
  weapons: z.array(z.string()).min(1),
});

export type Weapon = Readonly<z.output<typeof weaponSchema> & Listed>;
export type Armour = Readonly<z.output<typeof armourSchema>>;
export type Profile = Readonly<z.output<typeof profileSchema> & Listed>;

export const WEAPONS: ReadonlyMap<string, Weapon> = catalogue(weaponSchema, weapons);
export const ARMOURS: ReadonlyMap<string, Armour> = catalogue(armourSchema, armours);
export const PROFILES: ReadonlyMap<string, Profile> = catalogue(profileSchema, characters);
