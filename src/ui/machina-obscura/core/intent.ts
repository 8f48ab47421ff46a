// What the player has chosen, and the command that one more click would give.
import type { Holding } from './holdings.ts';

/** Null means the obvious thing for the place pointed at. */
export type Wish<Chore> = { readonly chore: Chore } | { readonly holding: Holding } | null;

export interface Intent<Command> {
  readonly title: string;
  /** Null while there is nothing to aim at. */
  readonly command: Command | null;
  readonly refusal: string | null;
  readonly ready: boolean;
}
