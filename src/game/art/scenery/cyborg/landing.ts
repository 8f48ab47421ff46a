// Where craft come down: the desert, a landing pad, and a saucer.
import type { Scenery } from '../../../../rules/board/grid-map.ts';
import { type Area, squaresOf } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  cased,
  clipped,
  type Context,
  dashed,
  disc,
  dome,
  halo,
  INK,
  linear,
  mid,
  ngon,
  oval,
  poly,
  radial,
  raised,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import { ACID, ALIEN_GLOW, chrome, drawDiode, drawHazardStripes, GRAPHITE, HAZARD, neon } from '../../circuitry.ts';
import { drawCrack, drawGrain, drawMottle, drawStain, drawStone } from '../marks.ts';
import { inUnits, type Site } from '../site.ts';
import { texture, TILE } from '../sprites.ts';
import { asphaltTexture } from '../textures.ts';

/** From the hollows to the moonlit crests. */
export const DUST = ['#666074', '#766c78', '#887a7a', '#98867c'] as const;

/** See-through: it lies over the desert's wash. */
export const dustTexture = texture(24, (c, random) => {
  const spot = (margin: number): [number, number] => [
    margin + random() * (TILE - 2 * margin),
    margin + random() * (TILE - 2 * margin),
  ];
  times(22, () => {
    const [x, y] = spot(34);
    times(4, (i) => {
      const ripple = `M${x - 30 + random() * 12} ${y + i * 7 - 8}q12 -8 24 -5t24 -6`;
      shape(c, ripple, null, '#fff0dc16', 1.4);
      at(c, 0.6, 1.6, 0, () => shape(c, ripple, null, '#14102420', 1.4));
    });
  });
  drawMottle(c, random, ['#241c34'], 0.06);
  drawGrain(c, random, 8000, 0.08);
  times(5, () => drawCrack(c, ...spot(44), random));
  times(44, () => drawStone(c, ...spot(5), 0.9 + random() * 1.6, random, '#988c8c'));
});

/** Draws round the area's middle, given half its width and half its height. */
function centredOn(c: Context, area: Area, draw: (w: number, h: number) => void): void {
  const [left, top, width, height] = inUnits(area);
  at(c, left + width / 2, top + height / 2, 0, () => draw(width / 2, height / 2));
}

export function paintPad(c: Context, area: Area): void {
  centredOn(c, area, (w, h) => {
    const cut = Math.min(w, h) * 0.3;
    const slab = (by: number): Path2D =>
      new Path2D(
        `M${cut - w + by / 2} ${by - h}H${w - cut - by / 2}L${w - by} ${cut - h + by / 2}V${h - cut - by / 2}L${w - cut - by / 2} ${h - by}H${cut - w + by / 2}L${by - w} ${h - cut - by / 2}V${cut - h + by / 2}Z`,
      );
    clipped(c, slab(1), () => {
      drawHazardStripes(c, -w, -h, 2 * w, 2 * h);
      box(c, -w, -h, 2 * w, 2 * h, 0, '#20283055');
    });
    clipped(c, slab(9), () => box(c, -w, -h, 2 * w, 2 * h, 0, asphaltTexture(c)));
    const radius = (Math.min(w, h) - 9) * 0.8;
    drawStain(c, 0, 0, radius, '#10141c', 0.4);
    disc(c, 0, 0, radius, null, '#e8f0ec77', radius * 0.05);
    dashed(c, [radius * 0.14, radius * 0.122], () =>
      disc(c, 0, 0, radius * 0.75, null, alpha(HAZARD, 0.5), radius * 0.03),
    );
    at(c, 0, 0, 0, () => shape(c, 'M-22 -30V30M22 -30V30M-22 0H22', null, '#e8f0ec66', 10), radius / 100);
    for (const [x, y] of ngon(8, radius * 1.12, TAU / 16)) drawDiode(c, x, y, 2.6, '#ffb45a');
  });
}

const HULL = '#a4a4c4';
/** The hull is drawn at this radius, and stretched to its area. */
const RADIUS = 130;

function drawHull(c: Context): void {
  raised(c, 20, () => disc(c, 0, 0, RADIUS, INK), 0.7);
  disc(c, 0, 0, RADIUS, chrome(c, -95, -95, 95, 95, '#6c6c90'), INK, 2.4);
  disc(c, 0, 0, 119, '#1c142c', INK);
  for (const [x, y] of ngon(24, 112.5)) drawDiode(c, x, y, 3, ALIEN_GLOW);
  disc(c, 0, 0, 106, chrome(c, -70, -80, 70, 80, HULL), INK, 1.6);
  times(12, (i) =>
    at(c, 0, 0, (i * TAU) / 12, () => {
      shape(c, 'M56 0H106', null, '#14102477', 1.3);
      at(c, 0, 0, TAU / 24, () => {
        if (i % 2) shape(c, 'M88 -8v16M93 -9v18M98 -10v20', null, '#14102488', 2);
        else shape(c, 'M87 -7L100 0L87 7L91 0Z', '#40205c', ALIEN_GLOW, 0.9);
      });
    }),
  );
  disc(c, 0, 0, 80, linear(c, -56, -56, 56, 56, '#ffffff44', '#ffffff00', '#14102444'), '#14102488', 1.3);
  raised(c, 5, () => disc(c, 0, 0, 58, chrome(c, -40, -44, 40, 44, '#6c6c90'), INK, 1.6));
  neon(c, 'M-50 0a50 50 0 1 0 100 0a50 50 0 1 0 -100 0', ACID, 2.4);
  raised(c, 7, () => disc(c, 0, 0, 43, radial(c, -8, -10, 56, '#e4ffb0', '#4cc484', '#0c3840'), INK, 1.8));
  for (const [x, y] of ngon(6, 43)) shape(c, `M-3 -4Q${x * 0.7 - 5} ${y * 0.7 - 6} ${x} ${y}`, null, '#06242c77', 1.6);
  at(c, -17, -20, -0.75, () => oval(c, 0, 0, 13, 6, '#ffffffaa'));
  halo(c, 0, 0, 80, ACID, 0.16);
}

/** A round hull leaves the corners bare, so a landing foot stands on each wall square that it does not cover. */
export function paintSaucer(c: Context, site: Site, { area }: Scenery): void {
  const walls = squaresOf(area).filter(({ x, y }) => site.letter(x, y) === '#');
  if (walls.length === 0) return;
  const [left, top] = inUnits(area);
  centredOn(c, area, (w, h) => {
    const places = walls.map(({ x, y }): [number, number] => [mid(x) - left - w, mid(y) - top - h]);
    for (const [x, y] of places) drawStain(c, x + 4, y + 6, 52, '#0c0818', 0.55);
    for (const [x, y] of places.filter(([u, v]) => Math.hypot(u / w, v / h) > 0.95)) {
      at(c, x * 1.03, y * 1.03, 0, () =>
        raised(c, 9, () => poly(c, ngon(8, 28, TAU / 16), chrome(c, -20, -20, 20, 20, '#6c6c90'), INK, 1.8)),
      );
      cased(
        c,
        [
          [x * 1.04, y * 1.04],
          [x * 0.6, y * 0.6],
        ],
        HULL,
        13,
      );
      dome(c, x * 1.07, y * 1.07, 11, GRAPHITE);
      drawDiode(c, x * 1.07, y * 1.07, 3.4, ALIEN_GLOW);
    }
    c.scale((w - 2) / RADIUS, (h - 2) / RADIUS);
    drawHull(c);
  });
}
