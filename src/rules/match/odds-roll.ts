import { z } from 'zod';

/** One kind of roll that `enfilade odds` can work out from typed keys. */
export interface OddsRoll<Keys = Record<string, unknown>> {
  readonly summary: string;
  /** Keys as they would be typed, for help texts. */
  readonly example: string;
  /** Reads the keys from text. */
  readonly keys: z.ZodObject & z.ZodType<Keys>;
  /** Probabilities by name, apart from `mean`; a table maps values to their probabilities. */
  compute(keys: Keys): Readonly<Record<string, number | Record<string, number>>>;
}

export function oddsRoll<Keys>(roll: OddsRoll<Keys>): OddsRoll {
  return roll as OddsRoll;
}

/** A whole number typed as text. */
export function wholeNumberKey(min: number, max: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .trim()
    .regex(/^[+\-−]?\d+$/, message)
    .transform((text) => Number(text.replace('−', '-')))
    .refine((value) => value >= min && value <= max, message);
}
