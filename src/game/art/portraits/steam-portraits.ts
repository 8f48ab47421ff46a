// The people of the steam age, seen from the front.
import type { FigureLook } from '../../stage.ts';
import { BRASS, COPPER, drawGauge, drawGear, LEATHER, sheen } from '../brasswork.ts';
import { at, box, type Context, disc, dome, halo, INK, linear, poly, shade, shape, star, times } from '../brush.ts';
import { ELIXIR, IVORY } from '../figures/steam-outfits.ts';
import { seatColour } from '../palette.ts';
import { lit } from './headgear.ts';
import { type Portrait, wearing } from './person.ts';

function drawGoggles(c: Context, y: number, radius: number, glass: string): void {
  for (const x of [50 - radius - 1, 50 + radius + 1]) {
    disc(c, x, y, radius, sheen(c, x - radius, y - radius, x + radius, y + radius), INK, 1.2);
    disc(c, x, y, radius * 0.66, linear(c, x - 4, y - 4, x + 4, y + 4, '#ffffff', glass, shade(glass, -0.5)), INK, 1);
  }
}

function drawAutomaton(c: Context, { seat }: FigureLook): void {
  const trim = seatColour(seat);
  for (const x of [13, 77]) {
    box(c, x, 44, 10, 40, 1, sheen(c, x, 0, x + 10, 0, '#565c66'), INK);
    box(c, x - 2, 41, 14, 5, 1.5, COPPER, INK);
  }
  box(c, 40, 66, 20, 16, 0, lit(c, '#565c66'), INK);
  shape(c, 'M6 102Q6 80 28 79H72Q94 80 94 102Z', lit(c, COPPER), INK);
  shape(c, 'M16 90l12 -4M84 90l-12 -4', null, trim, 4);
  drawGauge(c, 50, 91, 9, 0.6);
  for (const x of [29, 71]) drawGear(c, x, 47, 9, 8, '#aab4be');
  box(c, 45, 11, 10, 9, 2, lit(c, COPPER), INK);
  shape(c, 'M30 36Q30 17 50 17Q70 17 70 36V60L62 73H38L30 60Z', lit(c, '#d6a44c'), INK);
  shape(c, 'M50 18V36M30 56H70', null, '#5a3c14', 1);
  for (const x of [36, 43, 57, 64]) dome(c, x, 31, 1.4, BRASS);
  box(c, 32, 37, 36, 15, 7, '#1c1a20', INK);
  for (const x of [41, 59]) {
    disc(c, x, 44.5, 4.6, shade(trim, 0.4));
    halo(c, x, 44.5, 13, trim, 0.8);
  }
  box(c, 39, 59, 22, 9, 2, '#1c1a20');
  shape(c, 'M43 59v9M47.7 59v9M52.3 59v9M57 59v9', null, BRASS, 1.5);
}

