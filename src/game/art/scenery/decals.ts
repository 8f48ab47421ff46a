// Everything that lies flat on the floor.
import type { Scenery } from '../../../rules/board/grid-map.ts';
import { inArea, squaresOf } from '../../../rules/board/square.ts';
import {
  at,
  boardFont,
  box,
  type Context,
  disc,
  line,
  linear,
  mid,
  paint,
  polar,
  SQ,
  styled,
  TAU,
  times,
} from '../brush.ts';
import { type Random, seededAt } from '../noise.ts';
import { drawStain, drawStone } from './marks.ts';
import { organicOutline } from './outline.ts';
import { grown, inUnits, isFord, REACH, type Site } from './site.ts';
import { sprite } from './sprites.ts';
import { gritTexture } from './textures.ts';

function drawScorch(c: Context, random: Random, radius: number): void {
  drawStain(c, 0, 0, radius, '#17130f', 0.72);
  times(24, () => {
    const angle = random() * TAU;
    line(
      c,
      [polar(radius * 0.3, angle), polar(radius * (0.55 + random() * 0.4), angle)],
      '#14100c38',
      1 + random() * 2.5,
    );
  });
}

/** Stones stay small: a boulder would look like cover. */
export const rubble = sprite(42, (c, random) => {
  times(40, (i) => {
    const size = i > 33 ? 5 + random() * 3.5 : 1.6 + random() * 2.8;
    drawStone(c, random() * 56 - 28, random() * 56 - 28, size, random, i % 6 ? '#b4b0a2' : '#ac7050');
  });
});

export const scorch = sprite(48, (c, random) => drawScorch(c, random, 46));

const shellHole = sprite(52, (c, random) => {
  drawScorch(c, random, 50);
  disc(c, 0, 0, 23, null, '#8a745288', 8);
  disc(c, 0, 0, 21, linear(c, -15, -17, 15, 19, '#14110f', '#33291f', '#7a6648'));
  times(34, () => drawStone(c, ...polar(21 + random() * 13, random() * TAU), 1.5 + random() * 3, random, '#94866e'));
});

export const splinters = sprite(32, (c, random) => {
  times(13, () => {
    at(c, ...polar(random() * 23, random() * TAU), random() * TAU, () => {
      box(c, -4, -1, 4 + random() * 9, 2.2, 0, random() < 0.5 ? '#7a5c3c' : '#4a443e', '#0b0f1488', 0.7);
    });
  });
  times(5, () => disc(c, ...polar(random() * 14, random() * TAU), 0.9, '#ff9848'));
});

const papers = sprite(32, (c, random) => {
  times(1 + random() * 2, () => {
    at(c, random() * 38 - 19, random() * 38 - 19, random() * 3, () => {
      box(c, -5, -7, 10, 14, 0, '#e0d9c2', '#0b0f1444', 0.8);
      times(4, (i) => box(c, -3, i * 2.6 - 4.4, 6, 0.8, 0, '#6a645c'));
    });
  });
});

export function paintRough(c: Context, site: Site): void {
  const patch = organicOutline(grown(site.area, REACH), (x, y) => site.letter(x, y) === ',' && !isFord(site, x, y), 26);
  if (!patch) return;
  for (const width of [30, 22, 14, 7]) paint(c, patch, null, '#54463044', width);
  paint(c, patch, '#544630bb');
  paint(c, patch, gritTexture(c));
}

function paintLettering(c: Context, { area, text = '' }: Scenery): void {
  const [left, top, width, height] = inUnits(area);
  const font = boardFont(Math.min(50, height * 0.75));
  styled(c, { font, textAlign: 'center', textBaseline: 'middle', fillStyle: '#e8e4d066' }, () => {
    c.fillText(text, left + width / 2, top + height / 2 + 3, width - 28);
  });
}

export function paintDecals(c: Context, site: Site): void {
  const near = grown(site.area, 1);
  for (const piece of site.scenery) if (piece.kind === 'lettering') paintLettering(c, piece);
  for (const { x, y } of squaresOf(near)) {
    const variant = Math.floor(seededAt(x, y, 6)() * 6);
    const isRough = site.letter(x, y) === ',';
    const isDesert = site.dressing('dust', x, y) && !site.dressing('plates', x, y) && !site.dressing('pad', x, y);
    // A hole costs extra to cross, so a crater on plain floor is only a burn.
    if (site.dressing('crater', x, y)) (isRough ? shellHole : scorch)(c, mid(x), mid(y), variant % 3);
    else if (isRough) (isDesert ? rubble : site.theme.rubble)(c, mid(x), mid(y), variant);
    if (variant < 3 && site.dressing('papers', x, y)) papers(c, mid(x), mid(y), variant);
  }
  for (const square of site.changes.cleared) {
    if (!inArea(square, near)) continue;
    const variant = (square.x + square.y * 2) % 3;
    for (const remains of site.theme.wreckage) remains(c, mid(square.x), mid(square.y), variant);
  }
}

/** Hairlines, and a small cross where they meet. */
export function paintGrid(c: Context, { area, bounds }: Site): void {
  const left = Math.max(0, area[0]);
  const top = Math.max(0, area[1]);
  const right = Math.min(bounds[2], area[0] + area[2]);
  const bottom = Math.min(bounds[3], area[1] + area[3]);
  if (right < left || bottom < top) return;
  c.fillStyle = '#04081028';
  for (let x = left; x <= right; x++) c.fillRect(x * SQ - 0.6, top * SQ, 1.2, (bottom - top) * SQ);
  for (let y = top; y <= bottom; y++) c.fillRect(left * SQ, y * SQ - 0.6, (right - left) * SQ, 1.2);
  c.fillStyle = '#ffffff38';
  for (const { x, y } of squaresOf([left, top, right - left + 1, bottom - top + 1])) {
    c.fillRect(x * SQ - 3, y * SQ - 0.6, 6, 1.2);
    c.fillRect(x * SQ - 0.6, y * SQ - 3, 1.2, 6);
  }
}
