// The cards that are turned over on one's own turn, or at its start.
import { BRASS, COPPER, drawGauge, drawGear, sheen } from '../brasswork.ts';
import {
  at,
  box,
  dashed,
  disc,
  dome,
  INK,
  ngon,
  polar,
  raised,
  shape,
  styled,
  TAU,
  times,
  type Context,
} from '../brush.ts';
import {
  drawBillow,
  drawRooftops,
  drawSpark,
  drawSpeedLines,
  drawTurningArrow,
  IVORY,
  SHADOW,
  type Illustrations,
} from './backdrop.ts';
import { CRIMSON, drawCartridge, drawHeldPistol, drawHeldRifle, drawRapier, drawRevolver, STEEL } from './props.ts';
import { drawSilhouette, type Pose } from './silhouette.ts';

const RUNNING: Pose = {
  head: [104, 33, 0.4],
  neck: '95 46',
  hip: '80 70',
  legs: [
    ['104 76', '100 100', '109 104'],
    ['65 90', '44 85', '41 93'],
  ],
  arms: [
    ['107 60', '121 51'],
    ['76 45', '65 56'],
  ],
  tails: 'M88 48Q68 66 42 62Q52 69 46 78Q66 80 84 74Z',
};

function drawWing(c: Context): void {
  times(5, (i) =>
    at(c, 20, 2, 0.3 - i * 0.26, () =>
      shape(c, `M0 -5Q${30 + i * 4} -9 ${38 + i * 6} -3Q${32 + i * 4} 8 0 5Z`, IVORY, INK, 1.1),
    ),
  );
}

