import { z } from 'zod';
import { diceNotationSchema } from '../dice/notation.ts';
import { CARDS as CARDS_ON_FOOT, scoresSchema as footScores } from '../machina-obscura/content.ts';
import { type Card, cardSchema } from '../machina-obscura/core/card.ts';
import { catalogue } from '../match/catalogue.ts';
import type { Entries, Listed } from '../match/own.ts';
import { nameSchema } from '../match/scenario.ts';
import cards from './content/cards.json' with { type: 'json' };
import vessels from './content/vessels.json' with { type: 'json' };
import weapons from './content/weapons.json' with { type: 'json' };

export const LEVELS = ['under', 'surface', 'low', 'high'] as const;
export type Level = (typeof LEVELS)[number];

export const ARCS = ['bow', 'stern', 'port', 'starboard', 'all'] as const;
export type Arc = (typeof ARCS)[number];

const score = z.int().min(0).max(30);
const flag = z.boolean().default(false);

export const weaponSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(['cannon', 'mortar', 'flak', 'torpedo', 'bomb', 'depth-charge']),
  ap: z.int().min(1),
  /** In ruler lengths. */
  reach: z.int().min(0),
  damage: diceNotationSchema,
  /** The levels that it can be fired at. */
  hits: z.array(z.enum(LEVELS)),
  /** Between reloads; null if its crew keep it loaded. */
  shots: z.int().min(1).nullable().default(null),
});

/** The numbers that a scenario may change. The captain gives Reflex and Marksmanship. */
export const scoresSchema = footScores
  .pick({ reflex: true, marksmanship: true, ap: true, ranged: true, criticalNumbers: true })
  .extend({
    /** In ruler lengths a turn, at Full ahead. */
    speed: z.int().min(1).max(20),
    /** In steps of 15°. */
    turn: z.int().min(0).max(4),
    hull: z.int().min(1).max(500),
    armour: score,
    talent: score,
  });

export const designSchema = scoresSchema.extend({
  name: nameSchema,
  kind: z.enum(['ship', 'submarine', 'airship', 'tracked', 'wheeled']),
  length: z.number().min(1).max(8),
  beam: z.number().min(0.4).max(3),
  nimble: flag,
  ram: flag,
  mounts: z.array(z.strictObject({ weapon: z.string(), arc: z.enum(ARCS) })),
});

export type Weapon = Readonly<z.output<typeof weaponSchema> & Listed>;
export type Design = Readonly<z.output<typeof designSchema> & Listed & { ownWeapons?: Entries<Weapon> }>;

export const WEAPONS: ReadonlyMap<string, Weapon> = catalogue(weaponSchema, weapons);
export const DESIGNS: ReadonlyMap<string, Design> = catalogue(designSchema, vessels);

const ALSO_AT_SEA = ['steady-aim', 'seize-the-moment', 'second-chance', 'misfire', 'sleight-of-hand', 'spyglass'];

export const CARDS: Readonly<Record<string, Card>> = {
  ...Object.fromEntries(catalogue(cardSchema, cards)),
  ...Object.fromEntries(ALSO_AT_SEA.map((id) => [id, CARDS_ON_FOOT[id]!])),
};
