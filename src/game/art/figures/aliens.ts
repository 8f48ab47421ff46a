// The invaders, seen from above. Their weapons are organs, so each grows its own at the mouth.
import { cased, clipped, type Context, dome, halo, INK, linear, oval, raised, shade, shape, times } from '../brush.ts';
import type { XY } from '../brush.ts';
import { ACID, ALIEN_GLOW, drawDiode, neon } from '../circuitry.ts';
import { BONE } from './beasts.ts';
import { mirrored } from '../symmetry.ts';

export const CHITIN = '#b0dc48';
export const SHELL = '#9460c4';
export const ALIEN_MOUTH: XY = [30, 0];

export type AlienPainter = (c: Context, trim: string, weapon: string | null, fallen: boolean) => void;

const ORGANS: Readonly<Record<string, (c: Context) => void>> = {
  dart: (c) => mirrored(c, () => shape(c, 'M22 0.6L41 2L22 4.4Z', BONE, INK, 0.9)),
  'acid-spray'(c) {
    shape(c, 'M22 -3L34 -2L36 -4V4L34 2L22 3Z', shade(ACID, -0.3), INK, 1);
    halo(c, 36, 0, 13, ACID, 0.7);
    mirrored(c, () => dome(c, 26, 5.5, 4, ACID));
  },
  'sonic-blast'(c) {
    shape(c, 'M22 -3Q31 -3 35 -9V9Q31 3 22 3Z', BONE, INK, 1.1);
    oval(c, 35, 0, 2.8, 8.5, '#40143c', ALIEN_GLOW, 1.4);
  },
};

function carapace(c: Context, half: number, colour: string): CanvasGradient {
  return linear(c, 0, -half, 0, half, shade(colour, -0.4), shade(colour, 0.45), colour, shade(colour, -0.6));
}

function drawIchor(c: Context): void {
  shape(c, 'M-24 -4Q-20 -22 -2 -17Q14 -26 20 -10Q32 2 19 13Q12 27 -4 19Q-26 22 -24 -4Z', '#7ca02466');
}

/** Hip, knee and foot, when running and when curled up in death. */
const RUNNING_LEGS = ['M2 4L4 19L14 28', 'M-2 4L-8 19L-6 31', 'M-5 3L-18 15L-29 21'];
const CURLED_LEGS = ['M2 4L8 16L2 13', 'M-2 4L-3 18L-7 12', 'M-5 3L-14 16L-17 10'];

export const drawSkirmisher: AlienPainter = (c, trim, weapon, fallen) => {
  if (fallen) drawIchor(c);
  mirrored(c, () => {
    const legs = (fallen ? CURLED_LEGS : RUNNING_LEGS).join('');
    raised(c, 2, () => shape(c, legs, null, INK, 4.8));
    shape(c, legs, null, shade(CHITIN, 0.1), 2.4);
    cased(
      c,
      [
        [6, 4],
        [14, 15],
      ],
      CHITIN,
      3.6,
    );
    shape(c, fallen ? 'M13 17Q24 18 22 7Q20 13 13 13Z' : 'M12 18Q28 22 36 9Q26 15 14 12Z', BONE, INK, 1.1);
  });
  const tail = 'M-4 0Q-8 -12 -19 -9Q-27 -6 -35 0Q-27 6 -19 9Q-8 12 -4 0Z';
  raised(c, 4, () => shape(c, tail, carapace(c, 10, CHITIN), INK, 1.3));
  clipped(c, new Path2D(tail), () =>
    times(3, (i) => shape(c, `M${-9 - i * 6.5} -11q-5 11 0 22`, null, i === 1 ? trim : '#1c300c', i === 1 ? 3.4 : 1.3)),
  );
  raised(c, 3, () => shape(c, 'M-8 0L-4 -8L6 -7L11 0L6 7L-4 8Z', carapace(c, 8, shade(CHITIN, -0.2)), INK, 1.3));
  shape(c, 'M-4 0H6', null, trim, 2.6);
  ORGANS[weapon ?? '']?.(c);
  raised(c, 2.5, () => shape(c, 'M9 0L12 -8Q22 -7 27 0Q22 7 12 8Z', carapace(c, 8, CHITIN), INK, 1.3));
  mirrored(c, () => {
    oval(c, 17.5, 4.6, 4.4, 2.9, '#2c0c28', INK, 1);
    if (!fallen) neon(c, 'M15.4 5.2L19.8 4', ALIEN_GLOW, 3);
  });
};

export const drawHulk: AlienPainter = (c, trim, weapon, fallen) => {
  if (fallen) drawIchor(c);
  mirrored(c, () => {
    if (!fallen)
      for (const x of [-24, -11]) shape(c, `M${x} 14l-5 ${x < -20 ? 12 : 17}l13 -10z`, shade(SHELL, -0.35), INK, 1.3);
    cased(
      c,
      [
        [2, 16],
        [10, 25],
      ],
      shade(SHELL, -0.35),
      8,
    );
    const pincer = fallen
      ? 'M6 22Q12 36 28 30L20 27L27 22Q14 15 6 22Z'
      : 'M7 23Q14 36 29 28Q37 22 38 13L28 21L29 12Q13 12 7 23Z';
    raised(c, 3, () =>
      shape(c, pincer, linear(c, 8, 28, 38, 14, shade(SHELL, -0.2), shade(SHELL, 0.2), BONE), INK, 1.4),
    );
  });
  ORGANS[weapon ?? '']?.(c);
  shape(c, 'M12 -10Q27 -9 28 0Q27 9 12 10Z', carapace(c, 10, shade(SHELL, -0.45)), INK, 1.3);
  if (!fallen)
    mirrored(c, () => {
      drawDiode(c, 23.5, 2.8, 1.9, ACID);
      drawDiode(c, 20.5, 6.4, 1.4, ACID);
    });
  // From the tail forwards, so that each plate laps over the one behind.
  [13, 19, 23, 21].forEach((half, i) => {
    const x = i * 10.5 - 30;
    const plate = `M${x} 0Q${x} ${-half * 0.7} ${x + 5} ${-half}Q${x + 17} ${-half} ${x + 17} 0Q${x + 17} ${half} ${x + 5} ${half}Q${x} ${half * 0.7} ${x} 0Z`;
    raised(c, 3, () => shape(c, plate, carapace(c, half, SHELL), INK, 1.4));
    mirrored(c, () => shape(c, `M${x + 9} ${half * 0.5}l-10 4.5l10 1.5z`, BONE, INK, 0.9));
  });
  shape(c, 'M6 -7L12 0L6 7', null, INK, 5.6);
  shape(c, 'M6 -7L12 0L6 7', null, trim, 3.4);
  if (fallen) shape(c, 'M-22 -4l8 6l5 -8l8 9l6 -5', null, INK, 2.2);
  else times(3, (i) => drawDiode(c, i * 10.5 - 24.5, 0, 2, ACID));
};
