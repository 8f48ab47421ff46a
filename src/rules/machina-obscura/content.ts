import { z } from 'zod';
import { diceNotationSchema } from '../dice/notation.ts';
import { catalogue } from '../match/catalogue.ts';
import type { Listed } from '../match/own.ts';
import { nameSchema } from '../match/scenario.ts';
import cards from './content/cards.json' with { type: 'json' };
import characters from './content/characters.json' with { type: 'json' };
import weapons from './content/weapons.json' with { type: 'json' };
import { type Card, cardSchema } from './core/card.ts';

const WEAPON_KINDS = ['blade', 'club', 'pistol', 'longarm'] as const;
const HARMS = ['physical', 'fire', 'aether'] as const;
const score = z.int().min(0).max(30);
const w20Face = z.int().min(1).max(20);

export type Harm = (typeof HARMS)[number];

export const weaponSchema = z.strictObject({
  name: nameSchema,
  /** Which talent it is used with. */
  kind: z.enum(WEAPON_KINDS),
  ap: z.int().min(1),
  reach: z.int().min(1).default(1),
  damage: diceNotationSchema,
  harm: z.enum(HARMS).default('physical'),
  /** Between reloads; null for a close-combat weapon. */
  shots: z.int().min(1).nullable().default(null),
  parries: z.boolean().default(false),
});

/** The numbers that a scenario may change. */
export const scoresSchema = z.strictObject({
  vitality: z.int().min(1).max(500),
  reflex: score,
  luck: score,
  movement: z.int().min(1).max(20),
  ap: z.int().min(1).max(30),
  close: score,
  ranged: score,
  parry: score,
  talents: z.partialRecord(z.enum(WEAPON_KINDS), score),
  marksmanship: z.int().min(0).max(300),
  armour: z.record(z.enum(HARMS), score),
  criticalNumbers: z.tuple([w20Face, w20Face]).refine(([a, b]) => a !== b, 'must be two different numbers'),
});

export const profileSchema = scoresSchema.extend({
  name: nameSchema,
  weapons: z.array(z.string()).min(1),
  specials: z.array(z.string()),
});

export type Weapon = Readonly<z.output<typeof weaponSchema> & Listed>;
export type Profile = Readonly<z.output<typeof profileSchema> & Listed>;

export const WEAPONS: ReadonlyMap<string, Weapon> = catalogue(weaponSchema, weapons);
export const PROFILES: ReadonlyMap<string, Profile> = catalogue(profileSchema, characters);
export const CARDS: Readonly<Record<string, Card>> = Object.fromEntries(catalogue(cardSchema, cards));
