import { z } from 'zod';
import { diceNotationSchema } from '../../dice/notation.ts';
import { nameSchema } from '../../match/scenario.ts';

export const cardSchema = z.strictObject({
  name: nameSchema,
  /**
   * Laid face down first: `turned` over on its owner's turn, at the `start` of the turn, or as a `trap` that waits for
   * an enemy. Played from the hand: an `instant` on its owner's turn, or an `answer` to something. The other three are
   * Special Cards: an `item` is used up, a `feat` works once a turn, and a `passive` always.
   */
  timing: z.enum(['turned', 'start', 'trap', 'instant', 'answer', 'item', 'feat', 'passive']),
  ap: z.int().min(0).default(0),
  /** How many the deck holds. */
  copies: z.int().min(0).default(0),
  /** The numbers of its effect. Its text names them as {amount}, {dice} and {reach}. */
  amount: z.int().default(0),
  dice: diceNotationSchema.default('0'),
  reach: z.int().min(0).default(0),
  text: z.string().max(200),
});

export type Card = Readonly<z.output<typeof cardSchema> & { id: string }>;

/** machina/placing */
export function isLaidFaceDown({ timing }: Card): boolean {
  return timing === 'turned' || timing === 'start' || timing === 'trap';
}

/** machina/special-cards */
export function isSpecial({ timing }: Card): boolean {
  return timing === 'item' || timing === 'feat' || timing === 'passive';
}

export function textOf(card: Card): string {
  return card.text.replaceAll(/\{(amount|dice|reach)\}/g, (_, key: 'amount' | 'dice' | 'reach') => String(card[key]));
}
