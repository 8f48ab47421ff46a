// One-square objects that give cover.
import {
  at,
  box,
  cased,
  type Context,
  disc,
  dome,
  INK,
  line,
  linear,
  ngon,
  poly,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../brush.ts';
import { sprite } from './sprites.ts';

const CRATE_WOODS = ['#c09458', '#b08850', '#84905c'];
const BARREL_PAINTS = ['#b84c3c', '#4f7c94', '#74844e'];

export const crate = sprite(48, (c, random, variant) => {
  const wood = CRATE_WOODS[variant % 3] ?? INK;
  at(
    c,
    0,
    0,
    random() * 0.2 - 0.1 + (variant % 2) * (TAU / 4),
    () => {
      raised(c, 9, () => box(c, -23, -23, 46, 46, 2, shade(wood, -0.25), INK));
      times(5, (i) => box(c, -20 + i * 8, -20, 8, 40, 0, shade(wood, -0.18 - (i % 2) * 0.1), '#00000055', 0.8));
      cased(
        c,
        [
          [-17, 17],
          [17, -17],
        ],
        wood,
        6,
        '#00000077',
      );
      box(c, -19.5, -19.5, 39, 39, 0, null, '#00000077', 8);
      box(c, -19.5, -19.5, 39, 39, 0, null, wood, 5.5);
      for (const [x, y] of ngon(4, 27, TAU / 8)) {
        box(c, x - 4, y - 4, 8, 8, 1, '#5c6268', INK, 0.8);
        disc(c, x, y, 1, '#cfd4d4');
      }
    },
    1.08,
  );
});

function drawDrum(c: Context, colour: string): void {
  const radius = 14.5;
  raised(c, 8, () => disc(c, 0, 0, radius, INK));
  dome(c, 0, 0, radius, shade(colour, 0.12));
  disc(
    c,
    0,
    0,
    radius - 3,
    linear(c, -radius, -radius, radius, radius, shade(colour, -0.4), shade(colour, 0.2)),
    '#00000077',
    1,
  );
  disc(c, 0, 0, radius / 2, null, '#ffffff2c', 1);
  dome(c, 5, -4, 2.6, '#c4c8c4');
}

/** Three drums, because one alone looks as if a soldier could walk past it. */
export const barrels = sprite(48, (c, random, variant) => {
  const places = ngon(3, 16.5, random() * TAU).sort((a, b) => a[0] + a[1] - b[0] - b[1]);
  places.forEach(([x, y], i) => at(c, x, y, 0, () => drawDrum(c, BARREL_PAINTS[(variant + (i >> 1)) % 3] ?? INK)));
});

export const hayBales = sprite(48, (c, random, variant) => {
  at(c, 0, 0, (variant % 2) * (TAU / 4) + random() * 0.16 - 0.08, () => {
    for (const y of [-26, 1]) raised(c, 8, () => box(c, -26, y, 52, 25, 5, INK));
    for (const y of [-26, 1]) {
      box(c, -26, y, 52, 25, 5, linear(c, 0, y, 0, y + 25, '#b89444', '#e4c670', '#a07c34'), '#4a3614');
      times(46, (i) => {
        const straw = `M${random() * 46 - 27} ${y + 1 + random() * 23}l${5 + random() * 5} ${random() * 3 - 1.5}`;
        shape(c, straw, null, i % 2 ? '#fbe8a4aa' : '#6a4c1c66', 0.9);
      });
      for (const x of [-12, 12])
        line(
          c,
          [
            [x, y],
            [x, y + 25],
          ],
          '#5a3418',
          1.6,
        );
    }
  });
});

/** A striped board on a concrete block. Odd variants run down the map. */
export const barrier = sprite(52, (c, _random, variant) => {
  at(c, 0, 0, (variant % 2) * (TAU / 4), () => {
    for (const x of [-25, 13]) raised(c, 4, () => box(c, x, -22, 12, 44, 2, '#70747a', INK));
    raised(c, 9, () => box(c, -31, -15, 62, 30, 3, linear(c, 0, -15, 0, 15, '#8c8c86', '#c4c2b8', '#74746f'), INK));
    raised(c, 2, () => box(c, -31, -8, 62, 16, 1, '#f4efe2', INK));
    for (const x of [-22, -2, 18])
      poly(
        c,
        [
          [x, -7.3],
          [x + 11, -7.3],
          [x + 4, 7.3],
          [x - 7, 7.3],
        ],
        '#d03830',
      );
  });
});

export const generator = sprite(56, (c, _random, variant) => {
  const steel = variant % 2 ? '#64808a' : '#76845c';
  raised(c, 13, () => box(c, -29, -29, 58, 58, 4, '#33373d', INK), 0.7);
  times(7, (i) =>
    poly(
      c,
      [
        [i * 8 - 25, 22],
        [i * 8 - 21, 22],
        [i * 8 - 23, 27],
        [i * 8 - 27, 27],
      ],
      '#e0b840',
    ),
  );
  raised(c, 3, () =>
    box(c, -26, -26, 52, 46, 4, linear(c, -26, -26, 26, 20, shade(steel, 0.3), steel, shade(steel, -0.35)), INK),
  );
  disc(c, -8, -4, 14.5, '#14181e', shade(steel, 0.35), 2);
  for (const tip of ngon(5, 10, variant))
    line(
      c,
      [
        [-8, -4],
        [tip[0] - 8, tip[1] - 4],
      ],
      '#7c868c',
      4.5,
    );
  dome(c, -8, -4, 4, '#aab2b4');
  times(5, (i) => box(c, 11, i * 4.4 - 6, 11, 2, 1, '#0b0f14aa'));
  dome(c, 16, -16, 5.5, '#585c60');
  disc(c, 16, -16, 2.8, INK);
  disc(c, -19, 15, 1.8, '#7fe6a6');
  disc(c, -13, 15, 1.8, '#ff6a50');
});
