// What the invaders grow: a flat creep, fronds to hide in, and eggs.
import type { Scenery } from '../../../../rules/board/grid-map.ts';
import { inArea } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  type Context,
  disc,
  dome,
  halo,
  INK,
  paint,
  polar,
  radial,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import { ACID, ALIEN_GLOW, drawDiode, neon } from '../../circuitry.ts';
import { drawGrain, drawMottle, drawStain } from '../marks.ts';
import { organicOutline } from '../outline.ts';
import { grown, REACH, type Site } from '../site.ts';
import { sprite, texture, TILE } from '../sprites.ts';

const FLESH = '#4c3444';

const creepTexture = texture(23, (c, random) => {
  box(c, 0, 0, TILE, TILE, 0, FLESH);
  drawMottle(c, random, ['#1c1420', '#84505c'], 0.24);
  const spot = (): [number, number] => [36 + random() * (TILE - 72), 36 + random() * (TILE - 72)];
  times(46, () => {
    at(c, ...spot(), random() * TAU, () => {
      const vein = 'M-32 0q10 -10 22 -2t22 -2t20 4M-10 -2q2 10 12 16M12 -4q2 -10 10 -13';
      shape(c, vein, null, '#24102c40', 3.6);
      shape(c, vein, null, '#c8788c50', 1.2);
    });
  });
  times(130, () => disc(c, random() * TILE, random() * TILE, 1 + random() * 2.6, '#24102c55', '#c47cb830', 1));
  times(30, () => disc(c, ...spot(), 1.1, alpha(ACID, 0.55)));
  drawGrain(c, random, 2500, 0.05);
});

export function paintCreep(c: Context, site: Site, pieces: readonly Scenery[]): void {
  const covers = (x: number, y: number): boolean => pieces.some((piece) => inArea({ x, y }, piece.area));
  // Rougher and rougher outlines part from each other, and leave tendrils between them.
  for (const wobble of [120, 80]) {
    const tendril = organicOutline(grown(site.area, REACH), covers, wobble);
    if (!tendril) return;
    paint(c, tendril, alpha(FLESH, 0.45), alpha(FLESH, 0.7), 2.5);
  }
  const patch = organicOutline(grown(site.area, REACH), covers, 44);
  if (!patch) return;
  paint(c, patch, null, '#14081c55', 12);
  paint(c, patch, creepTexture(c), shade(FLESH, 0.1), 5);
  at(c, -1, -1, 0, () => paint(c, patch, null, '#d890c855', 1.2));
}

/** Low and full of gaps, like a shrub. */
export const fronds = sprite(46, (c, random, variant) => {
  const colour = variant % 2 ? '#d058b0' : '#b060dc';
  drawStain(c, 3, 5, 34, '#0c0414', 0.6);
  for (const [count, size] of [
    [9, 1],
    [6, 0.64],
  ] as const) {
    const turn = random() * TAU;
    times(count, (i) => {
      const draw = (): void => {
        raised(c, 2.5, () =>
          shape(c, 'M0 -3Q14 -13 24 -5Q29 0 27 6Q22 -2 14 2Q6 6 0 3Z', shade(colour, 0.55 - size * 0.75), INK, 1),
        );
        shape(c, 'M3 0Q14 -7 23 -3', null, shade(colour, 0.5), 1);
        drawDiode(c, 27, 6, 1.8, '#9cffe0');
      };
      at(c, 0, 0, turn + (i * TAU) / count + random() * 0.3, draw, size * (0.88 + random() * 0.2));
    });
  }
  dome(c, 0, 0, 4.5, ALIEN_GLOW);
});

export const pod = sprite(48, (c, random) => {
  times(7, (i) =>
    at(c, 0, 0, i * 0.9 + random() * 0.4, () => shape(c, 'M14 -6Q26 -4 32 4Q24 1 14 6Z', '#7c4c74', INK, 1)),
  );
  raised(c, 9, () => disc(c, 0, 0, 22, radial(c, -6, -8, 32, '#e4ecb0', '#94a854', '#38441c'), INK, 1.6));
  times(9, (i) => {
    const angle = i * 0.7 + random() * 0.3;
    shape(
      c,
      `M${polar(21, angle).join()}Q${polar(17, angle + 0.3).join()} ${polar(11, angle).join()}`,
      null,
      '#54284c99',
      1.4,
    );
  });
  at(c, -1, -2, random() * TAU, () => {
    disc(c, 0, 0, 11, '#b4bc74', '#38441c', 1.2);
    halo(c, 0, 0, 20, ACID, 0.35);
    shape(c, 'M-11 0L-3 -3L0 -11L3 -3L11 0L3 3L0 11L-3 3Z', '#30102c');
    neon(c, 'M-5 0H5M0 -5V5', ACID, 2);
  });
});
