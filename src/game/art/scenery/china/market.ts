// Night-market stalls, and the cars parked among them.
import type { Area, Square } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  type Context,
  disc,
  halo,
  INK,
  linear,
  mid,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import { neon } from '../../circuitry.ts';
import { mirrored } from '../../symmetry.ts';
import { cycled, NEON_AMBER, NEON_CYAN, NEON_PINK } from '../../nightlife.ts';
import { pick } from '../../noise.ts';
import { sprite } from '../sprites.ts';

const AWNINGS = ['#e83850', '#20a898', '#f09828'] as const;

/** The variant's lowest bit turns it down the map, the next two change its wares, and the rest its awning. */
const stall = sprite(60, (c, random, variant) =>
  at(c, 0, 0, (variant % 2) * (-TAU / 4), () => {
    const colour = cycled(AWNINGS, variant >> 3);
    halo(c, 0, 22, 36, NEON_AMBER, 0.4);
    raised(c, 8, () => box(c, -29, -26, 58, 53, 2, '#a87444', INK, 1.5));
    times(4, (i) => {
      disc(c, i * 13.4 - 20, 18.5, 5.6, '#f4ece0', INK, 0.9);
      disc(c, i * 13.4 - 20, 18.5, 3.8, pick(['#e8b848', '#e05038', '#68b848', '#f098a0'], random));
    });
    const hem = `M-31 -28H31V4${'q-4.43 9 -8.857 0'.repeat(7)}Z`;
    raised(c, 4, () => shape(c, hem, colour));
    times(3, (i) => shape(c, `M${i * 17.71 - 22.14} -28h8.857V4q-4.43 9 -8.857 0Z`, '#fff0e0'));
    shape(c, hem, linear(c, 0, -28, 0, 8, '#08061666', '#ffffff22', '#08061600', '#08061633'), INK, 1.3);
  }),
);

export function paintStall(c: Context, { x, y }: Square, [left, top, width, height]: Area): void {
  stall(c, mid(x), mid(y), Number(height > width) + ((x + y) % 4) * 2 + ((left + top) % AWNINGS.length) * 8);
}

/** Two squares long. The variant's two lowest bits are its quarter turns, and the rest its paint. */
export const car = sprite(88, (c, _random, variant) =>
  at(c, 0, 0, (variant * TAU) / 4, () => {
    const colour = cycled(['#e8c038', '#d83858', '#c8d0e4'], variant >> 2);
    const body = 'M-52 -25H30Q58 -24 61 -10V10Q58 24 30 25H-52Q-61 22 -61 12V-12Q-61 -22 -52 -25Z';
    for (const x of [-34, 0, 34]) halo(c, x, 0, 50, variant >> 2 === 1 ? NEON_CYAN : NEON_PINK, 0.4);
    mirrored(c, () => [-46, 24].forEach((x) => box(c, x, 20, 22, 8, 3, '#14141c', INK, 1)));
    raised(c, 7, () => shape(c, body, INK));
    shape(
      c,
      body,
      linear(c, 0, -25, 0, 25, shade(colour, -0.3), shade(colour, 0.3), colour, shade(colour, -0.4)),
      INK,
      1.6,
    );
    shape(
      c,
      'M-42 -16L-20 -20H14Q29 -17 30 0Q29 17 14 20H-20L-42 16Q-46 0 -42 -16Z',
      linear(c, -30, -20, 20, 20, '#38507c', '#101428', '#583070'),
      INK,
      1.2,
    );
    box(c, -28, -15, 38, 30, 6, linear(c, 0, -15, 0, 15, shade(colour, 0.4), colour), INK, 1);
    shape(c, 'M17 -12l6 8M16 -5l6 8', null, alpha(NEON_CYAN, 0.6), 1.4);
    mirrored(c, () => {
      shape(c, 'M33 12L52 8', null, shade(colour, -0.4), 1.1);
      neon(c, 'M52 18L58 10', '#e8fcff', 3);
      neon(c, 'M-58 6V17', '#ff2c48', 2.6);
    });
  }),
);
