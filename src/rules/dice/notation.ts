import { z } from 'zod';
import { InputError } from '../input-error.ts';
import { sharedMemo } from '../memo.ts';

const MAX_DICE = 100;
export const MAX_FACES = 1000;
const MAX_CONSTANT = 100_000;

interface DiceTerm {
  readonly count: number;
  readonly faces: number;
  readonly sign: 1 | -1;
}

interface DiceExpression {
  readonly terms: readonly DiceTerm[];
  readonly constant: number;
}

const TERM = /^(?:(\d*)[dw](\d+|%)|(\d+))$/i;
const parsed = sharedMemo<string, DiceExpression>(500);

/** Reads `3d10+1d6`, `3W10+W6`, `D20`, `d%`, `2d6 - 1` or a plain number. */
export function parseDice(notation: string): DiceExpression {
  return parsed.get(notation, () => {
    const terms: DiceTerm[] = [];
    let constant = 0;
    for (const part of notation
      .trim()
      .replaceAll('−', '-')
      .split(/(?=[+-])/)) {
      const sign = part.startsWith('-') ? -1 : 1;
      const [whole, count, faces, number] = TERM.exec(part.replace(/^[+-]/, '').trim()) ?? [];
      if (whole === undefined) throw new InputError(`"${notation}" is not dice notation such as 2d6+1`);
      if (number !== undefined) constant += sign * Number(number);
      else terms.push({ count: count ? Number(count) : 1, faces: faces === '%' ? 100 : Number(faces), sign });
    }
    const expression = { terms, constant };
    const fault = sizeFault(expression);
    if (fault) throw new InputError(`"${notation}" ${fault}`);
    return expression;
  });
}

function sizeFault({ terms, constant }: DiceExpression): string | null {
  if (terms.reduce((sum, { count }) => sum + count, 0) > MAX_DICE) return `has too many dice: the limit is ${MAX_DICE}`;
  if (terms.some(({ faces }) => faces > MAX_FACES)) return `has too many faces: the limit is ${MAX_FACES}`;
  if (terms.some(({ count, faces }) => count === 0 || faces === 0))
    return 'needs at least one die of at least one face';
  if (!(Math.abs(constant) <= MAX_CONSTANT)) return `adds too much: the limit is ${MAX_CONSTANT}`;
  return null;
}

export const diceNotationSchema = z.string().superRefine((notation, context) => {
  try {
    parseDice(notation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.addIssue({ code: 'custom', message: error.message });
  }
});
