// Shrubs are low, pale and full of gaps; trees and rocks, which block sight, fill their square and cast long shadows.
import { at, type Context, disc, INK, line, ngon, polar, poly, raised, shade, TAU, times, type XY } from '../brush.ts';
import type { Random } from '../noise.ts';
import { drawStain, drawStone } from './marks.ts';
import { sprite } from './sprites.ts';

function ragged(corners: number, radius: number, random: Random, roughness: number): XY[] {
  return ngon(corners, radius, random() * TAU).map(([x, y]) => {
    const reach = 1 - random() * roughness;
    return [x * reach, y * reach];
  });
}

function drawFoliage(c: Context, random: Random, radius: number, leaf: string): void {
  times(5, (tier) => {
    times(radius * (1.3 - tier * 0.22), () => {
      const spread = Math.sqrt(random()) * radius * (0.92 - tier * 0.14);
      const [x, y] = polar(spread, random() * TAU, -tier * radius * 0.055, -tier * radius * 0.07);
      const size = (2.2 + radius * 0.09) * (1.3 - tier * 0.13) * (0.7 + random() * 0.5);
      disc(c, x + 0.8, y + 1.4, size, '#08120c44');
      disc(c, x, y, size, shade(leaf, tier * 0.16 - 0.46 + random() * 0.12));
    });
  });
}

export const shrub = sprite(44, (c, random, variant) => {
  const leaf = variant % 2 ? '#86b454' : '#74ac58';
  const clumps = [...ngon(5, 16, random() * TAU), [0, 0] as const];
  for (const [x, y] of clumps) drawStain(c, x + 3, y + 5, 20, '#06120c', 0.5);
  for (const [x, y] of clumps) at(c, x, y, 0, () => drawFoliage(c, random, 11 + random() * 4, leaf));
  if (variant % 3 === 0) times(9, () => disc(c, ...polar(random() * 23, random() * TAU), 1.3, '#f4e8d0'));
});

function drawConifer(c: Context, random: Random, needle: string): void {
  times(6, (tier) => {
    const radius = 50 - tier * 8;
    const boughs = 15 - tier * 2;
    const turn = random() * TAU;
    at(c, -tier * 0.9, -tier * 1.2, 0, () => {
      disc(c, 1.5, 2.5, radius * 0.74, '#04100c70');
      times(boughs, (i) => {
        const angle = turn + (i * TAU) / boughs;
        const tip = polar(radius * (0.88 + random() * 0.16), angle);
        const sunlit = -Math.cos(angle - 0.95) * 0.17 + tier * 0.08 - 0.3;
        for (const side of [-1, 1]) {
          poly(
            c,
            [[0, 0], polar(radius * 0.68, angle + (side * 3.9) / boughs), tip],
            shade(needle, sunlit + side * 0.06),
          );
        }
      });
    });
  });
}

export const TREE_VARIANTS = 9;
const CROWNS = ['#b08c44', '#a06c40'];

export const tree = sprite(56, (c, random, variant) => {
  const crown = CROWNS[variant];
  if (!crown) {
    drawConifer(c, random, variant % 2 ? '#38705c' : '#44704c');
    return;
  }
  poly(c, ragged(18, 46, random, 0.14), shade(crown, -0.75));
  drawFoliage(c, random, 44, crown);
});

/** Apart from what casts it, so that no tree is shaded by its neighbour's square. */
export const tallShadow = sprite(80, (c) => {
  drawStain(c, 6, 9, 56, '#040a14', 0.6);
  drawStain(c, 22, 30, 46, '#040a14', 0.35);
});

function drawBoulder(c: Context, random: Random, radius: number): void {
  const stone = random() < 0.5 ? '#8e9090' : '#96928a';
  const foot = ragged(8, radius, random, 0.2);
  const summit = foot.map(([x, y]): XY => [
    x * (0.45 + random() * 0.2) - radius * 0.08,
    y * (0.45 + random() * 0.2) - radius * 0.12,
  ]);
  raised(c, 4, () => poly(c, foot, INK, INK, 2));
  foot.forEach((corner, i) => {
    const next = (i + 1) % foot.length;
    const face = [corner, foot[next] ?? corner, summit[next] ?? corner, summit[i] ?? corner];
    const tone = shade(stone, -Math.cos(Math.atan2(corner[1], corner[0]) - 0.55) * 0.36 - 0.24);
    poly(c, face, tone, tone, 0.6);
  });
  poly(c, summit, shade(stone, 0.14), shade(stone, 0.36), 0.9);
  line(c, [summit[0] ?? [0, 0], [-2, -4], polar(radius * 0.25, random() * TAU, -2, -4)], '#1c202855', 1);
  times(3, () => drawStain(c, ...polar(random() * radius * 0.55, random() * TAU), radius * 0.26, '#6c8440', 0.45));
}

export const crag = sprite(56, (c, random) => {
  times(8, () => drawStone(c, ...polar(33 + random() * 5, random() * TAU), 3 + random() * 4, random));
  for (const [x, y] of ngon(4, 25, TAU / 8 + random() * 0.4 - 0.2))
    at(c, x, y, 0, () => drawBoulder(c, random, 16 + random() * 5));
  drawBoulder(c, random, 34);
});
