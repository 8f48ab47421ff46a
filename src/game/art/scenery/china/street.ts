// The wet street. It is kept dark and even, because overlays are read against it.
import { squaresOf } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  clipped,
  type Context,
  disc,
  halo,
  INK,
  mid,
  oval,
  paint,
  shape,
  SQ,
  styled,
  TAU,
  times,
} from '../../brush.ts';
import { cycled, NEON_AMBER, NEON_CYAN, NEON_PINK, NEONS } from '../../nightlife.ts';
import { fractalNoise, pick, seededAt } from '../../noise.ts';
import { drawGrain, drawMottle } from '../marks.ts';
import { borderOf, regionOf } from '../outline.ts';
import { grown, inUnits, isFord, type Site } from '../site.ts';
import { sprite, texture, TILE } from '../sprites.ts';
import { gritTexture, rippleTexture } from '../textures.ts';
import { paintWash } from '../wash.ts';
import { flowsIn } from '../water.ts';
import { levelAt } from './relief.ts';

const damp = fractalNoise(61);
const REFLECTED = [NEON_PINK, NEON_CYAN, NEON_PINK, NEON_AMBER] as const;
const INDOORS = ['tiles', 'planks', 'rug'] as const;

/** See-through: it lies over the ground's wash. */
const pavers = texture(31, (c, random) => {
  times(TILE / 16, (row) =>
    times(TILE / 32, (column) => {
      const tone = alpha(random() < 0.6 ? '#080616' : '#c8c0ff', random() * 0.08);
      const x = column * 32 - (row % 2) * 16;
      for (const left of x < 0 ? [x, x + TILE] : [x]) {
        box(c, left + 0.6, row * 16 + 0.6, 30.8, 14.8, 2.5, tone, '#08061638', 1.1);
        box(c, left + 4, row * 16 + 2, 22, 0.9, 0, '#d8d0ff12');
      }
    }),
  );
  drawMottle(c, random, ['#080616'], 0.1);
  drawGrain(c, random, 3000, 0.04);
});

const manhole = sprite(20, (c) => {
  const lid = disc(c, 0, 0, 16, '#08061638', '#08061677', 1.6);
  clipped(c, lid, () => times(6, (i) => box(c, -12, i * 4.4 - 12, 24, 1.4, 0, '#08061655')));
  disc(c, 0, 0, 13, null, '#d8d0ff20', 1);
});

/** A sign's light, drawn out into a column of ripples. */
const reflection = sprite(96, (c, random, variant) => {
  const colour = cycled(REFLECTED, variant);
  styled(c, {}, () => {
    c.scale(0.62, 1);
    halo(c, 0, 0, 95, colour, 0.3);
  });
  times(30, (i) => {
    const fade = Math.sin(((i + 0.5) / 30) * Math.PI) ** 2;
    const half = 3 + fade * (4 + random() * 17);
    oval(c, random() * 10 - 5, i * 3.6 - 54, half, 1.1, alpha(colour, fade * (0.08 + random() * 0.24)));
  });
});

const puddle = sprite(48, (c, random) => {
  const pool = new Path2D();
  times(5, (i) => pool.roundRect(random() * 26 - 40, i * 7 - 20, 34 + random() * 22, 12, 6));
  at(c, 0.6, 1.2, 0, () => paint(c, pool, '#c8c0ff14'));
  paint(c, pool, '#0c0a2455');
  times(2, () => {
    const [x, y] = [random() * 30 - 20, random() * 20 - 10];
    for (const radius of [2.5, 6]) disc(c, x, y, radius, null, '#d8d0ff30', 0.7);
  });
});

export function paintStreet(c: Context, site: Site): void {
  paintWash(c, site.area, site.theme.ground, (x, y) => damp(x / 5, y / 5));
  box(c, ...inUnits(site.area), 0, pavers(c));
  for (const { x, y } of squaresOf(site.area)) if (seededAt(x, y, 31)() < 0.015) manhole(c, mid(x), mid(y));
}

