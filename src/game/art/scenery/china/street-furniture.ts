// Cover in the street. Each kind has its own outline and colour, and all are brighter than the paving.
import type { Square } from '../../../../rules/board/square.ts';
import {
  arc,
  at,
  box,
  type Context,
  disc,
  dome,
  glowing,
  halo,
  INK,
  linear,
  mid,
  paint,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import { chrome, drawDiode, GRAPHITE, neon } from '../../circuitry.ts';
import { cycled, NEON_AMBER, NEON_PINK, NEONS, NIGHT } from '../../nightlife.ts';
import { pick } from '../../noise.ts';
import { runThrough } from '../runs.ts';
import { armsNear, spineOf } from '../sandbags.ts';
import type { Site } from '../site.ts';
import { sprite } from '../sprites.ts';
import { gritTexture } from '../textures.ts';

const CONCRETE = '#c4c4cc';

export const freightBox = sprite(48, (c, random, variant) => {
  const colour = cycled(['#d8904c', '#48b0a8', '#d8904c'], variant);
  at(c, 0, 0, (variant % 2) * (TAU / 4) + random() * 0.16 - 0.08, () => {
    raised(c, 8, () => box(c, -23, -23, 46, 46, 4, shade(colour, -0.35), INK, 1.6));
    box(c, -19, -19, 38, 38, 2, linear(c, -19, -19, 19, 19, shade(colour, 0.3), colour), '#0b0f1488', 1);
    times(5, (i) => box(c, i * 7 - 15.2, -16, 2.4, 32, 1, shade(colour, -0.28)));
    times(4, (i) => at(c, 0, 0, (i * TAU) / 4, () => shape(c, 'M-23 -13V-23H-13Z', GRAPHITE, INK, 1)));
    box(c, -9, -6, 18, 12, 1, '#f4ece0', INK, 0.8);
    shape(c, 'M-6 -3v6M-3.6 -3v6M-2 -3v6M0.6 -3v6', null, INK, 0.9);
    disc(c, 5, 0, 2.2, '#e03448');
  });
});

export const oilDrum = sprite(46, (c, _random, variant) => {
  const colour = cycled(['#4c84e8', '#e85050'], variant);
  raised(c, 9, () => disc(c, 0, 0, 21, shade(colour, 0.25), INK, 1.6));
  disc(c, 0, 0, 17.5, linear(c, -14, -14, 14, 14, shade(colour, -0.45), colour, shade(colour, 0.2)), INK, 1);
  disc(c, 0, 0, 11, null, '#ffffff55', 2.4);
  at(c, 0, 0, variant, () => dome(c, 10, 0, 3.4, CONCRETE));
  arc(c, 0, 0, 19.3, 3.3, 4.5, '#ffffff', 1.5);
});

/** Round and ragged, because it is the one kind of cover that can be walked into. */
export const bamboo = sprite(44, (c, random) => {
  halo(c, 0, 0, 42, NEON_PINK, 0.3);
  raised(c, 4, () => disc(c, 0, 0, 22, '#142420', INK));
  glowing(c, NEON_PINK, 6, () => disc(c, 0, 0, 21, null, NEON_PINK, 2));
  times(16, (i) =>
    at(c, 0, 0, i * 2.4, () =>
      at(c, 14 - i * 0.8, 0, random() - 0.5, () => {
        const green = shade('#3cc880', i * 0.05 - 0.45);
        for (const turn of [-0.7, 0, 0.7])
          at(c, 0, 0, turn, () => shape(c, 'M0 0Q6 -4.4 17 0Q6 4.4 0 0Z', green, '#06201888', 0.7));
      }),
    ),
  );
});

/** Concrete barriers, which join their neighbours as sandbags do. */
export function paintConcreteBarriers(c: Context, site: Site): void {
  const arms = armsNear(site).flat();
  const spine = spineOf(arms);
  const cast = (colour: string | CanvasPattern | null, width: number, drop = 0): void =>
    at(c, drop * 0.7, drop, 0, () => {
      Object.assign(c, { strokeStyle: colour, lineWidth: width, lineCap: 'square' });
      c.stroke(spine);
    });
  for (const drop of [3, 6, 9]) cast('#04081240', 29, drop);
  cast(INK, 30);
  cast(shade(CONCRETE, -0.45), 27);
  cast(shade(CONCRETE, -0.15), 20, -2.4);
  cast(gritTexture(c), 27);
  paint(c, spine, null, shade(CONCRETE, 0.45), 10);
  for (const { square, angle, length, joined } of arms) {
    at(c, mid(square.x), mid(square.y), angle, () => {
      shape(c, 'M5 5l4 -10h8l-4 10z', '#e83c50');
      if (joined) box(c, length - 1, -14, 2, 28, 0, '#0b0f14bb');
    });
  }
}

const vendingMachine = sprite(56, (c, random, variant) => {
  const colour = cycled(['#e83c78', '#30a8e0', '#e8782c'], variant);
  raised(c, 11, () => box(c, -27, -28, 54, 56, 4, shade(colour, -0.3), INK, 1.6));
  box(c, -25, -26, 50, 14, 3, linear(c, 0, -26, 0, -12, shade(colour, 0.35), colour));
  neon(c, 'M-18 -19q6 -6 12 0t12 0t12 0', '#ffffff', 1.8);
  glowing(c, '#c8f4ff', 8, () => box(c, -23, -9, 34, 26, 2, '#e4f8ff', INK, 1));
  times(10, (i) =>
    box(c, (i % 5) * 6.4 - 21, Math.floor(i / 5) * 12 - 6.5, 4.4, 9, 1.5, shade(pick(NEONS, random), -0.15), INK, 0.6),
  );
  box(c, 14, -9, 10, 26, 1.5, NIGHT);
  times(3, (i) => drawDiode(c, 19, i * 7 - 3, 1.5, cycled(NEONS, i + 1)));
  box(c, -19, 20, 26, 5, 1.5, INK);
});

export function paintVendingMachine(c: Context, _site: Site, { x, y }: Square, variant: number): void {
  vendingMachine(c, mid(x), mid(y), variant);
}

/** Odd variants run down the map. It fills its square, because it blocks sight. */
const shelving = sprite(60, (c, random, variant) =>
  at(c, 0, 0, (variant % 2) * (TAU / 4), () => {
    raised(c, 13, () => box(c, -32, -27, 64, 54, 1, '#2c2c40', INK, 1.6));
    for (const y of [-23, 3]) {
      times(5, (i) => {
        const colour = pick(['#c89860', '#d8d4e0', '#d86088', '#58a8b8', '#c89860'], random);
        const depth = 13 + random() * 7;
        box(c, i * 12 - 29.5, y + (20 - depth) / 2, 10.5, depth, 1.5, colour, INK, 0.9);
        box(c, i * 12 - 27.5, y + 8.5, 6.5, 3, 0, '#ffffff77');
      });
    }
    for (const y of [-27, -2, 23]) box(c, -32, y, 64, 4, 0, '#a8b0c4', INK, 0.9);
    for (const x of [-32, 29.5]) box(c, x, -27, 2.5, 54, 0, '#7c849c');
  }),
);

export function paintShelving(c: Context, site: Site, square: Square, variant: number): void {
  const { down } = runThrough(square, (x, y) => site.letter(x, y) === 'k');
  shelving(c, mid(square.x), mid(square.y), variant * 2 + Number(down));
}

export const airUnit = sprite(56, (c, _random, variant) => {
  raised(c, 10, () => box(c, -27, -27, 54, 54, 4, linear(c, -27, -27, 27, 27, '#e4ecf0', '#8c98a8'), INK, 1.6));
  disc(c, 0, -4, 19, '#141824', '#5c6878', 2);
  times(5, (i) =>
    at(c, 0, -4, variant + (i * TAU) / 5, () => shape(c, 'M0 0Q7 -11 16 -5Q14 4 0 0Z', '#8494a8', INK, 0.7)),
  );
  for (const radius of [10, 15]) disc(c, 0, -4, radius, null, '#e4ecf066', 0.8);
  dome(c, 0, -4, 4, CONCRETE);
  times(8, (i) => box(c, i * 4.6 - 22, 18, 2.2, 6, 1, GRAPHITE));
  drawDiode(c, 20, 21, 1.8, NEON_AMBER);
});

/** Two red lacquered leaves that slide apart, drawn along +x from the origin. */
export function drawLacquerDoor(c: Context, length: number, open: boolean): void {
  const leaf = open ? 12 : length / 2;
  box(c, 0, -6, length, open ? 12 : 17, 2, open ? '#d8b0601c' : '#04081266');
  for (const x of [0, length - leaf]) {
    box(c, x, -6, leaf, 12, 1, linear(c, 0, -6, 0, 6, '#ff6858', '#c02030'), INK);
    for (let stud = 11; stud < leaf - 3; stud += 7) disc(c, x === 0 ? stud : length - stud, 0, 1.6, '#ffe08c');
  }
  for (const x of [0, length]) box(c, x - 6, -9, 12, 18, 2, chrome(c, 0, -9, 0, 9, '#d8a848'), INK);
}
