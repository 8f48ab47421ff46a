// What the invaders grow: a flat creep, fungi to hide in, and eggs.
import type { Scenery } from '../../../../rules/board/grid-map.ts';
import { inArea } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  type Context,
  disc,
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
import { ACID, ALIEN_GLOW, neon } from '../../circuitry.ts';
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

/** Low and full of gaps, like a shrub. Round and dull, since the invaders themselves are spiky and bright. */
export const fungi = sprite(46, (c, random, variant) => {
  const colour = variant % 2 ? '#94568c' : '#7c5ca4';
  drawStain(c, 3, 5, 34, '#0c0414', 0.5);
  const turn = random() * TAU;
  times(9, (i) => {
    const [x, y] = polar(23 * Math.sqrt(1 - i / 9), turn + i * 2.4);
    const radius = 6 + random() * 4;
    const cap = radial(c, x - 2, y - 3, radius * 1.5, shade(colour, 0.3), colour, shade(colour, -0.5));
    raised(c, 2.5, () => disc(c, x, y, radius, cap, '#1c1024', 1));
    times(3, () => disc(c, ...polar(random() * radius * 0.6, random() * TAU, x, y), 1, '#9cffe0aa'));
  });
});

export const pod = sprite(48, (c, random) => {
  times(7, (i) =>
    at(c, 0, 0, i * 0.9 + random() * 0.4, () => shape(c, 'M14 -6Q26 -4 32 4Q24 1 14 6Z', '#7c4c74', INK, 1)),
  );
  raised(c, 9, () => disc(c, 0, 0, 22, radial(c, -6, -8, 32, '#dcc8cc', '#8c7488', '#342838'), INK, 1.6));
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
    disc(c, 0, 0, 11, '#a890a0', '#342838', 1.2);
    halo(c, 0, 0, 16, ALIEN_GLOW, 0.25);
    shape(c, 'M-11 0L-3 -3L0 -11L3 -3L11 0L3 3L0 11L-3 3Z', '#30102c');
    neon(c, 'M-5 0H5M0 -5V5', ALIEN_GLOW, 1.6);
  });
});
