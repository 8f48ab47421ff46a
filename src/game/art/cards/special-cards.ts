// The Special Cards, which belong to a character.
import { BRASS, COPPER, drawGauge, drawGear, LEATHER, sheen } from '../brasswork.ts';
import {
  arc,
  at,
  box,
  clipped,
  disc,
  dome,
  halo,
  INK,
  linear,
  ngon,
  oval,
  radial,
  raised,
  shape,
  type Context,
} from '../brush.ts';
import { drawSpark, IVORY, SHADOW, type Illustrations } from './backdrop.ts';
import { CRIMSON, drawAce, drawRapier } from './props.ts';

const FLASK = 'M71 22V42A34 34 0 1 0 89 42V22Z';

function drawLens(c: Context, x: number, y: number, radius: number, glass: string): void {
  disc(c, x, y, radius, sheen(c, x - radius, y - radius, x + radius, y + radius), INK);
  disc(c, x, y, radius * 0.75, radial(c, x - 4, y - 5, radius, '#f0fffc', glass, '#0c3038'), INK);
  arc(c, x, y, radius * 0.58, 3.5, 4.5, '#ffffff', 1.8);
}

export const SPECIAL_CARDS: Illustrations = {
  'healing-draught'(c) {
    raised(c, 3, () => shape(c, FLASK, '#d8e4f0'));
    clipped(c, new Path2D(FLASK), () => {
      shape(c, 'M40 62Q60 52 80 61T120 58V112H40Z', radial(c, 76, 76, 42, '#ff8a70', CRIMSON, '#6a0c20'));
      for (const [x, y, size] of [
        [60, 82, 2.4],
        [100, 72, 3],
        [96, 94, 2],
        [84, 50, 2.4],
        [78, 38, 1.6],
      ] as const)
        disc(c, x, y, size, '#ffd0c0', '#d0342c88', 0.7);
    });
    shape(c, FLASK, null, INK, 1.8);
    arc(c, 80, 75, 28, 3.2, 4.1, '#ffffff', 3);
    shape(c, 'M80 98Q62 84 68 75Q75 68 80 78Q85 68 92 75Q98 84 80 98Z', IVORY, INK, 1.1);
    shape(c, 'M72 8H88L86 22H74Z', sheen(c, 72, 0, 88, 0, '#a8703a'), INK);
    for (const y of [19, 33]) box(c, 67, y, 26, 6, 2.5, sheen(c, 67, 0, 93, 0), INK);
    drawSpark(c, 124, 38, 12);
    drawSpark(c, 34, 54, 8);
    drawSpark(c, 132, 86, 6);
  },
  'clockwork-bomb'(c) {
    at(c, 74, 68, -0.35, () => {
      shape(c, 'M-34 -3H-48C-46 -24 -68 -20 -60 0C-68 20 -46 24 -48 3H-34Z', sheen(c, -64, -16, -40, 16), INK);
      for (const y of [-9, 9]) disc(c, -55, y, 3, SHADOW);
    });
    shape(c, 'M98 34Q108 14 120 24T138 20', null, INK, 5);
    shape(c, 'M98 34Q108 14 120 24T138 20', null, '#e8d0a0', 2.6);
    at(c, 76, 68, 0.58, () => box(c, -9, -46, 18, 12, 2, sheen(c, -9, 0, 9, 0), INK));
    drawGear(c, 110, 88, 17, 9, COPPER);
    raised(c, 3, () => disc(c, 76, 68, 38, INK));
    dome(c, 76, 68, 38, '#34323e');
    for (const [x, y] of ngon(12, 30)) dome(c, 76 + x, 68 + y, 1.9, BRASS);
    drawGauge(c, 76, 68, 22, 0.7);
    halo(c, 138, 20, 30, '#ff7a20', 0.7);
    drawSpark(c, 138, 20, 17);
  },
  'rangefinder-goggles'(c) {
    oval(c, 80, 58, 68, 24, null, INK, 13);
    oval(c, 80, 58, 68, 24, null, LEATHER, 10.4);
    shape(c, 'M70 66Q80 56 90 66', null, INK, 8);
    shape(c, 'M70 66Q80 56 90 66', null, BRASS, 5);
    raised(c, 3, () => drawGear(c, 110, 70, 33, 18));
    raised(c, 3, () => disc(c, 47, 70, 28, INK));
    drawLens(c, 47, 70, 28, '#3cc4c0');
    drawLens(c, 110, 70, 27, '#3cc4c0');
    shape(c, 'M110 51V89M91 70H129M107 78h6M106 83h8M118 67v6M102 67v6', null, CRIMSON, 1.5);
    shape(c, 'M128 46L133 32', null, INK, 4);
    drawLens(c, 135, 23, 13, '#e05a48');
    drawSpark(c, 36, 57, 9);
  },
  flourish(c) {
    const ribbon = 'M132 18C80 -2 22 24 40 48C54 64 120 40 134 66C146 94 84 112 84 88C84 70 130 96 152 108';
    shape(c, ribbon, null, '#fffbe844', 8);
    shape(c, ribbon, null, linear(c, 40, 10, 150, 110, '#ffffff', '#ffe08a'), 2.8);
    at(c, 42, 90, -0.68, () => drawRapier(c, 92), 1.28);
    at(c, 76, 63, 0, () => {
      shape(c, 'M0 0Q-20 -14 -23 0Q-12 8 0 0Q4 22 16 19Q18 6 0 0Z', '#3c8a48', INK, 1);
      for (const petal of ngon(5, 7)) disc(c, ...petal, 6.5, '#b0202c', INK, 1);
      disc(c, 0, 0, 7.5, '#e8443c', INK, 1);
      shape(c, 'M0 0a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1 -7 0a4.5 4.5 0 0 1 6 -4', null, '#6a0c20', 1.1);
    });
    drawSpark(c, 133, 17, 16);
  },
  'card-sharp'(c) {
    (['club', 'diamond', 'heart', 'spade'] as const).forEach((suit, i) =>
      at(c, 80, 122, (i - 1.5) * 0.4, () => at(c, 0, -68, 0, () => drawAce(c, suit), 1.25)),
    );
    shape(c, 'M58 102Q52 88 66 86L84 72Q93 68 92 77L86 88Q104 84 102 102L96 110H64Z', IVORY, INK);
    box(c, 60, 104, 40, 8, 2, '#ffffff', INK);
    box(c, 57, 111, 46, 10, 1, SHADOW);
    dome(c, 92, 108, 2.6, BRASS);
    drawSpark(c, 134, 36, 11);
  },
};
