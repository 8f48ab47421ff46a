import { squaresOf } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  clipped,
  type Context,
  dashed,
  disc,
  INK,
  mid,
  paint,
  SQ,
  styled,
  times,
} from '../../brush.ts';
import { HAZARD } from '../../circuitry.ts';
import { borderOf } from '../outline.ts';
import { grown, isFord, type Site } from '../site.ts';
import { sprite } from '../sprites.ts';
import { rippleTexture } from '../textures.ts';
import { flowsIn } from '../water.ts';

const bubbles = sprite(32, (c, random) => {
  times(4, () => disc(c, random() * 40 - 20, random() * 40 - 20, 1 + random() * 3, '#d8fff422', '#d8fff488', 0.9));
});

/** A walkway just under the surface. */
const grille = sprite(32, (c) => {
  box(c, -32, -32, SQ, SQ, 0, '#7c9ca0aa');
  times(16, (i) => box(c, (i % 4) * 16 - 29, Math.floor(i / 4) * 16 - 29, 10, 10, 2, '#0c586888'));
});

/** Water is coolant, in square basins with a striped kerb. */
export function paintCoolant(c: Context, site: Site): void {
  const flows = flowsIn(site);
  const near = grown(site.area, 1);
  const squares = squaresOf(near).filter(({ x, y }) => flows(x, y));
  if (squares.length === 0) return;
  const basin = new Path2D();
  for (const { x, y } of squares) basin.rect(x * SQ, y * SQ, SQ, SQ);
  const kerb = borderOf(near, flows);
  for (const width of [40, 20]) paint(c, kerb, null, alpha(site.theme.shallows, 0.07), width);
  paint(c, basin, site.theme.deeps);
  clipped(c, basin, () => {
    times(12, (i) => paint(c, kerb, null, alpha(site.theme.shallows, 0.07), 16 + i * 7));
    paint(c, basin, rippleTexture(c));
    for (const { x, y } of squares) (isFord(site, x, y) ? grille : bubbles)(c, mid(x), mid(y), (x * 3 + y * 5) % 7);
    at(c, 3, 5, 0, () => paint(c, kerb, null, '#04182055', 12));
  });
  paint(c, kerb, null, INK, 9);
  paint(c, kerb, null, HAZARD, 6);
  dashed(c, [8, 8], () => styled(c, { lineCap: 'butt', lineWidth: 6, strokeStyle: '#181c20' }, () => c.stroke(kerb)));
}
