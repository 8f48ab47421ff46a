import { drawGear } from '../brasswork.ts';
import { box, type Context } from '../brush.ts';

export { drawCardBack } from './card-back.ts';

/** Fills 160 × 120 units from the origin. */
export function drawCardArt(c: Context, _cardId: string): void {
  box(c, 0, 0, 160, 120, 0, '#54402a');
  drawGear(c, 80, 60, 40, 14);
}
