// Portraits of things that have no human face.
import { box, disc, dome, glowing, halo, INK, poly, shade, shape, styled, times, type Context } from '../brush.ts';
import type { Complexion } from '../complexion.ts';
import { BONE, MONSTER_HIDE, PACK_BEAST_HIDE } from '../figures/beasts.ts';
import { lit } from './headgear.ts';

function mirrored(c: Context, drawLeft: () => void): void {
  drawLeft();
  styled(c, {}, () => {
    c.transform(-1, 0, 0, 1, 100, 0);
    drawLeft();
  });
}

export function drawPackBeastPortrait(c: Context, trim: string, { jaw, scar }: Complexion): void {
  const hide = shade(PACK_BEAST_HIDE, jaw * 0.4 - 0.25);
  shape(c, 'M8 102L14 80L10 76L24 62H76L90 76L86 80L92 102Z', lit(c, shade(hide, -0.3)), INK);
  shape(c, 'M25 76Q50 98 75 76', null, trim, 6);
  mirrored(c, () => {
    shape(c, 'M25 42L20 10L43 27Z', shade(hide, -0.15), INK);
    shape(c, 'M28 34L25 19L36 28Z', '#3a2424');
  });
  shape(
    c,
    'M50 24Q32 23 25 39L17 55L25 56L21 66L35 68L42 82H58L65 68L79 66L75 56L83 55L75 39Q68 23 50 24Z',
    lit(c, hide),
    INK,
  );
  shape(c, 'M44 25L50 46L56 25Z', '#3a2e2a99');
  shape(c, 'M38 66Q50 62 62 66L57 80H43Z', '#4a1418', INK);
  shape(c, 'M45 46H55L63 66Q56 71 50 67Q44 71 37 66Z', shade(hide, 0.3), INK, 1.1);
  shape(c, 'M44 58H56Q55 65 50 65Q45 65 44 58Z', INK);
  mirrored(c, () => {
    shape(c, 'M39.5 68L42.5 77L45 69Z', BONE, INK, 0.8);
    glowing(c, '#ff3020', 5, () => shape(c, 'M31 42L43 48Q34 52 31 42Z', '#ff6a48', INK, 1.1));
  });
  if (scar) shape(c, 'M63 33L68 56', null, shade(hide, 0.5), 1.4);
}

export function drawMonsterPortrait(c: Context, trim: string, { jaw }: Complexion): void {
  const hide = shade(MONSTER_HIDE, jaw * 0.2 - 0.1);
  shape(c, 'M-4 102Q-4 56 24 52H76Q104 56 104 102Z', lit(c, shade(hide, -0.3)), INK);
  mirrored(c, () => {
    dome(c, 13, 78, 11, trim);
    shape(c, 'M30 42Q4 36 17 7Q19 26 38 28Z', shade(BONE, -0.12), INK);
  });
  shape(c, 'M50 20Q27 20 24 44L21 66Q28 90 50 90Q72 90 79 66L76 44Q73 20 50 20Z', lit(c, hide), INK);
  times(3, (i) =>
    poly(
      c,
      [
        [45, 24 + i * 7],
        [50, 14 + i * 8],
        [55, 24 + i * 7],
      ],
      shade(BONE, -0.2),
      INK,
      1,
    ),
  );
  shape(c, 'M30 64Q50 57 70 64Q66 83 50 83Q34 83 30 64Z', '#2c0a10', INK);
  times(5, (i) =>
    poly(
      c,
      [
        [36 + i * 5.6, 61.5],
        [38.8 + i * 5.6, 69],
        [41.6 + i * 5.6, 61.5],
      ],
      BONE,
      INK,
      0.7,
    ),
  );
  mirrored(c, () => {
    shape(c, 'M35 79Q27 68 30 55Q34 67 42 81Z', BONE, INK, 1);
    glowing(c, '#ff5020', 7, () => shape(c, 'M31 42L44 48Q34 53 31 42Z', '#ffe060'));
    shape(c, 'M28 39L46 47M45 54l2 2', null, INK, 2.6);
  });
}

export function drawCarPortrait(c: Context, trim: string, uniform: string): void {
  const plate = shade(uniform, -0.25);
  mirrored(c, () => {
    box(c, 11, 64, 17, 34, 5, '#26292e', INK);
    times(5, (i) => box(c, 13, 70 + i * 5, 13, 1.6, 0, '#4c525a'));
  });
  shape(c, 'M66 26L72 4', null, '#c9d0d6', 1.2);
  box(c, 41, 17, 18, 7, 3, shade(plate, -0.1), INK);
  shape(c, 'M30 44L35 22H65L70 44Z', lit(c, shade(plate, 0.12)), INK);
  shape(c, 'M26 43H74L86 66L74 88H26L14 66Z', lit(c, plate), INK);
  shape(c, 'M15 66H85L74 88H26Z', '#0b0f1455');
  shape(c, 'M19 62H81', null, trim, 4);
  times(5, (i) => box(c, 38.5 + i * 5, 71, 3, 12, 1, INK));
  dome(c, 50, 33, 7.5, '#8a939c');
  disc(c, 50, 33, 3.8, INK);
  mirrored(c, () => {
    box(c, 31, 49, 15, 5, 1.5, '#8fd0ea', INK);
    disc(c, 28, 74, 4.6, '#fff3c4', INK);
    halo(c, 28, 74, 15, '#ffd070', 0.6);
  });
}
