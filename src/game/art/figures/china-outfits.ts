// The people of China Bright, seen from above. Each has one colour and one outline that nobody else has.
import {
  box,
  clipped,
  type Context,
  disc,
  dome,
  INK,
  linear,
  ngon,
  oval,
  poly,
  raised,
  shade,
  shape,
  star,
  times,
} from '../brush.ts';
import { CHROME, chrome, drawDiode, GRAPHITE, HAZARD, LASER_RED, neon } from '../circuitry.ts';
import { chosenBy, NEON_AMBER, NEON_CYAN, NEON_LIME, NEON_PINK, NEONS } from '../nightlife.ts';
import { drawPauldrons } from './cyborg-outfits.ts';
import { drawBareHead, drawCross, type Dyes, GOLD, type Outfit } from './outfit-parts.ts';
import { mirrored } from '../symmetry.ts';

export const BLEACHED = '#f4f0f8';
const ROYAL_PURPLE = '#9038d0';
export const ERMINE = '#fff4ec';
export const FEDORA = '#4c4458';
export const STRAW = '#e0c078';
export const LACQUER = '#d82c3c';
export const SCRUBS = '#eef6f4';
export const RIOT_BLUE = '#3c54a8';
export const CARAPACE = '#8898a0';

const GANG_JACKETS = ['#68a048', '#b85088', '#7c7890', '#c0a040', '#389c9c'] as const;
const GANG_HEADS = ['mohawk', 'hood', 'cap', 'spikes'] as const;

export function gangStyleOf(name: string): { head: (typeof GANG_HEADS)[number]; dye: string } {
  return { head: chosenBy(name, GANG_HEADS), dye: chosenBy(name, NEONS) };
}

function drawGangHead(c: Context, dyes: Dyes): void {
  const { head, dye } = gangStyleOf(dyes.name);
  if (head === 'hood') {
    raised(c, 2.5, () => shape(c, 'M7 -7Q-4 -13 -14 0Q-4 13 7 7Z', shade(dyes.cloth, 0.25), INK, 1.2));
    oval(c, 6, 0, 3.4, 6.4, INK);
    neon(c, 'M7 -3v6', dye, 2);
    return;
  }
  drawBareHead(c, { ...dyes, hair: head === 'cap' ? dye : dyes.skin });
  if (head === 'mohawk') shape(c, 'M9 0L3 -3L-5 -3L-15 0L-5 3L3 3Z', dye, INK, 1);
  else if (head === 'cap') shape(c, 'M-6 -5.5Q-16 -6 -15 0Q-16 6 -6 5.5Q-9 0 -6 -5.5Z', shade(dye, -0.3), INK, 1);
  else for (const [x, y] of [...ngon(5, 5.4), [0, 0] as const]) disc(c, x - 1, y, 2.9, dye, INK, 0.9);
}

function drawLuxuryCoat(c: Context): void {
  const outline = 'M0 -17Q-16 -25 -29 -19Q-25 -9 -31 0Q-25 9 -29 19Q-16 25 0 17Z';
  const coat = shape(
    c,
    outline,
    linear(c, -30, 0, 0, 0, shade(ROYAL_PURPLE, 0.15), shade(ROYAL_PURPLE, -0.3)),
    INK,
    1.3,
  );
  clipped(c, coat, () => {
    times(21, (i) =>
      shape(
        c,
        `M${(i % 3) * 5.5 - 26} ${Math.floor(i / 3) * 7 - 21 + ((i % 3) % 2) * 3.5}l1.6 -1.6l1.6 1.6l-1.6 1.6z`,
        GOLD,
      ),
    );
    shape(c, outline, null, GOLD, 3);
  });
}

function drawReactor(c: Context): void {
  mirrored(c, () => box(c, -28, 4, 9, 9, 2, GRAPHITE, INK, 1.2));
  box(c, -24, -16, 19, 32, 5, chrome(c, -24, -16, -5, 16, CARAPACE), INK, 1.4);
  disc(c, -17, 0, 6, GRAPHITE, INK, 1);
  drawDiode(c, -17, 0, 4, NEON_AMBER);
}

