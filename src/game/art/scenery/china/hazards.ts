// Ground that hurts. It shines by itself, and only its glow leaves its squares.
import { type Area, inArea, squaresOf } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  type Context,
  disc,
  halo,
  INK,
  line,
  mid,
  paint,
  shape,
  SQ,
  TAU,
  times,
  type XY,
} from '../../brush.ts';
import { ARC_BLUE, drawHazardStripes, HAZARD, neon } from '../../circuitry.ts';
import { TONGUE } from '../../effects/forces.ts';
import { seededAt } from '../../noise.ts';
import { borderOf } from '../outline.ts';
import { grown, overlaps, type Site } from '../site.ts';
import { sprite } from '../sprites.ts';

const EMBER = '#ff6a20';
const FLAME_LAYERS = [
  ['#e23c18', 1],
  ['#ff9c2a', 0.74],
  ['#fff0a8', 0.42],
] as const;
const FLAME_FEET: readonly XY[] = [
  [-18, 1],
  [0, 0],
  [17, 2],
  [-9, 15],
  [9, 16],
  [-19, 29],
  [18, 29],
  [0, 31],
];

const burningGround = sprite(32, (c, random) => {
  box(c, -32, -32, SQ, SQ, 0, '#40100cdd');
  halo(c, 0, 0, 44, EMBER, 0.55);
  times(26, () =>
    disc(c, random() * 60 - 30, random() * 60 - 30, 0.7 + random() * 1.5, random() < 0.5 ? '#ffb040' : '#180808'),
  );
  for (const [x, y] of FLAME_FEET) {
    const [u, lean, size] = [x + random() * 6 - 3, random() * 0.4 - 0.2, 0.72 + random() * 0.2];
    halo(c, u, y - 6, 17, EMBER, 0.3);
    for (const [colour, share] of FLAME_LAYERS)
      at(c, u, y - 1 + share, lean, () => shape(c, TONGUE, colour), size * share);
  }
});

/** Odd variants run down the map. The first two carry a warning sign, and the rest an arc. */
const liveRail = sprite(32, (c, random, variant) => {
  at(c, 0, 0, (variant % 2) * (TAU / 4), () => {
    box(c, -32, -32, SQ, SQ, 0, '#141428');
    times(4, (i) => box(c, i * 16 - 28, -23, 8, 46, 1, '#3c3c58', INK, 1));
    for (const y of [-32, 26]) drawHazardStripes(c, -32, y, SQ, 6);
    for (const y of [-15, 15]) box(c, -34, y - 2, 68, 4, 0, '#a8b0c8', INK, 1.2);
    box(c, -32, -11, SQ, 22, 0, '#4c84ff30');
    neon(c, 'M-48 0H48', '#5c9cff', 5);
    if (variant < 2) return;
    halo(c, 0, 0, 28, '#4c84ff', 0.6);
    times(2, () => {
      const bolt = Array.from({ length: 7 }, (_, i): XY => [i * 8 - 24 + random() * 5, i % 6 ? random() * 36 - 18 : 0]);
      line(c, bolt, alpha(ARC_BLUE, 0.55), 3.4);
      line(c, bolt, '#ffffff', 1.2);
    });
    times(7, () => disc(c, random() * 50 - 25, random() * 44 - 22, 1, '#fff8c0'));
  });
  if (variant >= 2) return;
  shape(c, 'M0 -15L15 11H-15Z', HAZARD, INK, 2);
  shape(c, 'M2 -8L-5 3H-0.5L-2 10L5 0H0.5Z', INK);
});

export function paintHazards(c: Context, site: Site): void {
  const near = grown(site.area, 2);
  const areasOf = (kind: 'fire' | 'rail'): Area[] =>
    (site.map.hazards ?? [])
      .filter((hazard) => hazard.kind === kind && overlaps(hazard.area, near))
      .map(({ area }) => area);
  for (const area of areasOf('rail')) {
    const down = area[3] > area[2];
    for (const { x, y } of squaresOf(area).filter((square) => inArea(square, near))) {
      const step = down ? y - area[1] : x - area[0];
      const arc = 1 + Math.floor(seededAt(x, y, 35)() * 4);
      liveRail(c, mid(x), mid(y), Number(down) + 2 * (step % 3 === 0 ? 0 : arc));
    }
  }
  const fires = areasOf('fire');
  if (fires.length === 0) return;
  const burns = (x: number, y: number): boolean => fires.some((area) => inArea({ x, y }, area));
  const burning = squaresOf(near).filter(({ x, y }) => burns(x, y));
  for (const { x, y } of burning) halo(c, mid(x), mid(y), 96, EMBER, 0.34);
  for (const { x, y } of burning) burningGround(c, mid(x), mid(y), Math.floor(seededAt(x, y, 36)() * 6));
  paint(c, borderOf(near, burns), null, '#ff7a2c', 2);
}
