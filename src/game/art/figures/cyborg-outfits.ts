// The defenders of the Earth, seen from above.
import { box, clipped, type Context, INK, mix, oval, raised, shape, times } from '../brush.ts';
import { CHROME, chrome, drawDiode, GRAPHITE, LASER_RED, neon, PHOSPHOR } from '../circuitry.ts';
import { drawHelmet, GOLD, type Outfit } from './outfit-parts.ts';
import { mirrored } from '../symmetry.ts';

export const VETERAN_STEEL = '#98a4bc';
export const VETERAN_VISOR = '#ffc23c';
export const CAMOUFLAGE = ['#34482c', '#6c5434', '#20281e'] as const;

function drawPowerPack(c: Context, half: number): void {
  box(c, -21, -half, 14, 2 * half, 3, GRAPHITE, INK, 1.3);
  for (let y = 4.5 - half; y < half - 2; y += 5.5) neon(c, `M-18.5 ${y}h5`, PHOSPHOR, 2.4);
}

export function drawPauldrons(c: Context, metal: string, trim: string, outline: string): void {
  mirrored(c, () => {
    raised(c, 2, () => shape(c, outline, INK));
    const plate = shape(c, outline, chrome(c, -11, 8, 9, 22, metal), INK, 1.3);
    clipped(c, plate, () => box(c, -12, 15, 22, 3.4, 0, trim, INK, 0.7));
  });
}

function drawSkull(c: Context, metal: string, visor: string): void {
  raised(c, 2.5, () => oval(c, 0.5, 0, 9.6, 8.2, chrome(c, -7, -8, 7, 9, metal), INK, 1.3));
  shape(c, 'M4.5 -6Q11 0 4.5 6', null, INK, 5.4);
  neon(c, 'M5 -5.4Q10.6 0 5 5.4', visor, 3);
}

export const CYBORG_OUTFITS: Readonly<Record<string, Partial<Outfit>>> = {
  soldier: {
    cloth: (uniform) => mix(uniform, '#88a458', 0.55),
    pack(c) {
      box(c, -19, -10, 13, 20, 3.5, '#566840', INK, 1.2);
      for (const y of [-9, -2.6, 3.8]) box(c, -21.5, y, 6, 5.4, 1.6, '#74845a', INK, 1);
    },
    shoulders: (c) => mirrored(c, () => oval(c, -5, 8.5, 3, 1.8, CAMOUFLAGE[0])),
    hat(c, { cloth, trim }) {
      drawHelmet(c, cloth, trim);
      CAMOUFLAGE.forEach((colour, i) => oval(c, [2, -2, 3][i] ?? 0, i * 3.6 - 3.8, 2.8, 1.5, colour));
    },
  },
  commando: {
    build: 17,
    cloth: () => '#b4c4d0',
    gloves: CHROME,
    pack: (c) => drawPowerPack(c, 10),
    shoulders: (c, { trim }) => drawPauldrons(c, CHROME, trim, 'M-10 9H4L7 14L4 21H-6L-10 17Z'),
    hat(c) {
      drawSkull(c, CHROME, LASER_RED);
      shape(c, 'M-8 0H2', null, GRAPHITE, 1.6);
    },
  },
  'veteran-commando': {
    build: 18,
    cloth: () => '#7c8ca4',
    gloves: CHROME,
    pack(c) {
      shape(c, 'M-18 -11L-29 -18', null, CHROME, 1.4);
      drawDiode(c, -29, -18, 1.6, LASER_RED);
      drawPowerPack(c, 12.5);
    },
    shoulders(c, { trim }) {
      drawPauldrons(c, VETERAN_STEEL, trim, 'M-11 8H5L9 14L5 22L-13 25Z');
      mirrored(c, () => times(2, (i) => shape(c, `M${i * 4 - 7} 10l2.2 1.8l-2.2 1.8`, null, GOLD, 1.3)));
    },
    hat(c) {
      drawSkull(c, VETERAN_STEEL, VETERAN_VISOR);
      shape(c, 'M-13 0L-5 -2.6L4 0L-5 2.6Z', GOLD, INK, 1);
    },
  },
};