export const STEAM_PORTRAITS: Readonly<Record<string, Portrait>> = {
  automaton: drawAutomaton,
  duellist: wearing((c, { trim }) => {
    shape(c, 'M41 74Q50 79 59 74L55 83Q59 92 50 99Q41 92 45 83Z', IVORY, INK, 1.1);
    dome(c, 50, 82, 2.4, trim);
    shape(c, 'M64 30Q68 8 86 6Q84 26 64 30Z', IVORY, INK, 1);
    shape(c, 'M33 36L30 7Q50 2 70 7L67 36Z', lit(c, '#3c3242'), INK);
    shape(c, 'M32.2 27H67.8L67 35H33Z', lit(c, trim), INK, 1);
    shape(c, 'M21 33Q50 38 79 33Q76 42 50 41Q24 42 21 33Z', lit(c, '#2c2430'), INK);
    disc(c, 58, 50, 5.4, '#d8f4ff44', BRASS, 1.4);
    shape(c, 'M63 52Q69 66 66 80', null, BRASS, 0.8);
  }),
  gunslinger: wearing((c, { trim }) => {
    shape(c, 'M35 71Q50 79 65 71L66 78L50 95L34 78Z', lit(c, shade(trim, -0.15)), INK);
    times(4, (i) => at(c, 72 - i * 3, 85 + i * 4.4, 0.5, () => box(c, -5, -1.7, 10, 3.4, 1.7, BRASS, INK, 0.8)));
    shape(c, 'M32 35L35 14Q42 9 50 14Q58 9 65 14L68 35Z', lit(c, '#dcc290'), INK);
    shape(c, 'M33 28H67L68 35H32Z', lit(c, shade(trim, -0.2)), INK, 1);
    shape(c, 'M9 27Q24 37 50 34Q76 37 91 27Q88 45 50 42Q12 45 9 27Z', lit(c, '#dcc290'), INK);
  }),
  engineer: wearing((c, { trim }) => {
    shape(c, 'M29 78L35 76L39 92H61L65 76L71 78L68 102H32Z', lit(c, LEATHER), INK);
    for (const x of [36, 64]) drawGear(c, x, 91, 4.6, 7);
    shape(c, 'M28 60Q22 16 50 16Q78 16 72 60L67 58V40H33V58Z', lit(c, LEATHER), INK);
    shape(c, 'M28 33Q50 28 72 33', null, trim, 5);
    drawGoggles(c, 30, 9.5, '#6cd8e8');
    shape(c, 'M58 57l6 -2', null, '#1a121866', 2.6);
  }),
  brawler: wearing((c, { skin, trim }) => {
    shape(c, 'M-2 102Q-2 76 30 72Q50 92 70 72Q102 76 102 102Z', lit(c, '#ddd0b8'), INK);
    shape(c, 'M7 86Q50 92 93 86M2 96Q50 102 98 96', null, shade(trim, -0.2), 4);
    shape(c, 'M24 75L29 102M76 75L71 102', null, '#4a2c18', 6);
    shape(c, 'M30.5 43Q28 18 50 18Q72 18 69.5 43Q50 37 30.5 43Z', lit(c, skin), INK);
    shape(c, 'M68 36L81 32L79 41L84 49L69 41Z', shade(trim, -0.25), INK, 1.1);
    shape(c, 'M30 34Q50 28 70 34V42Q50 36 30 42Z', lit(c, trim), INK, 1.1);
    at(c, 50, 54.5, -0.2, () => box(c, -6, -1.8, 12, 3.6, 1, IVORY, INK, 0.7));
  }),
  alchemist: wearing((c, { cloth, trim }) => {
    shape(c, 'M50 6Q22 18 20 52Q18 74 34 83H66Q82 74 80 52Q78 18 50 6Z', lit(c, shade(cloth, 0.12)), INK);
    shape(c, 'M50 25Q70 32 70 54Q68 72 50 79Q32 72 30 54Q30 32 50 25Z', '#241c20', trim, 2.4);
    drawGoggles(c, 47, 7.6, ELIXIR);
    shape(c, 'M50 50Q62 56 61 64Q58 80 47 93Q39 76 39 64Q39 56 50 50Z', lit(c, '#ead8b0'), INK);
    shape(c, 'M50 52Q52 74 47 92', null, '#8a7450', 1);
    for (const [x, colour] of [
      [22, ELIXIR],
      [78, '#ff6a9a'],
    ] as const) {
      box(c, x - 2, 82, 4, 7, 1, BRASS, INK, 1);
      dome(c, x, 93, 5.6, colour);
    }
  }),
  constable: wearing((c, { cloth, trim }) => {
    shape(c, 'M37 73Q50 80 63 73V82Q50 89 37 82Z', lit(c, cloth), INK);
    for (const y of [90, 97]) dome(c, 50, y, 2.2, '#e8eef4');
    shape(c, 'M32 44Q33 66 44 72H56Q67 66 68 44', null, '#1c1a20', 1.8);
    dome(c, 50, 6, 3.4, '#e8eef4');
    shape(c, 'M25 44L30 36Q29 8 50 7Q71 8 70 36L75 44Q62 40 50 44Q38 40 25 44Z', lit(c, '#303c68'), INK);
    shape(c, 'M31 36Q50 33 69 36', null, trim, 3);
    at(c, 50, 23, 0, () => {
      poly(c, star(8, 9, 5.6), '#e8eef4', INK, 0.9);
      dome(c, 0, 0, 3, trim);
    });
  }),
};
