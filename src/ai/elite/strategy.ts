import type { Command, SideId, State, View } from '../../rules/match/table.ts';
import type { Temper } from '../temper.ts';

/** One figure, as the evaluation counts it. */
export interface Asset {
  readonly id: string;
  readonly side: SideId;
  /** When it is unhurt, in any unit that the system's figures share. */
  readonly worth: number;
  /** From 1, unhurt, to 0, out of the fight. */
  readonly fitness: number;
  /** The share that it has left of what it spends, such as power. */
  readonly reserves?: number;
}

/** What the search needs of one rule system, beside its planner. */
export interface Strategy<S extends State = State, V extends View = View> {
  assets(state: S): Asset[];
  /** Names the turn that the view's choice is part of. Null in the middle of a roll, when nothing can be judged. */
  turnOf(view: V): string | null;
  /** Whether plans differ enough here to be worth playing out. `usual` is the planner's command. */
  isCrossroads(view: V, usual: Command): boolean;
  /** The commands to try there, best first. Without this, they are what the planner gives in other moods. */
  alternatives?(view: V, temper: Temper, usual: Command): Command[];
  /** Whether a choice made at `root` has been played out far enough. */
  isHorizon(root: V, view: V): boolean;
  /** Makes an imagined state likelier, by letting the enemy choose what it would have chosen in secret. */
  suppose?(state: S, side: SideId): S;
  /** The worth that each side stands to lose to attacks that are on their way. It is asked only at the horizon. */
  looming?(state: S, side: SideId): number;
}