export const CHINA_OUTFITS: Readonly<Record<string, Partial<Outfit>>> = {
  fang: {
    build: 14,
    cloth: () => '#f0c828',
    pack: (c) => shape(c, 'M-6 -3Q-16 -2 -27 -13L-25 -5Q-19 0 -14 0Q-21 3 -28 3L-23 9Q-14 7 -6 3Z', LACQUER, INK, 1.1),
    shoulders: (c) => mirrored(c, () => shape(c, 'M-6 8.5L4 9.5', null, INK, 2)),
    hat(c, dyes) {
      drawBareHead(c, dyes);
      shape(c, 'M7 0L4 -5L-1 -10L-2 -6L-10 -9L-7 -4L-15 -1L-7 2L-11 8L-3 6L-2 10L4 5Z', BLEACHED, INK, 1.1);
      shape(c, 'M3 -2L-6 -3M3 2L-5 3', null, '#a098c0', 1);
      drawDiode(c, 7.5, 3, 1.5, LASER_RED);
    },
  },
  king: {
    build: 17,
    cloth: () => ROYAL_PURPLE,
    pack: drawLuxuryCoat,
    bulky: true,
    shoulders: (c) =>
      mirrored(c, () =>
        (
          [
            [3, 10],
            [-3, 10.5],
            [-8, 7],
            [-10, 2],
          ] as const
        ).forEach(([x, y]) => disc(c, x, y, 4.2, ERMINE, '#786888', 0.7)),
      ),
    hat(c, dyes) {
      raised(c, 2.5, () => poly(c, star(7, 10.4, 6.8), GOLD, INK, 1.1));
      dome(c, 0, 0, 4.8, dyes.hair);
      drawDiode(c, 7, 0, 1.6, NEON_PINK);
    },
  },
  fixer: {
    cloth: () => '#c8a878',
    pack(c, { cloth }) {
      mirrored(c, () => shape(c, 'M-4 0.5H-19L-23 12L-4 15Z', shade(cloth, -0.15), INK, 1.2));
      box(c, -8, -25, 17, 7, 1.5, chrome(c, 0, -25, 0, -18), INK, 1.1);
    },
    hat(c) {
      raised(c, 2.5, () => oval(c, 0.5, 0, 12, 10.6, FEDORA, INK, 1.2));
      oval(c, 0, 0, 8, 6.6, NEON_CYAN);
      oval(c, 0, 0, 6.4, 5, shade(FEDORA, 0.25), INK, 0.8);
      shape(c, 'M-3 0H4', null, INK, 1.3);
    },
  },
  'street-samurai': {
    build: 17,
    cloth: () => LACQUER,
    gloves: CHROME,
    pack(c) {
      shape(c, 'M-25 -17L-9 22', null, INK, 5.4);
      shape(c, 'M-25 -17L-9 22', null, BLEACHED, 2.8);
    },
    shoulders: (c, { trim }) =>
      mirrored(c, () => times(3, (i) => box(c, -9 - i * 0.6, 18 - i * 3.6, 15, 4.4, 1, i ? LACQUER : trim, INK, 1))),
    hat(c) {
      raised(c, 3, () =>
        poly(c, ngon(12, 13), linear(c, -10, -10, 10, 10, shade(STRAW, 0.35), shade(STRAW, -0.25)), INK, 1.2),
      );
      for (const [x, y] of ngon(12, 12.5)) shape(c, `M0 0L${x} ${y}`, null, '#58381877', 0.7);
      dome(c, 0, 0, 2.6, LACQUER);
    },
  },
  'street-medic': {
    cloth: () => SCRUBS,
    gloves: '#68d8c0',
    pack(c) {
      box(c, -25, -11, 17, 22, 3, SCRUBS, INK, 1.3);
      drawCross(c, -17, 0, 6.4);
    },
    hat(c, dyes) {
      drawBareHead(c, { ...dyes, hair: '#30b888' });
      shape(c, 'M3 -6Q7 0 3 6', null, SCRUBS, 2);
      drawDiode(c, 6.5, 0, 2, NEON_LIME);
    },
  },
  'riot-officer': {
    build: 17,
    cloth: () => RIOT_BLUE,
    gloves: GRAPHITE,
    pack(c) {
      box(c, -17, -11, 10, 22, 3, GRAPHITE, INK, 1.2);
      neon(c, 'M-13 -8v5', LASER_RED, 3.4);
      neon(c, 'M-13 3v5', '#4c84ff', 3.4);
    },
    shoulders(c) {
      raised(c, 3, () => shape(c, 'M2 -27Q21 -22 24 -1L18 0Q15 -16 0 -21Z', '#b8dcf4', INK, 1.3));
      shape(c, 'M8 -21.5Q16 -17 19 -9', null, RIOT_BLUE, 2.2);
    },
    hat(c) {
      raised(c, 2.5, () => oval(c, 2.5, 0, 9, 8.6, '#b8dcf4', INK, 1.2));
      dome(c, -1, 0, 8.4, RIOT_BLUE);
      box(c, -8.5, -1.6, 15, 3.2, 1, BLEACHED);
    },
  },
  'carapace-trooper': {
    build: 22,
    cloth: () => CARAPACE,
    gloves: GRAPHITE,
    pack: drawReactor,
    bulky: true,
    shoulders(c, { trim }) {
      drawPauldrons(c, CARAPACE, trim, 'M-15 9H7L13 15L11 25L3 29H-10L-17 22Z');
      mirrored(c, () => times(3, (i) => shape(c, `M${i * 6 - 9} 26l2 -5h3l-2 5z`, HAZARD, INK, 0.6)));
    },
    hat(c) {
      raised(c, 2.5, () => shape(c, 'M-9 -9H5L12 -4V4L5 9H-9Z', chrome(c, -9, -9, 10, 10, CARAPACE), INK, 1.4));
      shape(c, 'M4 -5.5L8 -2.5V2.5L4 5.5', null, INK, 4.4);
      neon(c, 'M4 -5.5L8 -2.5V2.5L4 5.5', LASER_RED, 2.2);
    },
  },
  'stripped-trooper': {
    build: 17,
    cloth: () => '#586068',
    pack(c) {
      shape(c, 'M-7 -11H-20V11H-7M-20 -11L-9 9', null, INK, 4.4);
      shape(c, 'M-7 -11H-20V11H-7M-20 -11L-9 9', null, CHROME, 2);
      shape(c, 'M-14 3q-12 -2 -13 7M-14 -4q-10 1 -12 -8', null, '#f07038', 1.6);
      drawDiode(c, -27, 10, 1.8, NEON_AMBER);
    },
    shoulders(c, { trim }) {
      drawPauldrons(c, CARAPACE, trim, 'M-11 13L-6 16L-3 12L1 17L5 15L3 21L-2 19L-6 24L-12 20Z');
    },
    hat(c, dyes) {
      drawBareHead(c, { ...dyes, hair: shade(dyes.skin, -0.12) });
      box(c, -8, -1.6, 9, 3.2, 1, CHROME, INK, 0.8);
    },
  },
  ganger: {
    build: 15,
    cloth: (_uniform, name) => chosenBy(name, GANG_JACKETS),
    pack: (c, { cloth }) => shape(c, 'M-5 -13Q-14 -11 -13 0Q-14 11 -5 13Z', shade(cloth, -0.3), INK, 1.1),
    hat: drawGangHead,
  },
};
