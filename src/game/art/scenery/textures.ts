import { alpha, box, type Context, disc, line, shade, shape, SQ, times } from '../brush.ts';
import type { Random } from '../noise.ts';
import { drawCrack, drawGrain, drawMottle } from './marks.ts';
import { texture, TILE } from './sprites.ts';

function drawBase(c: Context, random: Random, colour: string, mottle: number): void {
  box(c, 0, 0, TILE, TILE, 0, colour);
  drawMottle(c, random, [shade(colour, -0.5), shade(colour, 0.3)], mottle);
}

function drawCracks(c: Context, random: Random, count: number): void {
  times(count, () => drawCrack(c, 40 + random() * (TILE - 80), 40 + random() * (TILE - 80), random));
}

function eachCell(side: number, action: (x: number, y: number) => void): void {
  times(TILE / side, (row) => times(TILE / side, (column) => action(column * side, row * side)));
}

/** See-through: it lies over the ground's wash. */
export const grassTexture = texture(1, (c, random) => {
  drawGrain(c, random, 7000, 0.07);
  for (const colour of ['#cdd88c38', '#14261840', '#a8c87030', '#14261830']) {
    let blades = '';
    times(190, () => {
      const [x, y] = [3 + random() * (TILE - 12), 9 + random() * (TILE - 10)];
      times(3, (i) => (blades += `M${x + i * 2} ${y}l${i * 2 - 2 + random() * 2} ${-3 - random() * 5}`));
    });
    shape(c, blades, null, colour, 1.1);
  }
});

export const asphaltTexture = texture(2, (c, random) => {
  drawBase(c, random, '#53565c', 0.14);
  drawGrain(c, random, 9000, 0.1);
  drawCracks(c, random, 14);
});

/** See-through: it lies over bare earth of any colour. */
export const gritTexture = texture(3, (c, random) => {
  drawMottle(c, random, ['#3a2c1c', '#c4ac7c'], 0.13);
  drawGrain(c, random, 6000, 0.13);
});

export const concreteTexture = texture(4, (c, random) => {
  drawBase(c, random, '#85867f', 0.13);
  eachCell(2 * SQ, (x, y) => {
    box(c, x, y, 2 * SQ, 2 * SQ, 0, alpha('#101418', random() * 0.13), '#14181c77', 2);
    line(
      c,
      [
        [x + 2, y + 126],
        [x + 2, y + 2],
        [x + 126, y + 2],
      ],
      '#ffffff22',
      1,
    );
  });
  drawGrain(c, random, 5000, 0.07);
  drawCracks(c, random, 8);
});

export const tileTexture = texture(5, (c, random) => {
  drawBase(c, random, '#8d8e84', 0.12);
  eachCell(32, (x, y) => {
    box(c, x, y, 32, 32, 0, alpha((x + y) % 64 ? '#14242c' : '#fff8e4', 0.08 + random() * 0.1), '#10141866', 1);
    line(
      c,
      [
        [x + 2, y + 1.5],
        [x + 30, y + 1.5],
      ],
      '#ffffff1c',
      1,
    );
  });
  drawCracks(c, random, 6);
});

export const plankTexture = texture(6, (c, random) => {
  drawBase(c, random, '#85623f', 0.12);
  times(TILE / 16, (row) => {
    const y = row * 16;
    const stagger = random() * 128;
    times(3, (board) => {
      const tone = alpha(random() < 0.5 ? '#1c0e06' : '#e0aa6c', random() * 0.2);
      for (const x of [stagger + board * 128, stagger + board * 128 - TILE]) {
        box(c, x, y, 128, 16, 0, tone, '#1d100888', 1);
        times(3, () => box(c, x + random() * 70, y + 2 + random() * 12, 50, 0.8, 0, '#25130830'));
        for (const down of [4.5, 11.5]) disc(c, x + 4, y + down, 0.9, '#1a1008aa');
      }
    });
  });
});

/** Furrows and stubble: a standing crop would look like cover. */
export const fieldTexture = texture(7, (c, random) => {
  drawBase(c, random, '#8a7444', 0.16);
  times(TILE / 16, (row) => {
    box(c, 0, row * 16, TILE, 5, 0, '#2c1e1244');
    box(c, 0, row * 16 + 6, TILE, 2, 0, '#f0d8901c');
    let stubble = '';
    times(90, () => (stubble += `M${random() * TILE} ${row * 16 + 11 + random() * 3}l${random() * 3 - 1.5} -4`));
    shape(c, stubble, null, '#e0c67870', 1);
  });
  drawGrain(c, random, 4000, 0.1);
});

/** See-through: it lies over the water's colour. */
export const rippleTexture = texture(8, (c, random) => {
  drawMottle(c, random, ['#08243c', '#58b0b8'], 0.13);
  times(130, () => {
    const ripple = `M${random() * (TILE - 22)} ${3 + random() * (TILE - 6)}q5 -3 10 0t10 0`;
    shape(c, ripple, null, alpha('#d6f4ff', 0.05 + random() ** 2 * 0.3), 1.2);
  });
});
