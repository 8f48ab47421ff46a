// Machine squares. Neighbours share one bedplate, and each carries a part of the same engine.
import type { Square } from '../../../../rules/board/square.ts';
import {
  at,
  box,
  cased,
  type Context,
  disc,
  dome,
  halo,
  INK,
  linear,
  mid,
  ngon,
  radial,
  raised,
  shade,
  shape,
  SQ,
  TAU,
  times,
} from '../../brush.ts';
import { joinsOf, runThrough } from '../runs.ts';
import type { Site } from '../site.ts';
import { type Sprite, sprite } from '../sprites.ts';
import { AETHER, BRASS, COPPER, drawGauge, drawGear, drawRivet, IRON, rounded, STEEL, VERDIGRIS } from './metal.ts';

/** Plain on top, because a lever or a valve may be drawn on it. */
const plinth = sprite(56, (c) => {
  raised(c, 12, () => box(c, -28, -28, 56, 56, 7, shade(IRON, -0.3), INK), 0.75);
  box(c, -25, -25, 50, 50, 5, linear(c, -25, -25, 25, 25, shade(IRON, 0.3), IRON, shade(IRON, -0.3)), BRASS, 1.6);
  raised(c, 3, () => dome(c, 0, 0, 21, COPPER));
  disc(c, 0, 0, 14, linear(c, -14, -14, 14, 14, shade(COPPER, -0.45), shade(COPPER, -0.1)), BRASS, 1.6);
  for (const [x, y] of [...ngon(4, 28, TAU / 8), ...ngon(10, 17.8)]) drawRivet(c, x, y);
});

/** The variant's bits: runs down the map, starts here, ends here. */
const bedplate = sprite(58, (c, _random, variant) => {
  const from = variant & 2 ? -29 : -33;
  const to = variant & 4 ? 29 : 33;
  at(c, 0, 0, (variant & 1) * (TAU / 4), () => {
    raised(c, 12, () => box(c, from, -29, to - from, 58, 1, shade(IRON, -0.65)), 0.7);
    const [left, right] = [variant & 2 ? from + 2 : from - 1, variant & 4 ? to - 2 : to];
    box(c, left, -27, right - left, 54, 0, linear(c, 0, -27, 0, 27, shade(IRON, 0.15), shade(IRON, -0.25)));
    for (const x of [-24, -8, 8, 24]) for (const y of [-24, 24]) drawRivet(c, x, y, STEEL);
    if (!(variant & 2))
      for (const y of [-13, 13])
        cased(
          c,
          [
            [-34, y],
            [-14, y],
          ],
          BRASS,
          4,
        );
  });
});

function drawBoiler(c: Context, half: number): void {
  raised(c, 5, () => box(c, -half, -22, 2 * half, 44, 13, rounded(c, 22, COPPER), INK));
  for (const x of half > SQ / 2 ? [13 - half, -10, 14, half - 13] : [9 - half, half - 9]) {
    box(c, x - 2.5, -22.5, 5, 45, 1, rounded(c, 22, BRASS), '#0b0f1499', 0.8);
    times(5, (i) => drawRivet(c, x, i * 8.5 - 17));
  }
  const hatch = half > SQ / 2 ? -27 : 0;
  dome(c, hatch, 0, 12.5, IRON);
  disc(c, hatch, 0, 9, radial(c, hatch, 0, 9, '#fff6c0', '#ffb838', '#d8481c'), INK, 1);
  for (const x of [-4, 0, 4]) box(c, hatch + x - 0.7, -8, 1.4, 16, 0, '#2a140ccc');
  halo(c, hatch, 0, 28, '#ff8a30', 0.5);
  if (half <= SQ / 2) return;
  drawGauge(c, 2, -7, 7.5, -0.9);
  drawGauge(c, 2, 10, 5.5, -2.2);
  raised(c, 5, () => dome(c, 30, 0, 11, BRASS));
  disc(c, 30, 0, 7, radial(c, 30, 0, 7, INK, '#2c2420'), INK);
}

function drawGearTrain(c: Context): void {
  drawGear(c, 16, 15, 12, STEEL, 0.2);
  drawGear(c, 19, -16, 9, COPPER);
  drawGear(c, -5, -2, 24, BRASS);
  cased(
    c,
    [
      [-31, 5],
      [-5, 9],
    ],
    '#d4dade',
    4,
  );
  dome(c, -5, 9, 3.6, STEEL);
}

function drawCondenser(c: Context): void {
  for (const y of [-12, 12]) {
    at(c, 0, y, 0, () => {
      raised(c, 4, () => box(c, -26, -10, 52, 20, 6, rounded(c, 10, VERDIGRIS), INK));
      box(c, -12, -6, 24, 12, 3, rounded(c, 8, AETHER), INK, 1);
      shape(c, 'M-10 0l4 -3l4 5l5 -5l3 4l4 -1', null, '#f0fffc', 1);
      for (const x of [-20, 16]) box(c, x, -10.5, 4, 21, 1, rounded(c, 10, BRASS), '#0b0f1499', 0.8);
    });
  }
  halo(c, 0, 0, 34, AETHER, 0.25);
}

/** Odd variants run down the map. */
function partSprite(draw: (c: Context) => void): Sprite {
  return sprite(96, (c, _random, variant) => at(c, 0, 0, variant * (TAU / 4), draw));
}

const longBoiler = partSprite((c) => at(c, -SQ / 2, 0, 0, () => drawBoiler(c, 57)));
const shortBoiler = partSprite((c) => drawBoiler(c, 27));
const gearTrain = partSprite(drawGearTrain);
const condenser = partSprite(drawCondenser);

/** A long boiler is drawn from its second square, once both bedplates are down. */
const LONG_ENGINE = [null, longBoiler, gearTrain, condenser];
const SHORT_ENGINE = [shortBoiler, gearTrain];

export function paintEngine(c: Context, site: Site, square: Square): void {
  const isEngine = (x: number, y: number): boolean => site.letter(x, y) === 'm' && !site.dressing('coil', x, y);
  const run = runThrough(square, isEngine);
  const { down, index, length } = run;
  const [x, y] = [mid(square.x), mid(square.y)];
  if (length === 1) return plinth(c, x, y);
  bedplate(c, x, y, joinsOf(run));
  const place = index % LONG_ENGINE.length;
  const room = length - (index - place);
  (room > SHORT_ENGINE.length ? LONG_ENGINE : SHORT_ENGINE)[place]?.(c, x, y, Number(down));
}
