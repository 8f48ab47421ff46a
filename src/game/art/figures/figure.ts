import type { FigureLook, Token } from '../../stage.ts';
import { at, box, styled, type Context, type XY } from '../brush.ts';
import { seatColour, uniformColour } from '../palette.ts';
import { CAR_MUZZLE, drawArmouredCar } from './armoured-car.ts';
import { drawMonster, drawPackBeast } from './beasts.ts';
import { drawFallenSoldier, drawSoldier } from './soldier.ts';
import { weaponNamed } from './weapons.ts';

const SOLDIER_SCALE = 1.14;

export function isVehicle({ body }: FigureLook): boolean {
  return body === 'armoured-car';
}

/** How far the drawing and its shadow reach from the origin. */
export function figureReach(look: FigureLook): number {
  return isVehicle(look) || look.body === 'monster' ? 70 : 64;
}

/** Where a shot leaves a figure that faces +x. */
export function muzzleOf(look: FigureLook): XY {
  if (isVehicle(look)) return [CAR_MUZZLE, 0];
  const [x, y] = weaponNamed(look.weapon).muzzle;
  return [x * SOLDIER_SCALE, y * SOLDIER_SCALE];
}

function drawBody(c: Context, look: FigureLook, fallen: boolean): void {
  const trim = seatColour(look.seat);
  if (isVehicle(look)) drawArmouredCar(c, uniformColour(look.seat), trim, fallen);
  else if (look.body === 'monster') at(c, 0, 0, 0, () => drawMonster(c, trim, fallen), 1.1);
  else if (look.body === 'pack-beast') at(c, 0, 0, 0, () => drawPackBeast(c, trim, fallen), 0.95);
  else if (fallen) at(c, 0, 0, 0.35, () => drawFallenSoldier(c, look), 1.08);
  else at(c, 0, 0, 0, () => drawSoldier(c, look), SOLDIER_SCALE);
}

/** Facing +x, with no base. The dead are muted by a wash, so they need a canvas to themselves. */
export function drawFigure(c: Context, look: FigureLook, posture: Token['posture']): void {
  drawBody(c, look, posture !== 'standing');
  if (posture !== 'dead') return;
  const reach = figureReach(look);
  styled(c, { globalCompositeOperation: 'source-atop' }, () =>
    box(c, -reach, -reach, reach * 2, reach * 2, 0, '#2c2c3088'),
  );
}
