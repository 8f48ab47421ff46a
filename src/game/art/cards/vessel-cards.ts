// The vessels' cards, by timing.
import { BRASS, COPPER, drawGauge, drawGear, sheen } from '../brasswork.ts';
import { at, box, disc, dome, halo, INK, ngon, radial, shape, TAU, times } from '../brush.ts';
import {
  drawBillow,
  drawSpark,
  drawSpeedLines,
  drawTurningArrow,
  IVORY,
  SHADOW,
  type Illustrations,
} from './backdrop.ts';
import { drawCannon, drawCannonball, drawShip, drawSplash, drawWaves } from './naval-props.ts';
import { CRIMSON, STEEL, WALNUT } from './props.ts';
import { drawSilhouette } from './silhouette.ts';

export const VESSEL_TURNED_CARDS: Illustrations = {
  'stoke-the-boilers'(c) {
    drawBillow(c, 40, 24, 17, IVORY);
    shape(c, 'M62 110V48Q62 10 106 10Q150 10 150 48V110Z', sheen(c, 62, 0, 150, 0, COPPER), INK, 1.6);
    for (const [x, y] of ngon(14, 34)) dome(c, 106 + x, 72 + y, 2, BRASS);
    disc(c, 106, 72, 27, radial(c, 106, 84, 36, '#ff9a30', '#a02410', SHADOW), INK, 5);
    shape(
      c,
      'M90 92Q80 76 92 62Q93 72 98 72Q96 56 108 48Q106 62 115 70Q119 66 119 60Q132 78 121 92Q106 102 90 92Z',
      radial(c, 106, 90, 42, '#fffbe8', '#ffd040', '#ff7a20'),
    );
    halo(c, 106, 78, 44, '#ff7a20', 0.5);
    drawGauge(c, 106, 22, 14, 0.9);
    box(c, 0, 108, 160, 12, 0, SHADOW);
    at(c, 62, 88, -0.2, () => {
      box(c, -66, -2.6, 60, 5.2, 2, WALNUT, INK);
      times(4, (i) => drawCannonball(c, i * 7 - 2, -5 - (i % 3 ? 4 : 0), 5.5));
      shape(c, 'M-12 -5L28 -2Q22 9 -8 7Z', sheen(c, 0, -5, 0, 9, STEEL), INK);
    });
  },
  'all-back'(c, hue) {
    drawShip(c, 'cutter', 88, 99, 1.3, 0.05);
    drawWaves(c, hue, 99);
    drawBillow(c, 98, 101, 10, '#ffffff');
    drawBillow(c, 116, 104, 7, '#ffffff');
    shape(c, 'M8 24L32 6V17H92L86 24L92 31H32V42Z', IVORY, INK);
  },
  'hard-over'(c, hue) {
    drawWaves(c, hue, 100);
    at(c, 80, 64, 0.25, () => {
      times(8, (i) =>
        at(c, 0, 0, (i * TAU) / 8, () =>
          shape(c, 'M0 -2.4H35Q46 -6 46 0Q46 6 35 2.4H0Z', sheen(c, 0, -4, 0, 4, '#b87840'), INK, 1.2),
        ),
      );
      disc(c, 0, 0, 29, null, INK, 11);
      disc(c, 0, 0, 29, null, sheen(c, -30, -30, 30, 30, WALNUT), 8.4);
      for (const rivet of ngon(8, 29)) dome(c, ...rivet, 2.2, BRASS);
      dome(c, 0, 0, 10, BRASS);
    });
    at(c, 80, 64, 0, () => drawTurningArrow(c, 54, 3.3, 5.9));
  },
  'double-shot'(c) {
    box(c, 0, 106, 160, 14, 0, SHADOW);
    drawBillow(c, 92, 62, 19, IVORY);
    at(c, 40, 77, 0, () => drawCannon(c, 0.36));
    shape(c, 'M96 52L126 15L136 30ZM98 57L137 43L141 62Z', '#ffe9a0');
    drawSpark(c, 97, 55, 18);
    drawCannonball(c, 131, 22, 12);
    drawCannonball(c, 141, 52, 12);
  },
  'powder-monkeys'(c) {
    box(c, 0, 107, 160, 13, 0, SHADOW);
    at(c, 132, 89, 0, () => drawCannon(c, 0.5), 0.6);
    drawSpeedLines(c, 2, 36, 4);
    drawSilhouette(c, {
      head: [76, 46, 0.3],
      neck: '67 57',
      hip: '56 78',
      legs: [
        ['77 82', '76 102', '85 105'],
        ['43 95', '24 90', '21 98'],
      ],
      arms: [
        ['54 54', '46 44'],
        ['82 64', '93 57'],
      ],
      tails: 'M62 58L44 78L60 82Z',
      hatless: true,
    });
    at(c, 56, 28, -0.3, () => {
      shape(c, 'M-20 -12Q0 -20 20 -12V12Q0 20 -20 12Z', sheen(c, 0, -16, 0, 16, '#a8703a'), INK);
      for (const x of [-16, 12]) box(c, x, -15, 4, 30, 1, STEEL, INK, 1);
      shape(c, 'M0 -9Q10 4 4 8H-4Q-9 4 -4 -3L-2 1Z', CRIMSON, INK, 1);
    });
    drawSpark(c, 112, 34, 9);
  },
};

