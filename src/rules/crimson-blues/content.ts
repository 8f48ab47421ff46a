import { z } from 'zod';
import { diceNotationSchema } from '../dice/notation.ts';
import { catalogue } from '../match/catalogue.ts';
import type { Entries, Listed } from '../match/own.ts';
import { nameSchema } from '../match/scenario.ts';
import creatures from './content/creatures.json' with { type: 'json' };
import weapons from './content/weapons.json' with { type: 'json' };
import { BAND_IDS } from './range-bands.ts';

export const ATTRIBUTES = ['str', 'dex', 'end', 'per', 'int', 'wis', 'cha', 'det'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const attributeScoreSchema = z.int().min(2).max(40);
export const armourSchema = z.int().min(0).max(20);
const flag = z.boolean().default(false);
const skillLevel = z.int().min(0).max(10);

export const weaponSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(['gun', 'indirect', 'thrown', 'melee', 'mine']),
  effective: z.enum(BAND_IDS).default('point-blank'),
  longest: z.enum(BAND_IDS).default('point-blank'),
  shots: z.int().min(1).max(20).default(1),
  damage: diceNotationSchema,
  penetration: armourSchema,
  /** Attacks between reloads; null for a weapon without a magazine. */
  magazine: z.int().min(1).nullable().default(null),
  /** How often it can be reloaded; null for as often as needed. */
  reloads: z.int().min(0).nullable().default(null),
  /** Null for a weapon that cannot lay Suppressive Fire. */
  suppression: z.int().nullable().default(null),
  burst: z.enum(['light', 'medium', 'heavy', 'fire']).nullable().default(null),
  light: flag,
  /** Too heavy for Reaction Fire. */
  cumbersome: flag,
  pellets: flag,
  standFast: flag,
  natural: flag,
  bleeds: flag,
  weight: z.int().min(0),
});

export const creatureSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(['person', 'beast', 'vehicle']).default('person'),
  attributes: z.record(z.enum(ATTRIBUTES), attributeScoreSchema),
  armour: armourSchema,
  ap: z.int().min(1).max(6).default(3),
  skills: z.strictObject({ firearms: skillLevel, throwing: skillLevel, melee: skillLevel }),
  abilities: z.array(z.enum(['overwatch', 'rally', 'smoke', 'pounce', 'first-aid', 'dread'])).default([]),
  weapons: z.array(z.string()),
  /** The weight of all that it carries besides weapons. */
  pack: z.int().min(0).default(0),
  crew: z.int().min(1).default(1),
  /** crimson/threat: what it is worth when building an even fight. */
  threat: z.int().min(1),
});

export type Weapon = Readonly<z.output<typeof weaponSchema> & Listed>;
export type Creature = Readonly<z.output<typeof creatureSchema> & Listed & { ownWeapons?: Entries<Weapon> }>;
export type Ability = Creature['abilities'][number];

export const WEAPONS: ReadonlyMap<string, Weapon> = catalogue(weaponSchema, weapons);
export const CREATURES: ReadonlyMap<string, Creature> = catalogue(creatureSchema, creatures);

/** crimson/unarmed: bare hands do STR damage. */
export function bareHands(strength: number): Weapon {
  const hands = { name: 'Fists', kind: 'melee', damage: `${strength}`, penetration: 0, weight: 0 };
  return { id: 'unarmed', ...weaponSchema.parse(hands) };
}
