import type { FigureLook, Token } from '../../stage.ts';
import { at, box, styled, type Context, type XY } from '../brush.ts';
import type { Fluid } from '../effects/traces.ts';
import { seatColour, uniformColour } from '../palette.ts';
import { ALIEN_MOUTH, type AlienPainter, drawHulk, drawSkirmisher } from './aliens.ts';
import { CAR_MUZZLE, drawArmouredCar } from './armoured-car.ts';
import { drawMonster, drawPackBeast } from './beasts.ts';
import { drawFallenSoldier, drawSoldier } from './soldier.ts';
import { weaponOf } from './weapons.ts';

const SOLDIER_SCALE = 1.14;

interface Body {
  /** How far the drawing and its shadow reach from the origin. */
  readonly reach: number;
  /** For a body that holds no weapon in its hands. */
  readonly muzzle?: XY;
  readonly draw: (c: Context, look: FigureLook, fallen: boolean) => void;
}

/** Anything that walks on two legs. Its outfit tells it from the others. */
const PERSON: Body = {
  reach: 64,
  draw(c, look, fallen) {
    if (fallen) at(c, 0, 0, 0.35, () => drawFallenSoldier(c, look), 1.08);
    else at(c, 0, 0, 0, () => drawSoldier(c, look), SOLDIER_SCALE);
  },
};

function alien(draw: AlienPainter, size: number): Body {
  return {
    reach: 64,
    muzzle: ALIEN_MOUTH,
    draw: (c, { seat, weapon }, fallen) =>
      at(c, 0, 0, fallen ? 0.6 : 0, () => draw(c, seatColour(seat), weapon, fallen), size * (fallen ? 0.88 : 1)),
  };
}

const BODIES = new Map<string, Body>([
  // Small enough to leave its base's rim unbroken, which is what tells it from a plant.
  ['alien-skirmisher', alien(drawSkirmisher, 0.76)],
  ['alien-hulk', alien(drawHulk, 0.92)],
  [
    'armoured-car',
    {
      reach: 70,
      muzzle: [CAR_MUZZLE, 0],
      draw: (c, { seat }, fallen) => drawArmouredCar(c, uniformColour(seat), seatColour(seat), fallen),
    },
  ],
  [
    'monster',
    { reach: 70, draw: (c, { seat }, fallen) => at(c, 0, 0, 0, () => drawMonster(c, seatColour(seat), fallen), 1.1) },
  ],
  [
    'pack-beast',
    {
      reach: 64,
      draw: (c, { seat }, fallen) => at(c, 0, 0, 0, () => drawPackBeast(c, seatColour(seat), fallen), 0.95),
    },
  ],
]);

const FLUID_BY_BODY = new Map<string, Fluid>([
  ['alien-skirmisher', 'ichor'],
  ['alien-hulk', 'ichor'],
  ['armoured-car', 'oil'],
  ['automaton', 'oil'],
  ['commando', 'oil'],
  ['veteran-commando', 'oil'],
]);

function bodyOf({ body }: FigureLook): Body {
  return BODIES.get(body) ?? PERSON;
}

export function isVehicle({ body }: FigureLook): boolean {
  return body === 'armoured-car';
}

export function fluidOf({ body }: FigureLook): Fluid {
  return FLUID_BY_BODY.get(body) ?? 'blood';
}

export function figureReach(look: FigureLook): number {
  return bodyOf(look).reach;
}

/** Where a shot leaves a figure that faces +x. */
export function muzzleOf(look: FigureLook): XY {
  const { muzzle } = bodyOf(look);
  if (muzzle) return muzzle;
  const [x, y] = weaponOf(look).muzzle;
  return [x * SOLDIER_SCALE, y * SOLDIER_SCALE];
}

/** Facing +x, with no base. The dead are muted by a wash, so they need a canvas to themselves. */
export function drawFigure(c: Context, look: FigureLook, posture: Token['posture']): void {
  bodyOf(look).draw(c, look, posture !== 'standing');
  if (posture !== 'dead') return;
  const reach = figureReach(look);
  styled(c, { globalCompositeOperation: 'source-atop' }, () =>
    box(c, -reach, -reach, reach * 2, reach * 2, 0, '#2c2c3088'),
  );
}
