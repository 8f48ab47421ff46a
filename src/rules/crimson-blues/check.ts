import type { DiceCup } from '../dice/dice-cup.ts';
import { type Modifier, totalOf } from '../match/rule.ts';
import type { Attribute, Creature } from './content.ts';
import type { Identity } from './figure.ts';
import type { RuleId } from './rulebook.ts';

/** crimson/difficulty */
export const DIFFICULTY = { Trivial: 15, 'Very Easy': 10, Easy: 5, Hard: -5, 'Very Hard': -10, Insane: -15 } as const;

export function modifier(value: number, name: string, reason: string, rule: RuleId): Modifier {
  return { value, name, reason, rule };
}

/** A d20 roll, worked out up to the moment at which the die falls. */
export interface Check {
  /** What is tested, as in "DEX 12". */
  readonly basis: string;
  readonly level: number;
  readonly modifiers: readonly Modifier[];
  /** This face and every higher one succeed; 21 if none does. */
  readonly lowestFace: number;
  readonly chance: number;
}

/** What a natural 1, 2, 3, 18, 19 or 20 did. */
export type Natural = 'miraculous' | 'cursed' | 'carried' | 'spoiled' | 'averted' | 'invited';

export interface Roll extends Check {
  readonly face: number;
  readonly success: boolean;
  readonly natural: Natural | null;
}

/** crimson/naturals: 20 always succeeds and 1 always fails; 18 and 19, 2 and 3 do so unless the task is extreme. */
function lowestFaceFor(needed: number): number {
  if (needed > 20) return 20;
  if (needed <= 1) return 2;
  return Math.min(18, Math.max(4, needed));
}

function naturalOf(face: number, needed: number): Natural | null {
  if (face === 20) return 'miraculous';
  if (face === 1) return 'cursed';
  if (face >= 18 && face < needed) return needed > 20 ? 'averted' : 'carried';
  if (face <= 3 && face >= needed) return needed <= 1 ? 'invited' : 'spoiled';
  return null;
}

function withLowestFace(
  basis: string,
  level: number,
  all: readonly Modifier[],
  lowest: (needed: number) => number,
): Check {
  const modifiers = all.filter(({ value }) => value !== 0);
  const lowestFace = lowest(level - totalOf(modifiers));
  return { basis, level, modifiers, lowestFace, chance: (21 - lowestFace) / 20 };
}

/** crimson/check: a d20 and its modifiers must reach 20 − the attribute. */
export function check(name: string, score: number, modifiers: readonly Modifier[] = []): Check {
  return withLowestFace(`${name} ${score}`, 20 - score, modifiers, lowestFaceFor);
}

/** A d20 against a fixed level, with no special faces. */
export function plainTest(basis: string, level: number, modifiers: readonly Modifier[]): Check {
  return withLowestFace(basis, level, modifiers, (needed) => Math.min(21, Math.max(1, needed)));
}

export function rollPlainTest(cup: DiceCup, { basis, level, modifiers, lowestFace, chance }: Check): Roll {
  const face = cup.die(20);
  return { basis, level, modifiers, lowestFace, chance, face, success: face >= lowestFace, natural: null };
}

export function rollCheck(cup: DiceCup, made: Check): Roll {
  const roll = rollPlainTest(cup, made);
  return { ...roll, natural: naturalOf(roll.face, made.level - totalOf(made.modifiers)) };
}

/** crimson/contest: add your attribute minus theirs. */
export function contest(
  [own, attribute]: readonly [Identity, Attribute],
  [other, against]: readonly [Identity, Attribute],
  modifiers: readonly Modifier[] = [],
): Check {
  const [mine, theirs] = [own.creature.attributes[attribute], other.creature.attributes[against]];
  const reason = `${attribute.toUpperCase()} ${mine} against ${against.toUpperCase()} ${theirs}`;
  return check(attribute.toUpperCase(), mine, [
    modifier(mine - theirs, 'Contest', reason, 'crimson/contest'),
    ...modifiers,
  ]);
}

const SAVES = {
  fortitude: ['str', 'end'],
  reflex: ['per', 'dex'],
  cunning: ['int', 'wis'],
  willpower: ['det'],
} as const satisfies Record<string, readonly Attribute[]>;

/** crimson/other-saves: a check on the better of the save's attributes. */
export function save({ attributes }: Creature, kind: keyof typeof SAVES, modifiers: readonly Modifier[] = []): Check {
  const options: readonly Attribute[] = SAVES[kind];
  const best = options.reduce((a, b) => (attributes[b] > attributes[a] ? b : a));
  return check(best.toUpperCase(), attributes[best], modifiers);
}
