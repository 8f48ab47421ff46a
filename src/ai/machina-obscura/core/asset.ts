import type { Fighter } from '../../../rules/machina-obscura/core/card-play.ts';
import type { Asset } from '../../elite/strategy.ts';
import { STAKE } from '../weights.ts';

/** A character or a vessel that has so much Vitality or Hull when it is unhurt. */
export function assetOf({ id, side, vitality }: Fighter, full: number): Asset {
  return { id, side, worth: STAKE.out + full, fitness: vitality / full };
}
