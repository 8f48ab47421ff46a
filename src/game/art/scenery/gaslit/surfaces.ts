import { squaresOf } from '../../../../rules/board/square.ts';
import { alpha, box, type Context, disc, shade, shape, SQ, times } from '../../brush.ts';
import { fractalNoise, pick } from '../../noise.ts';
import { drawCrack, drawGrain, drawMottle } from '../marks.ts';
import { inUnits, type Site } from '../site.ts';
import { texture, TILE } from '../sprites.ts';
import { paintWash } from '../wash.ts';
import { drawRivet, STEEL } from './metal.ts';

const wear = fractalNoise(41);

/** Lays staggered courses over a whole texture. `choose` runs once a piece, so one cut by the edge matches itself. */
function layCourses(
  width: number,
  height: number,
  offset: (row: number) => number,
  choose: () => (x: number, y: number) => void,
): void {
  times(TILE / height, (row) => {
    const shift = offset(row);
    times(TILE / width, (column) => {
      const draw = choose();
      const x = column * width + shift;
      for (const left of x + width > TILE ? [x, x - TILE] : [x]) draw(left, row * height);
    });
  });
}

/** See-through: it lies over the ground's wash. */
const floorboards = texture(11, (c, random) => {
  layCourses(
    3 * SQ,
    16,
    () => random() * 3 * SQ,
    () => {
      const tone = alpha(random() < 0.55 ? '#1c0e06' : '#f0bc7c', random() * 0.2);
      const grain = Array.from(
        { length: 8 },
        () => `m${random() * 120} ${2 + random() * 12}q30 ${random() * 3 - 1.5} 64 0`,
      );
      const knot = random() < 0.3 ? 20 + random() * 150 : null;
      return (x, y) => {
        box(c, x, y, 3 * SQ, 16, 0, tone, '#180c0690', 1);
        box(c, x + 1, y + 1, 3 * SQ - 2, 0.9, 0, '#ffe8c020');
        shape(c, grain.map((curve) => `M${x} ${y}${curve}`).join(''), null, '#25130830', 0.8);
        if (knot) disc(c, x + knot, y + 8, 2.2, '#25130855', '#25130828', 3);
        for (const u of [4, 3 * SQ - 4]) for (const v of [4.5, 11.5]) disc(c, x + u, y + v, 0.9, '#140c08bb');
      };
    },
  );
  drawGrain(c, random, 3000, 0.05);
});

export const cobbleTexture = texture(12, (c, random) => {
  box(c, 0, 0, TILE, TILE, 0, '#1c2028');
  layCourses(
    24,
    16,
    (row) => (row % 2) * 12 + random() * 4,
    () => {
      const stone = shade(pick(['#5c6474', '#545c6c', '#68686c'], random), random() * 0.3 - 0.2);
      return (x, y) => {
        box(c, x + 1, y + 1, 22, 14, 5, shade(stone, -0.25));
        box(c, x + 1.5, y + 1.2, 19.5, 11, 5, stone);
        box(c, x + 5, y + 2.4, 10, 1.2, 1, '#d8e8ff26');
      };
    },
  );
  drawMottle(c, random, ['#080c18'], 0.16);
});

export const brickTexture = texture(13, (c, random) => {
  box(c, 0, 0, TILE, TILE, 0, '#2c201c');
  layCourses(
    24,
    32 / 3,
    (row) => (row % 2) * 12,
    () => {
      const clay = shade(pick(['#8c4834', '#7c3c30', '#96563c', '#68382e'], random), random() * 0.2 - 0.2);
      return (x, y) => {
        box(c, x + 0.7, y + 0.7, 22.6, 9.2, 1, clay);
        box(c, x + 1.4, y + 1, 21, 1, 0, '#ffd8b824');
      };
    },
  );
  drawMottle(c, random, ['#100c10'], 0.16);
  drawGrain(c, random, 4000, 0.07);
});

/** One slab to a square, so that the floor helps with counting steps. */
export const marbleTexture = texture(14, (c, random) => {
  const slabs = TILE / SQ;
  for (const { x, y } of squaresOf([0, 0, slabs, slabs])) {
    const stone = shade((x + y) % 2 ? '#78746c' : '#948a78', random() * 0.1 - 0.08);
    box(c, x * SQ, y * SQ, SQ, SQ, 0, stone, '#14141888', 1.4);
    box(c, x * SQ + 5, y * SQ + 5, SQ - 10, SQ - 10, 0, null, '#ffffff16', 1);
  }
  for (const { x, y } of squaresOf([0, 0, slabs + 1, slabs + 1])) {
    shape(c, `M${x * SQ} ${y * SQ - 10}l10 10l-10 10l-10 -10z`, '#343c40', '#c8a86088', 1);
  }
  drawGrain(c, random, 4000, 0.06);
  times(6, () => drawCrack(c, 40 + random() * (TILE - 80), 40 + random() * (TILE - 80), random));
  drawMottle(c, random, ['#241c14', '#d8d0b8'], 0.09);
});

export const plateTexture = texture(15, (c, random) => {
  layCourses(
    SQ,
    SQ,
    () => 0,
    () => (x, y) => {
      box(c, x, y, SQ, SQ, 0, shade('#6a6a6c', random() * 0.18 - 0.14), '#101218', 2);
      shape(c, `M${x + 2} ${y + 62}v-60h60`, null, '#ffffff28', 1);
      times(25, (i) => {
        const tread = i % 2 ? 'l4 4' : 'm4 0l-4 4';
        shape(c, `M${x + 10 + (i % 5) * 10} ${y + 10 + Math.floor(i / 5) * 10}${tread}`, null, '#ffffff18', 1.5);
      });
      for (const u of [6, 58]) for (const v of [6, 58]) drawRivet(c, x + u, y + v, shade(STEEL, -0.3));
    },
  );
  drawMottle(c, random, ['#7c4420', '#101218'], 0.14);
});

/** Boards indoors, and the street beyond the map's edge. */
export function paintBoardsAndStreet(c: Context, site: Site): void {
  paintWash(c, site.area, site.theme.ground, (x, y) => wear(x / 4, y / 2.5));
  box(c, ...inUnits(site.area), 0, floorboards(c));
  const street = new Path2D();
  street.rect(...inUnits(site.area));
  street.rect(...inUnits(site.bounds));
  c.fillStyle = cobbleTexture(c) ?? site.theme.dirt;
  // The chunk's clip cuts off the part of the map that lies outside the area.
  c.fill(street, 'evenodd');
}
