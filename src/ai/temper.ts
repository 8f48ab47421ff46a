/** How a planner leans. Each number multiplies one part of a plan's value. */
export interface Leanings {
  /** The enemy's reply. */
  readonly caution: number;
  /** The mission. */
  readonly drive: number;
  /** The turn after this one. */
  readonly foresight: number;
  /** What is neither a plain attack nor a square: suppressing, cards, power, care. */
  readonly craft: number;
}

export interface Temper extends Leanings {
  /** Options to do without, so that their worth can be measured: types of command, or some of `HABITS`. */
  readonly forbidden: readonly string[];
}

/** Options that are not a type of command. */
export const HABITS: readonly string[] = ['change-speed', 'pad', 'choose-form'];

export const VETERAN: Temper = { caution: 1, drive: 1, foresight: 1, craft: 1, forbidden: [] };
