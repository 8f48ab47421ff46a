// Consoles and generators, which give cover, and the tape drives that are tall enough to block sight.
import type { Square } from '../../../../rules/board/square.ts';
import {
  at,
  box,
  type Context,
  disc,
  dome,
  INK,
  linear,
  mid,
  ngon,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import {
  ARC_BLUE,
  chrome,
  drawDiode,
  drawHazardStripes,
  drawScreen,
  GRAPHITE,
  HAZARD,
  LASER_RED,
  neon,
  PHOSPHOR,
} from '../../circuitry.ts';
import { pick, type Random } from '../../noise.ts';
import { runThrough } from '../runs.ts';
import type { Site } from '../site.ts';
import { sprite } from '../sprites.ts';

const PUTTY = '#d4ceb8';
/** Green screens are kept for the terminals that can be broken into. */
const AMBER = '#ffb04c';
const CABINET = '#7c90a0';

function drawLamps(c: Context, random: Random, y: number, count: number): void {
  times(count, (i) => {
    const x = (i - (count - 1) / 2) * 6;
    if (random() < 0.3) disc(c, x, y, 1.5, '#4c565c');
    else drawDiode(c, x, y, 1.5, pick([LASER_RED, HAZARD, PHOSPHOR], random));
  });
}

function drawKeys(c: Context, y: number): void {
  times(16, (key) =>
    box(c, (key % 8) * 5 - 19.5, y + Math.floor(key / 8) * 5, 4, 4, 0.8, key === 15 ? '#d8583c' : PUTTY, INK, 0.5),
  );
}

function drawConsole(c: Context, random: Random, radar: boolean): void {
  box(c, -25, -23, 50, 46, 3, GRAPHITE, INK, 1);
  if (radar) {
    for (const radius of [12, 7]) disc(c, -9, -8, radius, '#3c240a', AMBER, 0.9);
    shape(c, 'M-9 -8V-20A12 12 0 0 1 1.4 -14Z', `${AMBER}88`);
    times(3, (i) => box(c, 8 + i * 5, -18 + i * 5, 3, 20 - i * 5, 0, HAZARD));
  } else drawScreen(c, -21, -20, 42, 23, AMBER);
  drawLamps(c, random, 7.5, 7);
  drawKeys(c, 11.5);
}

function drawGenerator(c: Context): void {
  for (const y of [-25, 19]) drawHazardStripes(c, -24, y, 48, 6);
  box(c, -25, -16, 50, 32, 7, chrome(c, 0, -16, 0, 16), INK);
  box(c, -14, -17, 28, 34, 3, GRAPHITE, INK);
  times(4, (i) => neon(c, `M${i * 6 - 9} -12v24`, ARC_BLUE, 2.4));
}

/** The variant is the place's own, from 0 to 5. */
const machine = sprite(56, (c, random, variant) => {
  raised(c, 11, () => box(c, -30, -29, 60, 58, 5, shade(CABINET, -0.4), INK, 1.6), 0.7);
  box(c, -29, -28, 57, 54, 4, linear(c, -29, -28, 28, 26, shade(CABINET, 0.5), CABINET));
  if (variant % 3 === 2) drawGenerator(c);
  else drawConsole(c, random, variant % 3 === 1);
});

export function paintConsole(c: Context, _site: Site, { x, y }: Square, variant: number): void {
  machine(c, mid(x), mid(y), variant);
}

function drawReel(c: Context, x: number, random: Random): void {
  disc(c, x, -8, 11, chrome(c, x - 9, -17, x + 9, 1), INK, 1);
  for (const [u, v] of ngon(3, 6.4, random() * TAU)) disc(c, x + u, v - 8, 2.7, '#3c2418');
  dome(c, x, -8, 2.4, GRAPHITE);
}

/** Odd variants run down the map. */
const tapeDrive = sprite(64, (c, random, variant) => {
  at(c, 0, 0, (variant & 1) * -(TAU / 4), () => {
    raised(c, 16, () => box(c, -32, -31, 64, 62, 1, shade(PUTTY, -0.6), INK, 1.6), 0.8);
    box(c, -31, -30, 62, 58, 1, linear(c, -31, -30, 31, 28, shade(PUTTY, 0.4), PUTTY, shade(PUTTY, -0.15)));
    box(c, -31, -30, 62, 5, 0, '#c4503c');
    box(c, -27, -22, 54, 32, 3, '#141c24', INK, 1);
    shape(c, 'M-22 -2L-6 7H6L22 -2', null, '#b47c4c', 1.2);
    for (const x of [-13.5, 13.5]) drawReel(c, x, random);
    box(c, -27, 14, 54, 9, 2, GRAPHITE);
    drawLamps(c, random, 18.5, 8);
  });
});

export function paintTapeDrive(c: Context, site: Site, square: Square, variant: number): void {
  const { down } = runThrough(square, (x, y) => site.letter(x, y) === 'k');
  tapeDrive(c, mid(square.x), mid(square.y), Number(down) + (variant % 3) * 2);
}

/** Odd variants run down the map. */
export const workstation = sprite(52, (c, _random, variant) => {
  at(c, 0, 0, (variant % 2) * -(TAU / 4), () => {
    raised(c, 7, () => box(c, -31.5, -23, 63, 46, 2, linear(c, -31, -23, 31, 23, '#a8b4b8', '#7c8c94'), INK));
    raised(c, 3, () => box(c, -15, -20, 30, 24, 3, PUTTY, INK, 1));
    drawScreen(c, -12, -17, 24, 17, AMBER);
    drawKeys(c, 9);
    if (variant > 1) box(c, 18, -14, 10, 10, 1, GRAPHITE, INK, 0.8);
  });
});
