import { squaresOf } from '../../../rules/board/square.ts';
import { box, type Context, disc, mid, shape, times } from '../brush.ts';
import { fractalNoise, seededAt } from '../noise.ts';
import { grown, inUnits, type Site } from './site.ts';
import { sprite } from './sprites.ts';
import { grassTexture } from './textures.ts';
import { paintWash } from './wash.ts';

const meadow = fractalNoise(4);
const bloom = fractalNoise(12);
const PETALS = ['#ece8d0', '#e8c458', '#d8584a'];

const flowers = sprite(32, (c, random, variant) => {
  times(9, () => {
    const [x, y] = [(random() + random() - 1) * 28, (random() + random() - 1) * 26];
    shape(c, `M${x} ${y}l1 4`, null, '#1c301c88', 1);
    disc(c, x, y, 1 + random() * 0.8, `${PETALS[variant % PETALS.length]}c0`);
  });
});

/** The open ground under everything else. */
export function paintGround(c: Context, site: Site): void {
  paintWash(c, site.area, site.theme.ground, (x, y) => meadow(x / 3.2, y / 3.2));
  box(c, ...inUnits(site.area), 0, grassTexture(c));
  for (const { x, y } of squaresOf(grown(site.area, 1))) {
    const random = seededAt(x, y, 1);
    if (bloom(x / 3, y / 3) < 0.52 || random() > 0.5) continue;
    flowers(
      c,
      mid(x) + Math.round(random() * 30 - 15),
      mid(y) + Math.round(random() * 30 - 15),
      Math.floor(random() * 6),
    );
  }
}
