import type { Command, View } from '../rules/match/table.ts';
import type { Strategy } from './elite/strategy.ts';
import type { Temper } from './temper.ts';

/** What the opponents need to know of one rule system. Every method is asked only of the view of the side to act. */
export interface Tactics<V extends View = View, C extends Command = Command> {
  /** The legal attacks that are aimed at an enemy, or at a square whose effect reaches one. */
  attacks(view: V): C[];
  /** A command that makes an attack possible, such as reloading an empty weapon. */
  readying(view: V): C | null;
  /** A move along the shortest route to the side's objective or the nearest enemy. */
  advance(view: V): C | null;
  /** The command that does nothing more; in a choice that is not a turn, the option that is best at once. */
  pass(view: V): C;
  /** The first command of the best plan, as one of that temper sees it. */
  plan(view: V, seed: string, temper: Temper): C;
  readonly strategy: Strategy;
}
