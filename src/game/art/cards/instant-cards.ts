// The cards that are played straight from the hand.
import { BRASS, COPPER, LEATHER, sheen } from '../brasswork.ts';
import { at, box, disc, dome, INK, linear, oval, raised, shape } from '../brush.ts';
import { drawCross } from '../figures/outfit-parts.ts';
import { drawBillow, drawRooftops, drawSpark, IVORY, SHADOW, type Illustrations } from './backdrop.ts';
import { CRIMSON, drawAce, drawFaceDownCard } from './props.ts';
import { drawTopHat } from './silhouette.ts';

export const INSTANT_CARDS: Illustrations = {
  'steam-cloud'(c, hue) {
    drawRooftops(c, hue);
    at(
      c,
      108,
      41,
      0.12,
      () => {
        disc(c, 0, 0, 6, SHADOW);
        shape(c, 'M-14 20Q-13 7 -5 6L-7 2H7L5 6Q13 7 14 20Z', SHADOW);
        drawTopHat(c);
        for (const x of [-2.4, 2.4]) disc(c, x, -1, 1.5, '#ffe9a8');
      },
      1.7,
    );
    drawBillow(c, 128, 76, 28, '#f4f8f8');
    drawBillow(c, 94, 78, 33, '#ffffff');
    drawBillow(c, 60, 62, 17, '#ffffff');
    shape(c, 'M18 122V74Q18 60 32 60H38', null, INK, 15);
    shape(c, 'M18 122V74Q18 60 32 60H38', null, sheen(c, 10, 56, 34, 76, COPPER), 12.4);
    shape(c, 'M35 53L46 48V72L35 67Z', sheen(c, 0, 48, 0, 72), INK);
    shape(c, 'M18 80V102M7 91H29', null, INK, 3);
    disc(c, 18, 91, 11, null, INK, 6);
    disc(c, 18, 91, 11, null, CRIMSON, 3.6);
    dome(c, 18, 91, 3.4, BRASS);
  },
  'field-dressing'(c) {
    box(c, 0, 102, 160, 18, 0, SHADOW);
    shape(c, 'M54 38Q54 16 72 16Q90 16 90 38', null, INK, 8);
    shape(c, 'M54 38Q54 16 72 16Q90 16 90 38', null, LEATHER, 5);
    shape(
      c,
      'M32 38H112Q126 70 120 103H24Q18 70 32 38Z',
      linear(c, 30, 30, 110, 110, '#a86838', LEATHER, '#3c2010'),
      INK,
      1.6,
    );
    shape(c, 'M42 42Q36 70 38 101M102 42Q108 70 106 101', null, '#2c180c', 5);
    box(c, 28, 34, 88, 8, 3, sheen(c, 0, 34, 0, 42), INK);
    box(c, 66, 32, 12, 15, 2, sheen(c, 66, 32, 78, 47), INK);
    disc(c, 72, 74, 20, IVORY, BRASS, 3);
    drawCross(c, 72, 74, 14);
    shape(c, 'M130 106Q104 100 90 108T52 108L56 116Q76 122 94 115T132 110Z', IVORY, INK, 1.1);
    raised(c, 2, () => disc(c, 130, 92, 18, INK));
    disc(c, 130, 92, 17, IVORY);
    shape(
      c,
      'M130 92a2 2 0 0 1 4 0a5 5 0 0 1 -10 0a8 8 0 0 1 16 0a11 11 0 0 1 -22 0a13.5 13.5 0 0 1 27 0',
      null,
      '#a89878',
      1.2,
    );
    drawSpark(c, 130, 30, 10);
  },
  spyglass(c) {
    at(c, 140, 62, 0.4, drawFaceDownCard, 0.85);
    shape(c, 'M92 46L112 8L156 54L102 68Z', '#fffbe855');
    at(c, 126, 40, 0.14, () => drawAce(c, 'heart'), 0.95);
    at(c, 12, 100, -0.48, () => {
      raised(c, 3, () => shape(c, 'M0 -6L96 -14V14L0 6Z', INK));
      for (const [x, length, half] of [
        [0, 26, 6],
        [24, 26, 9],
        [48, 44, 12.5],
      ] as const) {
        box(c, x, -half, length, half * 2, 1, sheen(c, 0, -half, 0, half, half > 10 ? LEATHER : BRASS), INK);
        box(c, x - 2, -half - 1.5, 5, half * 2 + 3, 1.5, sheen(c, 0, -half, 0, half), INK, 1.1);
      }
      box(c, 84, -15, 12, 30, 2, sheen(c, 0, -15, 0, 15), INK);
      oval(c, 96, 0, 5, 14, linear(c, 0, -14, 0, 14, '#ffffff', '#5cc8e0'), INK);
    });
    drawSpark(c, 95, 50, 8);
  },
};