export const TURNED_CARDS: Illustrations = {
  sprint(c, hue) {
    drawRooftops(c, hue);
    drawBillow(c, 14, 97, 10, IVORY);
    drawBillow(c, 32, 101, 7, IVORY);
    drawSpeedLines(c, 8, 32, 5);
    drawSilhouette(c, RUNNING);
  },
  'steady-aim'(c, hue) {
    drawRooftops(c, hue);
    drawSilhouette(c, {
      head: [39, 45, 0.15],
      neck: '34 59',
      hip: '28 86',
      legs: [
        ['52 83', '52 104', '61 105'],
        ['32 103', '12 103', '9 106'],
      ],
      arms: [
        ['52 72', '67 58'],
        ['37 72', '49 59'],
      ],
      tails: 'M28 58Q20 80 5 90Q14 92 14 98L32 90Z',
    });
    at(c, 50, 56, 0, drawHeldRifle, 0.9);
    disc(c, 128, 54, 22, '#fff2d8cc', INK, 6.5);
    disc(c, 128, 54, 22, null, sheen(c, 106, 32, 150, 76), 4);
    disc(c, 128, 54, 11, null, CRIMSON, 2.5);
    shape(c, 'M128 26V47M128 61V82M100 54H121M135 54H156', null, SHADOW, 2);
    disc(c, 128, 54, 3.2, CRIMSON);
  },
  overclock(c) {
    drawGear(c, 32, 88, 28, 12, COPPER);
    drawGear(c, 130, 90, 24, 10, STEEL);
    box(c, 70, 90, 20, 32, 0, sheen(c, 70, 0, 90, 0, COPPER), INK);
    drawBillow(c, 28, 30, 17, IVORY);
    drawBillow(c, 136, 26, 14, IVORY);
    raised(c, 3, () => disc(c, 80, 56, 43, INK));
    drawGauge(c, 80, 56, 43, 0.93);
    shape(c, 'M62 28L68 40L64 46M68 40L76 42', null, '#0b0f1477', 1);
    shape(c, 'M84 64L72 78H79L75 89L89 74H82Z', CRIMSON, INK, 1);
    drawSpark(c, 121, 66, 17);
    drawSpark(c, 42, 68, 9);
  },
  feint(c, hue) {
    drawRooftops(c, hue);
    styled(c, { globalAlpha: 0.35 }, () => {
      shape(c, 'M54 54L70 48L82 40', null, SHADOW, 6);
      at(c, 86, 38, -0.5, () => drawRapier(c, 96), 0.6);
    });
    drawSilhouette(c, {
      head: [56, 39, 0.05],
      neck: '53 54',
      hip: '45 78',
      legs: [
        ['67 84', '70 104', '79 105'],
        ['31 90', '18 104', '25 105'],
      ],
      arms: [
        ['69 64', '84 66'],
        ['35 50', '32 35'],
      ],
      tails: 'M47 55Q34 70 14 72Q23 78 19 86Q36 88 49 81Z',
    });
    at(c, 89, 67, 0.26, () => drawRapier(c, 96), 0.6);
    at(c, 94, 50, 0, () => drawTurningArrow(c, 48, -0.62, 0.2));
    drawSpark(c, 145, 82, 11);
  },
  'hit-and-run'(c, hue) {
    drawRooftops(c, hue);
    drawSpeedLines(c, 104, 66, 3);
    c.save();
    c.transform(-1, 0, 0, 1, 138, 0);
    drawSilhouette(c, {
      ...RUNNING,
      arms: [
        ['107 60', '121 51'],
        ['76 49', '58 46'],
      ],
    });
    c.restore();
    at(c, 80, 46, -0.05, drawHeldPistol, 1.2);
    shape(c, 'M122 37L160 34', null, '#ffe9a0', 2);
    drawSpark(c, 120, 37, 15);
  },
  'speed-loader'(c) {
    at(c, 62, 60, 0, () => {
      drawTurningArrow(c, 49, 1.9, 4.2);
      raised(c, 3, () => disc(c, 0, 0, 39, INK));
      disc(c, 0, 0, 38, sheen(c, -30, -30, 30, 30, STEEL));
      for (const flute of ngon(6, 36, TAU / 12)) disc(c, ...flute, 3.4, '#39434e');
      ngon(6, 23).forEach((chamber, i) => {
        disc(c, ...chamber, 10, SHADOW);
        if (i === 0 || i === 5) return;
        dome(c, ...chamber, 9, BRASS);
        disc(c, ...chamber, 3, COPPER, INK, 0.8);
      });
      drawGear(c, 0, 0, 9, 6);
    });
    drawSpeedLines(c, 128, 47, 1);
    drawSpeedLines(c, 122, 88, 2);
    at(c, 121, 68, 3.25, drawCartridge, 1.3);
    at(c, 119, 26, 2.75, drawCartridge, 1.3);
  },
  'quick-change'(c) {
    at(c, 80, 60, 0, () => {
      drawTurningArrow(c, 51, 0.85, 2.2);
      drawTurningArrow(c, 51, 3.8, 5.25);
    });
    at(c, 108, 84, 3.28, () => drawRapier(c, 96), 0.9);
    at(c, 76, 48, -0.12, drawRevolver, 0.95);
  },
  'seize-the-moment'(c) {
    for (const side of [-1, 1]) {
      c.save();
      c.transform(side, 0, 0, 1, 80, 64);
      drawWing(c);
      c.restore();
    }
    dashed(c, [2, 4], () => shape(c, 'M80 14Q100 -2 126 6', null, SHADOW, 3));
    disc(c, 80, 20, 8, null, INK, 5);
    disc(c, 80, 20, 8, null, BRASS, 2.6);
    box(c, 74, 24, 12, 10, 2, sheen(c, 74, 0, 86, 0), INK);
    raised(c, 3, () => disc(c, 80, 67, 35, INK));
    disc(c, 80, 67, 34, sheen(c, 50, 36, 110, 98));
    disc(c, 80, 67, 27.5, IVORY, INK, 1.2);
    shape(c, 'M80 67L67 44.5A26 26 0 0 1 80 41Z', CRIMSON);
    times(12, (i) => disc(c, ...polar(23, (i * TAU) / 12, 80, 67), i % 3 ? 1 : 2, SHADOW));
    shape(c, 'M80 52V67L69 48', null, SHADOW, 2.6);
    drawGear(c, 80, 79, 7, 8);
    dome(c, 80, 67, 3, BRASS);
    drawSpark(c, 104, 43, 11);
  },
};
