// The cards that answer something as it happens.
import { BRASS, drawGear, sheen } from '../brasswork.ts';
import { at, box, clipped, dome, INK, oval, raised, shape, text, times } from '../brush.ts';
import { drawPolyhedron } from '../effects/polyhedra.ts';
import { drawBillow, drawSpark, drawTurningArrow, IVORY, SHADOW, type Illustrations } from './backdrop.ts';
import { drawAce, drawRevolver, STEEL } from './props.ts';

const SHIELD = 'M0 -48Q18 -38 38 -40V0Q36 34 0 50Q-36 34 -38 0V-40Q-18 -38 0 -48Z';
const RIVETS = [
  [0, -42.5],
  [17, -36],
  [33.5, -35],
  [33.5, -12],
  [31, 11],
  [20, 31],
  [0, 44.5],
] as const;
const GLOVE =
  'M-34 -12Q-22 -22 -6 -22Q10 -24 27 -12Q31 -6 25 -4Q14 -12 2 -10Q-6 -4 2 3Q12 6 22 0Q29 -1 27 5Q14 17 -4 16Q-20 18 -34 10Z';

export const ANSWER_CARDS: Illustrations = {
  'second-chance'(c) {
    at(c, 21, 94, -0.4, () => {
      drawPolyhedron(c, 20, 14, '#46525f');
      shape(c, 'M-4 -4l8 8M4 -4l-8 8', null, IVORY, 2.4);
    });
    at(c, 84, 60, 0, () => drawTurningArrow(c, 48, 2.9, 8.1));
    at(c, 84, 60, 0.14, () => {
      drawPolyhedron(c, 20, 31, '#f2c250');
      text(c, '20', 0, 0, 23, INK);
    });
    drawSpark(c, 108, 38, 12);
  },
  brace(c) {
    at(c, 72, 60, -0.08, () => {
      raised(c, 4, () => shape(c, SHIELD, INK));
      shape(c, SHIELD, sheen(c, -38, -44, 38, 44), INK, 1.6);
      const plate = (): void =>
        clipped(c, shape(c, SHIELD, sheen(c, -38, -44, 38, 44, '#66768a'), INK, 1.6), () =>
          box(c, 0, -50, 40, 100, 0, '#0b0f1433'),
        );
      at(c, 0, 0, 0, plate, 0.77);
      for (const [x, y] of RIVETS) for (const side of [-1, 1]) dome(c, x * side, y, 2, STEEL);
      drawGear(c, 0, -2, 18, 10);
    });
    shape(c, 'M160 58L108 46L160 62ZM108 46L146 8L142 7Z', '#ffe9a0');
    at(c, 144, 10, -0.8, () => shape(c, 'M-4 -3h4q6 1 7 3q-1 2 -7 3h-4Z', BRASS, INK, 1));
    drawSpark(c, 108, 46, 22);
  },
  misfire(c) {
    drawBillow(c, 132, 22, 17, '#4a4650');
    drawBillow(c, 118, 42, 11, '#625c66');
    at(
      c,
      58,
      66,
      -0.06,
      () => {
        drawRevolver(c);
        // The barrel has peeled open.
        shape(c, 'M42 -9Q58 -10 57 -22Q66 -8 50 -5Q68 0 58 13Q58 0 42 -1Z', sheen(c, 0, -20, 0, 12, STEEL), INK, 1.1);
      },
      1.2,
    );
    drawSpark(c, 131, 56, 13);
    drawGear(c, 70, 26, 8, 7);
    drawGear(c, 118, 98, 6, 6, STEEL);
    at(c, 44, 42, -2.2, () => times(4, (i) => oval(c, 4 + i * 5, 0, 3.6, 6.5, null, IVORY, 1.6)));
    shape(c, 'M64 46l3 -9M104 80l7 10M138 74l8 9', null, IVORY, 1.6);
  },
  'sleight-of-hand'(c) {
    shape(c, 'M150 104Q100 118 78 84Q104 108 150 104Z', IVORY);
    at(c, 112, 52, 0.3, () => drawAce(c, 'spade'), 1.3);
    at(c, 70, 66, -0.2, () => {
      for (const turn of [-0.95, -0.65, -0.35])
        at(c, -16, -10, turn, () => box(c, 0, -8, 39, 8.5, 4.2, '#e6d6b8', INK, 1.2));
      shape(c, GLOVE, IVORY, INK);
      shape(c, 'M-26 -8L-13 -12M-26 -2L-12 -4', null, '#a89878', 1);
      box(c, -40, -16, 10, 30, 2, '#ffffff', INK);
      shape(c, 'M-38 -18L-90 -24V26L-38 17Z', SHADOW);
      for (const x of [-46, -54]) dome(c, x, 9, 2.6, BRASS);
    });
    drawSpark(c, 140, 26, 10);
    drawSpark(c, 140, 92, 6);
  },
};