export const VESSEL_TRAP_CARDS: Illustrations = {
  'hold-fire'(c, hue) {
    drawShip(c, 'ironclad', 124, 66, 0.52);
    drawWaves(c, hue, 68);
    disc(c, 124, 54, 29, null, INK, 5.5);
    disc(c, 124, 54, 29, null, BRASS, 3);
    shape(c, 'M124 19V33M124 75V89M89 54H99M150 54H159', null, IVORY, 2.2);
    box(c, 0, 106, 160, 14, 0, SHADOW);
    at(c, 40, 80, 0, () => drawCannon(c, 0.28), 0.9);
    shape(c, 'M-2 22L20 46', null, SHADOW, 4);
    drawSpark(c, 22, 50, 11);
  },
  'evasive-action'(c, hue) {
    drawSplash(c, 22, 100, 1.2);
    drawSplash(c, 146, 100, 0.75);
    drawShip(c, 'torpedo-boat', 88, 94, 1.1, -0.1);
    drawWaves(c, hue, 98);
    shape(c, 'M70 -4L34 24L42 31Z', '#ffe9a0');
    drawCannonball(c, 37, 28, 7);
    at(c, 118, 58, 0, () => drawTurningArrow(c, 32, 3.7, 5.3));
  },
};

export const VESSEL_ANSWER_CARDS: Illustrations = {
  'brace-for-impact'(c, hue) {
    drawShip(c, 'ironclad', 56, 100, 1.45, -0.07);
    drawWaves(c, hue, 101);
    const plate = 'M96 30Q126 58 116 100L104 98Q112 64 88 38Z';
    shape(c, plate, sheen(c, 90, 30, 124, 100, STEEL), INK, 1.6);
    for (const [x, y] of [
      [97, 39],
      [106, 53],
      [111, 76],
      [111, 91],
    ] as const)
      dome(c, x, y, 2, BRASS);
    shape(c, 'M162 54L116 60L162 66ZM116 60L134 18L144 24Z', '#ffe9a0');
    drawCannonball(c, 140, 19, 9);
    drawSpark(c, 117, 60, 22);
  },
};

export const VESSEL_INSTANT_CARDS: Illustrations = {
  'smoke-screen'(c, hue) {
    drawBillow(c, 66, 32, 24, '#8c8c98');
    drawShip(c, 'ironclad', 100, 98, 1.15);
    drawBillow(c, 24, 50, 28, '#a8a8b2');
    drawBillow(c, 62, 78, 30, '#e4e6ea');
    drawBillow(c, 20, 88, 25, '#c8cad0');
    drawWaves(c, hue, 100);
  },
  'damage-control'(c, hue) {
    box(c, 26, 16, 108, 92, 4, sheen(c, 26, 16, 134, 108, '#66768a'), INK, 1.6);
    shape(c, 'M80 60L50 30L42 32L34 22M80 60L118 80L122 92M80 60L112 28L124 26M80 60L40 84', null, INK, 2.4);
    at(c, 80, 58, -0.12, () => {
      box(c, -31, -27, 62, 54, 3, sheen(c, -31, -27, 31, 27, COPPER), INK, 1.6);
      times(5, (i) => [-21, 21].forEach((y) => dome(c, i * 12.5 - 25, y, 2.4, BRASS)));
    });
    drawWaves(c, hue, 102);
    drawGear(c, 136, 92, 14, 8);
    const spanner = 'M-60 -5H12Q18 -18 36 -13L42 -7H26V7H42L36 13Q18 18 12 5H-60Q-67 0 -60 -5Z';
    at(c, 74, 64, -0.7, () => shape(c, spanner, sheen(c, 0, -14, 0, 14, '#d4dce4'), INK, 1.5));
    drawSpark(c, 104, 38, 14);
  },
};
