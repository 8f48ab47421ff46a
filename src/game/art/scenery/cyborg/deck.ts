// Steel underfoot and overhead. The deck is kept dull and even, because overlays are read against it.
import { squaresOf } from '../../../../rules/board/square.ts';
import { alpha, at, box, type Context, disc, INK, mid, paint, shade, shape, SQ, TAU, times } from '../../brush.ts';
import { fractalNoise, pick, seededAt } from '../../noise.ts';
import { drawGrain, drawMottle, drawStone } from '../marks.ts';
import { organicOutline } from '../outline.ts';
import { grown, inUnits, isFord, REACH, type Site } from '../site.ts';
import { sprite, texture, TILE } from '../sprites.ts';
import { gritTexture } from '../textures.ts';
import { paintWash } from '../wash.ts';

const wear = fractalNoise(52);

function drawPlate(c: Context, x: number, y: number, width: number, height: number, tone: string): void {
  box(c, x, y, width, height, 0, tone, '#06101470', 2);
  shape(c, `M${x + 2} ${y + height - 3}V${y + 2}H${x + width - 3}`, null, '#d8f8ff22', 1.1);
  for (const u of [x + 7, x + width - 7]) {
    for (const v of [y + 7, y + height - 7]) {
      disc(c, u, v, 1.7, '#06101466');
      disc(c, u - 0.4, v - 0.5, 0.9, '#d8f8ff48');
    }
  }
}

/** See-through: it lies over the ground's wash. */
const deckPlates = texture(21, (c, random) => {
  times(36, (i) => {
    const [x, y] = [(i % 6) * SQ, Math.floor(i / 6) * SQ];
    drawPlate(c, x, y, SQ, SQ, alpha(random() < 0.6 ? '#061014' : '#c8f0f4', random() * 0.09));
    if (random() > 0.22) return;
    let tread = '';
    times(
      25,
      (n) =>
        (tread += `M${x + 14 + (n % 5) * 8} ${y + 16 + Math.floor(n / 5) * 8 + (n % 2 ? 2 : -2)}l4 ${n % 2 ? -4 : 4}`),
    );
    shape(c, tread, null, '#d8f8ff1c', 1.5);
  });
  times(60, () =>
    shape(c, `M${random() * TILE} ${random() * TILE}l${random() * 24 - 12} ${random() * 10}`, null, '#d8f8ff12', 0.8),
  );
  drawMottle(c, random, ['#061014'], 0.08);
  drawGrain(c, random, 3000, 0.04);
});

/** The top of a block of wall. It is dark and ribbed, so that nobody takes it for a corridor. */
export const bulkheadTexture = texture(22, (c, random) => {
  times(18, (i) => {
    const [x, y] = [(i % 3) * 2 * SQ, Math.floor(i / 3) * SQ];
    drawPlate(c, x, y, 2 * SQ, SQ, shade('#1a262e', random() * 0.05));
  });
  let ribs = '';
  for (let x = -TILE; x <= TILE; x += 16) ribs += `M${x} ${TILE}l${TILE} ${-TILE}`;
  shape(c, ribs, null, '#8cb4c424', 4);
  drawGrain(c, random, 2000, 0.05);
});

const vent = sprite(24, (c) => {
  box(c, -18, -14, 36, 28, 3, '#06101422', '#06101455', 1.2);
  times(5, (i) => box(c, -14, i * 4.8 - 10.6, 28, 2.2, 1, '#06101470'));
});

export function paintDeck(c: Context, site: Site): void {
  paintWash(c, site.area, site.theme.ground, (x, y) => wear(x / 4, y / 4));
  box(c, ...inUnits(site.area), 0, deckPlates(c));
  for (const { x, y } of squaresOf(site.area)) if (seededAt(x, y, 21)() < 0.035) vent(c, mid(x), mid(y));
}

/** Soot under the wreckage, so that slow ground reads as one patch. */
export function paintSoot(c: Context, site: Site): void {
  const patch = organicOutline(grown(site.area, REACH), (x, y) => site.letter(x, y) === ',' && !isFord(site, x, y), 22);
  if (!patch) return;
  for (const width of [24, 16, 8]) paint(c, patch, null, '#10141830', width);
  paint(c, patch, '#10141880');
  paint(c, patch, gritTexture(c));
}

/** Torn plate and cable. The pieces stay small: a large one would look like cover. */
export const debris = sprite(42, (c, random) => {
  const spot = (): [number, number] => [random() * 50 - 25, random() * 50 - 25];
  for (const colour of ['#b8503c', '#c8a43c']) {
    const cable = `M${spot().join()}C${[spot(), spot(), spot()].join(' ')}`;
    shape(c, cable, null, INK, 3);
    shape(c, cable, null, colour, 1.4);
  }
  times(20, () => drawStone(c, ...spot(), 1.6 + random() * 3, random, '#94a0a4'));
  times(6, () => {
    const plate = pick(['M-7 -4L6 -5L8 2L1 1L-4 6Z', 'M-9 -2H9L7 2H-8Z', 'M-5 -5L7 -1L-3 6Z'], random);
    at(c, ...spot(), random() * TAU, () => shape(c, plate, shade('#9cb0b8', random() * 0.5 - 0.3), INK, 1));
  });
});
