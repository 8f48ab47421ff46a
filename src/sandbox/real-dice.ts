// Faces as they are read off real dice, and typed.
import { InputError } from '../rules/input-error.ts';

export function facesTyped(text: string): string[] {
  return text.split(/[\s,;+]+/).filter(Boolean);
}

/**
 * A d10 shows 0 for ten. The tens die of a percentile pair shows 00 to 90, and stands for a d10 if `tens` says that one
 * is in use: only then can 10 be told from ten. Throws an InputError for a face that the die does not have.
 */
export function faceOf(typed: string, sides: number, tens = false): number {
  if (!/^\d{1,4}$/.test(typed))
    throw new InputError(`“${typed.slice(0, 20)}” is not a face. Type whole numbers, such as 3 5.`);
  const isTensFace = sides === 10 && /^\d0$/.test(typed);
  const shown = isTensFace && tens ? Number(typed) / 10 : Number(typed);
  const face = shown === 0 && (sides === 10 || sides === 100) ? sides : shown;
  if (face >= 1 && face <= sides) return face;
  throw new InputError(
    `A d${sides} has no ${typed}. ${isTensFace ? 'If it is the tens die of a percentile pair, tick that box.' : `Its faces are 1 to ${sides}.`}`,
  );
}

/** How to roll a die that few people own, or to read one that shows something else. */
export function adviceOn(sides: number): string | null {
  if (sides === 10) return '0 counts as 10.';
  if (sides === 2 || sides === 3) return `With no d${sides}, roll a d6, divide by ${6 / sides} and round up.`;
  return [4, 6, 8, 12, 20].includes(sides)
    ? null
    : `With no d${sides}, roll a larger die until it shows ${sides} or less.`;
}
