import type { FigureLook } from '../../stage.ts';
import { at, box, cased, disc, INK, linear, raised, shade, type Context, type XY } from '../brush.ts';
import { complexionOf } from '../complexion.ts';
import { seatColour, uniformColour } from '../palette.ts';
import type { Dyes } from './outfit-parts.ts';
import { outfitOf } from './outfits.ts';
import { weaponOf } from './weapons.ts';

const BOOT = '#3a322c';

function dyesOf({ body, seat, name }: FigureLook): Dyes {
  const { skin, hair } = complexionOf(name);
  const { cloth, gloves } = outfitOf(body);
  return { cloth: cloth(uniformColour(seat), name), trim: seatColour(seat), skin: gloves ?? skin, hair, name };
}

function drawArm(c: Context, joints: readonly XY[], { cloth, skin }: Dyes): void {
  cased(c, joints, cloth, 5.4);
  const hand = joints.at(-1);
  if (hand) disc(c, ...hand, 2.9, skin, INK, 1);
}

export function drawSoldier(c: Context, look: FigureLook): void {
  const { build, pack, shoulders, hat } = outfitOf(look.body);
  const weapon = weaponOf(look);
  const dyes = dyesOf(look);
  const { cloth, trim } = dyes;
  box(c, -1, -10, 14, 7, 3.5, BOOT, INK, 1);
  box(c, -13, 3, 14, 7, 3.5, BOOT, INK, 1);
  raised(c, 4, () => box(c, -9, -build, 15, build * 2, 7.5, INK));
  pack(c, dyes);
  box(c, -9, -build, 15, build * 2, 7.5, linear(c, -9, 0, 6, 0, shade(cloth, -0.35), shade(cloth, 0.15), cloth), INK);
  for (const arm of weapon.arms) drawArm(c, arm, dyes);
  for (const y of [-15, 11]) box(c, -5, y, 6, 4, 1.5, trim);
  shoulders?.(c, dyes);
  weapon.draw(c);
  hat(c, dyes);
}

/** Face down, with the weapon dropped beside the hand. */
export function drawFallenSoldier(c: Context, look: FigureLook): void {
  const dyes = dyesOf(look);
  const { cloth, trim } = dyes;
  at(c, -10, 15, -0.15, weaponOf(look).draw, 0.72);
  const legs: readonly (readonly [XY, XY, XY])[] = [
    [
      [-6, -3],
      [-14, -11],
      [-22, -10],
    ],
    [
      [-6, 3],
      [-14, 5],
      [-22, 10],
    ],
  ];
  for (const leg of legs) {
    raised(c, 1.5, () => cased(c, leg, shade(cloth, -0.25), 6));
    box(c, leg[2][0] - 4, leg[2][1] - 3.6, 6, 7.2, 2.5, BOOT, INK, 1);
  }
  drawArm(
    c,
    [
      [7, -7],
      [11, -16],
      [20, -17],
    ],
    dyes,
  );
  drawArm(
    c,
    [
      [7, 7],
      [4, 14],
      [-3, 17],
    ],
    dyes,
  );
  raised(c, 1.5, () => box(c, -9, -8.5, 20, 17, 5, cloth, INK));
  box(c, -6, -8, 2.6, 16, 0, '#4a3a28');
  for (const y of [-8, 4.5]) box(c, 4, y, 5, 3.5, 1.5, trim);
  const { bulky, pack, hat } = outfitOf(look.body);
  if (bulky) at(c, 14, 0, 0, () => pack(c, dyes), 0.85);
  at(c, 16, 1, 0.9, () => hat(c, dyes), 0.78);
}
