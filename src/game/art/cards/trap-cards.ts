// The cards that lie in wait.
import { BRASS, sheen } from '../brasswork.ts';
import { at, box, halo, INK, linear, shape, times, type Context } from '../brush.ts';
import { drawRooftops, drawSpark, drawSpeedLines, IVORY, SHADOW, type Illustrations } from './backdrop.ts';
import { drawHeldPistol, drawRapier } from './props.ts';
import { drawSilhouette, drawTopHat } from './silhouette.ts';

/** 36 units a side, from the top left. */
function drawCrate(c: Context, x: number, y: number): void {
  box(c, x, y, 36, 36, 1, sheen(c, x, y, x + 36, y + 36, '#a8703a'), INK);
  box(c, x + 5, y + 5, 26, 26, 0, '#5c3618', INK, 1);
  shape(c, `M${x + 5} ${y + 27}l22 -22h4v4l-22 22h-4Z`, '#b88044', INK, 1);
}

export const TRAP_CARDS: Illustrations = {
  ambush(c, hue) {
    drawRooftops(c, hue);
    shape(c, 'M134 24L100 107H160V80L142 24Z', linear(c, 0, 24, 0, 107, '#ffe9a0cc', '#ffe9a033'));
    shape(c, 'M154 107V16Q150 2 138 10M131 16L138 10L145 16Z', null, SHADOW, 3);
    shape(c, 'M132 17H144L142 27H134Z', IVORY, SHADOW);
    halo(c, 138, 22, 20, '#ffd070', 0.7);
    const stroll = (): void =>
      drawSilhouette(c, {
        head: [2, -70, 0],
        neck: '0 -56',
        hip: '0 -32',
        legs: [
          ['9 -17', '13 -2', '21 -3'],
          ['-4 -16', '-14 -3', '-8 -1'],
        ],
        arms: [['5 -43', '16 -37']],
        tails: 'M-6 -56L-17 -20L4 -26Z',
      });
    at(c, 128, 107, 0, stroll, 0.62);
    drawSilhouette(c, {
      head: [39, 45, 0.15],
      neck: '33 59',
      hip: '22 85',
      legs: [
        ['40 88', '30 104', '38 105'],
        ['20 103', '4 103', '2 106'],
      ],
      arms: [['49 67', '66 65']],
      tails: 'M27 58Q16 76 1 84L6 96L28 90Z',
    });
    drawCrate(c, 42, 71);
    at(c, 66, 65, 0.06, drawHeldPistol, 1.15);
    drawSpark(c, 97, 60, 8);
  },
  riposte(c, hue) {
    drawRooftops(c, hue);
    at(c, 152, 82, -2.25, () => drawRapier(c, 104), 0.7);
    drawSilhouette(c, {
      head: [68, 43, 0.2],
      neck: '62 57',
      hip: '48 80',
      legs: [
        ['76 83', '77 104', '86 105'],
        ['28 94', '7 104', '13 106'],
      ],
      arms: [
        ['78 57', '93 54'],
        ['43 54', '34 40'],
      ],
      tails: 'M56 58Q36 70 12 68Q22 76 16 84Q34 86 52 82Z',
    });
    at(c, 98, 53.5, -0.09, () => drawRapier(c, 96), 0.6);
    at(c, 92, 62, 0, () => shape(c, 'M2 -24Q18 -48 44 -36Q20 -42 2 -24Z', IVORY));
    drawSpark(c, 127, 51, 17);
  },
  tripwire(c, hue) {
    drawRooftops(c, hue);
    drawSilhouette(c, {
      head: [108, 47, 0.7],
      neck: '95 54',
      hip: '70 62',
      legs: [
        ['68 82', '55 95', '60 102'],
        ['48 58', '34 42', '27 47'],
      ],
      arms: [
        ['108 68', '124 74'],
        ['90 36', '98 23'],
      ],
      tails: 'M88 48Q70 46 56 30Q56 42 46 44Q56 60 70 66Z',
      hatless: true,
    });
    at(c, 126, 36, 0.9, drawTopHat, 1.1);
    shape(c, 'M14 88L62 95L146 88', null, INK, 3.6);
    shape(c, 'M14 88L62 95L146 88', null, '#ffe9a8', 1.8);
    for (const x of [10, 142]) {
      box(c, x, 82, 8, 26, 2, sheen(c, x, 0, x + 8, 0), INK);
      box(c, x - 2, 79, 12, 5, 2, BRASS, INK);
    }
    drawSpark(c, 63, 94, 12);
  },
  dive(c, hue) {
    drawRooftops(c, hue);
    times(3, (i) => {
      const [x, y] = [30 + i * 26, 14 + ((i * 2) % 3) * 9];
      shape(c, `M${x - 40} ${y}l58 -2v4Z`, '#ffe9a0');
      shape(c, `M${x + 18} ${y - 3}h4q6 1 7 3q-1 2 -7 3h-4Z`, BRASS, INK, 1);
    });
    drawSpeedLines(c, 4, 84, 2);
    drawSilhouette(c, {
      head: [96, 66, 0.55],
      neck: '82 71',
      hip: '55 66',
      legs: [
        ['36 71', '16 66', '11 73'],
        ['37 58', '22 45', '15 49'],
      ],
      arms: [
        ['97 83', '113 89'],
        ['88 87', '102 97'],
      ],
      tails: 'M78 64Q58 58 46 42Q45 52 36 52Q44 64 56 70Z',
    });
    drawCrate(c, 120, 71);
    drawCrate(c, 128, 35);
    drawSpark(c, 129, 37, 11);
  },
};