/** Puddles and the neon in them, on whatever the street is paved with. Roofs are above the signs. */
export function paintWetness(c: Context, site: Site): void {
  const near = grown(site.area, 2);
  const isWet = (x: number, y: number): boolean =>
    levelAt(site.map, { x, y }) <= 0 && !INDOORS.some((kind) => site.dressing(kind, x, y));
  clipped(c, regionOf(near, isWet), () => {
    const isRoad = (x: number, y: number): boolean => site.dressing('road', x, y) !== undefined;
    styled(c, { globalCompositeOperation: 'multiply' }, () => paint(c, regionOf(near, isRoad), '#9890d0'));
    for (const { x, y } of squaresOf(near)) {
      const random = seededAt(x, y, 32);
      // Reflections gather at the foot of buildings, and never lie side by side.
      if ((x + y) % 2 !== 0 || random() > (site.letter(x, y - 1) === '#' ? 0.7 : 0.17)) continue;
      const [u, v] = [mid(x) + Math.round(random() * 30 - 15), mid(y)];
      puddle(c, u, v, Math.floor(random() * 5));
      styled(c, { globalCompositeOperation: 'lighter' }, () => reflection(c, u, v, Math.floor(random() * 8)));
    }
  });
}

/** Water is a canal between stone quays. A ford is a flooded drain cover. */
export function paintCanal(c: Context, site: Site): void {
  const flows = flowsIn(site);
  const near = grown(site.area, 2);
  const squares = squaresOf(near).filter(({ x, y }) => flows(x, y));
  if (squares.length === 0) return;
  const quay = borderOf(near, flows);
  clipped(c, paint(c, regionOf(near, flows), site.theme.deeps), () => {
    times(6, (i) => paint(c, quay, null, alpha(site.theme.shallows, 0.1), 20 + i * 16));
    box(c, ...inUnits(near), 0, rippleTexture(c));
    for (const { x, y } of squares) {
      if (isFord(site, x, y)) times(8, (i) => box(c, x * SQ + i * 8 + 1.5, y * SQ, 5, SQ, 0, '#8ca4b877'));
      else if ((x + 2 * y) % 3 === 0) reflection(c, mid(x), mid(y), Math.floor(seededAt(x, y, 33)() * 8));
    }
    at(c, 3, 5, 0, () => paint(c, quay, null, '#04081866', 14));
  });
  paint(c, quay, null, INK, 10);
  paint(c, quay, null, '#7c7c9c', 7);
  paint(c, quay, null, gritTexture(c), 7);
}

/** Cartons, cans and flyers. The pieces stay small: a large one would look like cover. */
export const litter = sprite(40, (c, random) => {
  const scatter = (count: number, draw: () => void): void =>
    times(count, () => at(c, random() * 48 - 24, random() * 48 - 24, random() * TAU, draw));
  scatter(3, () => shape(c, 'M-8 -6H8V6H-8ZM0 -6V6', '#a07c54', '#0b0f1499', 1));
  scatter(7, () => box(c, -3, -4, 6, 8, 0, pick(['#d8d4e0', '#b8b0c8', '#d898c0'], random), '#0b0f1466', 0.7));
  scatter(3, () => {
    shape(c, 'M-6 0Q-6 -6 1 -5L6 -1L9 -3V3L6 1L1 5Q-6 6 -6 0Z', '#38445c', INK, 1);
    shape(c, 'M-3 -2l4 -1', null, '#ffffff66', 1);
  });
  scatter(5, () => box(c, -3, -1.6, 6, 3.2, 1, pick(NEONS, random), INK, 0.8));
});

/** The top of a building: dark glazed tiles, so that nobody takes it for a roof to walk on. */
export const glazedTiles = texture(32, (c, random) => {
  box(c, 0, 0, TILE, TILE, 0, '#0e1420');
  times(TILE / 8, (column) =>
    times(TILE / 16, (row) => {
      box(c, column * 8 + 1, row * 16 + 0.6, 6, 14.8, 2.5, alpha('#2c5c68', 0.3 + random() * 0.25));
      box(c, column * 8 + 2.2, row * 16 + 2, 1.1, 9, 0, '#a8e8f01c');
    }),
  );
  drawMottle(c, random, ['#080616'], 0.2);
});
