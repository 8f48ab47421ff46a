import type { FigureLook } from '../stage.ts';
import { box, INK, radial, shade, shape, styled, times, type Context } from './brush.ts';
import { complexionOf } from './complexion.ts';
import { outfitOf } from './figures/outfits.ts';
import { seatColour, uniformColour } from './palette.ts';
import { drawCarPortrait, drawMonsterPortrait, drawPackBeastPortrait } from './portraits/creatures.ts';
import { drawFace } from './portraits/face.ts';
import { drawHeadgear, lit } from './portraits/headgear.ts';

function drawPerson(c: Context, { body, seat, name }: FigureLook): void {
  const complexion = complexionOf(name);
  const { skin, hair } = complexion;
  const trim = seatColour(seat);
  const cloth = shade(outfitOf(body).cloth(uniformColour(seat)), -0.2);
  shape(c, 'M4 102Q6 83 24 79L40 72H60L76 79Q94 83 96 102Z', lit(c, cloth), INK);
  shape(c, 'M40 62V76L50 86L60 76V62Z', shade(skin, -0.35), INK);
  shape(c, 'M39 70L50 86L40 93L30 77ZM61 70L50 86L60 93L70 77Z', shade(cloth, 0.15), INK);
  shape(c, 'M13 88l11 -5M87 88l-11 -5', null, trim, 3.5);
  drawFace(c, complexion);
  drawHeadgear(c, body, { cloth, trim, skin, hair });
}

/** Head and shoulders, filling 100 × 100 units from the origin. */
export function drawPortrait(c: Context, look: FigureLook): void {
  const trim = seatColour(look.seat);
  styled(c, {}, () => {
    c.clip(box(c, 0, 0, 100, 100, 0, radial(c, 50, 45, 75, shade(trim, -0.25), shade(trim, -0.7), shade(trim, -0.88))));
    times(25, (i) => box(c, 0, i * 4, 100, 1, 0, '#00000022'));
    if (look.body === 'pack-beast') drawPackBeastPortrait(c, trim, complexionOf(look.name));
    else if (look.body === 'monster') drawMonsterPortrait(c, trim, complexionOf(look.name));
    else if (look.body === 'armoured-car') drawCarPortrait(c, trim, uniformColour(look.seat));
    else drawPerson(c, look);
  });
}
