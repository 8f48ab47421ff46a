import { NEIGHBOURS, type Square, squaresOf } from '../../../rules/board/square.ts';
import { at, box, type Context, linear, mid, paint, polar, shade, shape, SQ, TAU } from '../brush.ts';
import { seededAt } from '../noise.ts';
import { grown, type Site } from './site.ts';
import { sprite } from './sprites.ts';

/** A stretch of bags from the centre of a square towards its edge or corner. */
interface Arm {
  readonly square: Square;
  readonly angle: number;
  readonly length: number;
  /** Whether another square's arm meets its end. */
  readonly joined: boolean;
}

const TONES = 3;
const FREE_END = 30;

/** The first variants are the shaded lower course, and the rest the upper. */
const bag = sprite(16, (c, random, variant) => {
  const tone = shade(variant < TONES ? '#a08e62' : '#d0bc8a', random() * 0.16 - 0.1);
  box(c, -13.5, -9.5, 27, 19, 8, '#14100844');
  box(
    c,
    -12,
    -8,
    24,
    16,
    6.5,
    linear(c, 0, -8, 0, 8, shade(tone, -0.2), shade(tone, 0.25), shade(tone, -0.25)),
    '#2c2416',
    1.1,
  );
  shape(c, 'M7 -4.5q2 4.5 0 9M-8 -2l4 1', null, '#4a3c2266', 1);
});

function armsOf(site: Site, square: Square): Arm[] {
  const has = (dx: number, dy: number): boolean => site.letter(square.x + dx, square.y + dy) === '=';
  // A diagonal joins only where no corner square makes the turn already.
  const links = NEIGHBOURS.filter(({ x, y }) => has(x, y) && (x === 0 || y === 0 || !(has(x, 0) || has(0, y))));
  const arms = links.map(({ x, y }): Arm => ({
    square,
    angle: Math.atan2(y, x),
    length: (Math.hypot(x, y) * SQ) / 2,
    joined: true,
  }));
  const free = (angle: number): Arm => ({ square, angle, length: FREE_END, joined: false });
  const [first, second] = arms;
  if (second) return arms;
  const along = first ?? free(0);
  return [along, free(along.angle + TAU / 2)];
}

function layBag(c: Context, { square, angle }: Arm, along: number, across: number, upper: boolean): void {
  const random = seededAt(square.x, square.y, Math.round(angle * 90 + along * 7 + across));
  at(c, mid(square.x), mid(square.y), angle, () => {
    at(c, along, across, random() * 0.22 - 0.11, () =>
      bag(c, 0, 0, Math.floor(random() * TONES) + (upper ? TONES : 0)),
    );
  });
}

/** The arms of each sandbag square in or beside the site. */
export function armsNear(site: Site): Arm[][] {
  const squares = squaresOf(grown(site.area, 1)).filter(({ x, y }) => site.letter(x, y) === '=');
  return squares.map((square) => armsOf(site, square));
}

export function spineOf(arms: readonly Arm[]): Path2D {
  const spine = new Path2D();
  for (const { square, angle, length, joined } of arms) {
    spine.moveTo(mid(square.x), mid(square.y));
    spine.lineTo(...polar(joined ? length : length - 16, angle, mid(square.x), mid(square.y)));
  }
  return spine;
}

/** Sandbags that join their neighbours into runs, corners and junctions. */
export function paintSandbags(c: Context, site: Site): void {
  const bySquare = armsNear(site);
  const arms = bySquare.flat();
  const spine = spineOf(arms);
  for (const drop of [3, 6, 9]) at(c, drop * 0.7, drop, 0, () => paint(c, spine, null, '#04081230', 34 + drop * 0.6));
  paint(c, spine, null, '#4a3e26', 31);

  for (const arm of arms) {
    for (const across of [-10, 10]) {
      if (arm.length > SQ * 0.6) layBag(c, arm, 22, across, false);
      layBag(c, arm, arm.length - 10.7, across, false);
    }
  }
  for (const [first, second] of bySquare) {
    if (!first || !second) continue;
    const turns = Math.abs(Math.sin(first.angle - second.angle)) > 0.1;
    for (const arm of turns ? [second, first] : [first])
      for (const across of [-10, 10]) layBag(c, arm, 0, across, false);
  }
  for (const arm of arms) {
    if (arm.joined && arm.angle >= 0 && arm.angle < TAU / 2) layBag(c, arm, arm.length, 0, true);
    if (arm.length > SQ * 0.6) layBag(c, arm, 27, 0, true);
  }
  for (const arm of arms) layBag(c, arm, 10.7, 0, true);
}
