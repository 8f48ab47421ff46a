import type { FigureLook } from '../../stage.ts';
import { INK, oval, SQ, styled, type Context } from '../brush.ts';
import { seatColour } from '../palette.ts';

export function vesselMedium(look: FigureLook): 'water' | 'land' | 'air' {
  if (look.body.endsWith('airship')) return 'air';
  return look.body === 'vessel/steam-tank' || look.body === 'vessel/armoured-car' ? 'land' : 'water';
}

/** Round the origin with the bow towards +x. The size is in ruler lengths. */
export function drawVessel(
  c: Context,
  look: FigureLook,
  size: { length: number; beam: number },
  state: 'afloat' | 'submerged' | 'wreck',
): void {
  styled(c, { globalAlpha: state === 'afloat' ? 1 : 0.5 }, () =>
    oval(c, 0, 0, (size.length * SQ) / 2, (size.beam * SQ) / 2, seatColour(look.seat), INK),
  );
}
