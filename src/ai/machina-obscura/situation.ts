import type { Scene } from '../../rules/machina-obscura/actions.ts';
import type { MachinaView } from '../../rules/machina-obscura/field.ts';
import { handLimit } from '../../rules/machina-obscura/play.ts';
import type { Temper } from '../temper.ts';
import type { Appraiser } from './appraiser.ts';
import { priceInHand } from './core/hand.ts';

/** A character about to act, really or in the veteran's mind while it lays its cards. */
export interface Situation extends Scene {
  readonly field: MachinaView;
  readonly appraiser: Appraiser;
  /** The face-down cards that it may turn over, and what turning one must gain. */
  readonly placed: readonly string[];
  readonly placedPrice: number;
  readonly temper: Temper;
}

/** What playing a card from the hand must gain. */
export function heldPrice(view: MachinaView): number {
  return priceInHand(view, handLimit(view, view.side));
}
