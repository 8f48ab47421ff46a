import { squaresOf } from '../../../rules/board/square.ts';
import { alpha, at, clipped, type Context, disc, mid, mix, paint, shade, shape, SQ, TAU, times } from '../brush.ts';
import { seededAt } from '../noise.ts';
import { drawStone } from './marks.ts';
import { organicOutline, type SquareTest } from './outline.ts';
import { grown, isFord, REACH, type Site } from './site.ts';
import { sprite } from './sprites.ts';
import { rippleTexture } from './textures.ts';

const bankDetail = sprite(22, (c, random, variant) => {
  if (variant % 2 === 0) {
    times(6, () => drawStone(c, random() * 28 - 14, random() * 22 - 11, 1.6 + random() * 3.4, random, '#8c9290'));
    return;
  }
  times(4, () => {
    at(c, random() * 28 - 14, random() * 28 - 14, random() * TAU, () => {
      disc(c, 0, 0, 3.5 + random() * 2, shade('#5c9450', random() * 0.3 - 0.15), '#0c2c2c88', 0.8);
      shape(c, 'M0 0L5 0', null, '#1c4c58', 1.3);
    });
  });
});

/** Water runs on through fords and under bridges. */
export function flowsIn(site: Site): SquareTest {
  const isWater = (x: number, y: number): boolean => site.letter(x, y) === '~';
  const between = (x: number, y: number, dx: number, dy: number): boolean =>
    [-1, 1].every((side) => [1, 2, 3, 4].some((step) => isWater(x + dx * side * step, y + dy * side * step)));
  return (x, y) =>
    isWater(x, y) ||
    isFord(site, x, y) ||
    (site.dressing('bridge', x, y) !== undefined && (between(x, y, 1, 0) || between(x, y, 0, 1)));
}

export function paintWater(c: Context, site: Site): void {
  const { dirt, shallows, deeps } = site.theme;
  const flows = flowsIn(site);
  const shore = organicOutline(grown(site.area, REACH), flows, 34);
  if (!shore) return;
  const ford = organicOutline(grown(site.area, REACH), (x, y) => isFord(site, x, y), 20);
  const gravel = shade(mix(shallows, dirt, 0.5), 0.12);

  paint(c, shore, null, '#24341c30', 40);
  paint(c, shore, null, alpha(dirt, 0.5), 26);
  paint(c, shore, null, shade(dirt, 0.1), 15);
  paint(c, shore, deeps, shade(dirt, -0.4), 6);
  clipped(c, shore, () => {
    for (const width of [104, 82, 62, 44, 28, 14]) paint(c, shore, null, alpha(shallows, 0.2), width);
    // Pale gravel shows through wherever the water can be waded.
    if (ford) {
      for (const width of [40, 26, 12]) paint(c, ford, null, alpha(gravel, 0.24), width);
      paint(c, ford, alpha(gravel, 0.75));
    }
    paint(c, shore, rippleTexture(c));
    at(c, 3, 5, 0, () => paint(c, shore, null, '#06182833', 9));
    paint(c, shore, null, '#dff5eca0', 3);
  });

  for (const { x, y } of squaresOf(grown(site.area, 1))) {
    const random = seededAt(x, y, 5);
    if (site.letter(x, y) !== '~' || random() > 0.55) continue;
    const dx = Number(flows(x - 1, y)) - Number(flows(x + 1, y));
    const dy = Number(flows(x, y - 1)) - Number(flows(x, y + 1));
    if (dx === 0 && dy === 0) continue;
    const variant = Math.floor(random() * 6);
    const towardsBank = (SQ * (variant % 2 === 0 ? 0.42 : 0.1)) / (dx * dx + dy * dy) ** 1.3;
    bankDetail(c, mid(x) + dx * towardsBank, mid(y) + dy * towardsBank, variant);
  }
}
