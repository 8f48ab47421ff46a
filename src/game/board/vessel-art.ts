// The drawings that a vessel's piece is made of, named for the shelf.
import { at, offscreen, SQ, TAU, times, zoomOf, type Context } from '../art/brush.ts';
import { drawFire, drawFoam, drawPlume, drawRuts, drawSlick, PLUME_REACH } from '../art/effects/wakes.ts';
import { seatColour } from '../art/palette.ts';
import { drawVessel } from '../art/vessels/vessel.ts';
import type { FigureLook, Hull } from '../stage.ts';
import type { Art } from './shelf.ts';

export type HullSize = Pick<Hull, 'length' | 'beam'>;

/** A wake is baked at this many ages. */
const WAKE_AGES = 14;

export function hullReach({ length, beam }: HullSize): number {
  return (Math.max(length, beam) / 2 + 0.7) * SQ;
}

function nameOf(look: FigureLook, { length, beam }: HullSize): string {
  return `${look.body} ${look.weapon} ${look.seat} ${look.name} ${length} ${beam}`;
}

export function hullArt(
  look: FigureLook,
  size: HullSize,
  state: Parameters<typeof drawVessel>[3],
  quarterTurns: number,
): Art {
  return {
    key: `hull ${nameOf(look, size)} ${state} ${quarterTurns}`,
    reach: hullReach(size),
    draw: (c) => at(c, 0, 0, (quarterTurns * TAU) / 4, () => drawVessel(c, look, size, state)),
  };
}

/** The vessel is drawn off the canvas, so that only its shadow falls on it. */
function castOutline(c: Context, look: FigureLook, size: HullSize, colour: string, blur: number, coats = 1): void {
  const { width, height } = c.canvas;
  const pen = offscreen(width, height);
  pen.setTransform(c.getTransform());
  drawVessel(pen, look, size, 'afloat');
  c.save();
  Object.assign(c, { shadowColor: colour, shadowBlur: blur * zoomOf(c), shadowOffsetX: width });
  c.resetTransform();
  times(coats, () => c.drawImage(pen.canvas, -width, 0));
  c.restore();
}

export function shadowArt(look: FigureLook, size: HullSize): Art {
  return {
    key: `shadow ${nameOf(look, size)}`,
    reach: hullReach(size),
    draw: (c) => castOutline(c, look, size, '#020814', 11),
  };
}

export function glowArt(look: FigureLook, size: HullSize): Art {
  return {
    key: `glow ${nameOf(look, size)}`,
    reach: hullReach(size) + 20,
    draw: (c) => {
      castOutline(c, look, size, seatColour(look.seat), 38, 2);
      castOutline(c, look, size, '#ffffff', 7, 7);
    },
  };
}

export function wakeArt(afloat: boolean, beam: number, age: number, variant: number): Art {
  const step = Math.round(age * WAKE_AGES);
  return {
    key: `wake ${afloat} ${beam} ${step} ${variant}`,
    reach: beam * SQ * 1.6 + 30,
    draw: (c) => (afloat ? drawFoam : drawRuts)(c, beam * SQ, step / WAKE_AGES, step * 3 + variant + 1),
  };
}

export function fireArt(seed: number): Art {
  return { key: `fire ${seed}`, reach: 64, draw: (c) => drawFire(c, seed) };
}

export function slickArt(length: number): Art {
  return { key: `slick ${length}`, reach: length * SQ * 0.7, draw: (c) => drawSlick(c, length * SQ) };
}

export const PLUME_ART: Art = { key: 'plume', reach: PLUME_REACH, draw: drawPlume };
