import type { FigureLook } from '../../stage.ts';
import { INK, shade, shape, type Context } from '../brush.ts';
import { complexionOf } from '../complexion.ts';
import type { Dyes } from '../figures/outfit-parts.ts';
import { outfitOf } from '../figures/outfits.ts';
import { seatColour, uniformColour } from '../palette.ts';
import { drawFace } from './face.ts';
import { lit } from './headgear.ts';

export type Portrait = (c: Context, look: FigureLook) => void;

export type Dress = (c: Context, dyes: Dyes) => void;

/** Shoulders and a face, with whatever `dress` draws over them. */
export function drawPerson(c: Context, { body, seat, name }: FigureLook, dress: Dress): void {
  const complexion = complexionOf(name);
  const { skin, hair } = complexion;
  const trim = seatColour(seat);
  const cloth = shade(outfitOf(body).cloth(uniformColour(seat), name), -0.2);
  shape(c, 'M4 102Q6 83 24 79L40 72H60L76 79Q94 83 96 102Z', lit(c, cloth), INK);
  shape(c, 'M40 62V76L50 86L60 76V62Z', shade(skin, -0.35), INK);
  shape(c, 'M39 70L50 86L40 93L30 77ZM61 70L50 86L60 93L70 77Z', shade(cloth, 0.15), INK);
  shape(c, 'M13 88l11 -5M87 88l-11 -5', null, trim, 3.5);
  drawFace(c, complexion);
  dress(c, { cloth, trim, skin, hair, name });
}

export function wearing(dress: Dress): Portrait {
  return (c, look) => drawPerson(c, look, dress);
}
