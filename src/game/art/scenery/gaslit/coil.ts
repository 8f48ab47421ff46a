import { type Square, squaresOf } from '../../../../rules/board/square.ts';
import {
  type Context,
  disc,
  dome,
  glowing,
  halo,
  INK,
  line,
  linear,
  mid,
  ngon,
  polar,
  poly,
  radial,
  raised,
  shade,
  SQ,
  TAU,
  times,
  type XY,
} from '../../brush.ts';
import { grown, type Site } from '../site.ts';
import { sprite } from '../sprites.ts';
import { AETHER, BRASS, COPPER, drawRivet, IRON } from './metal.ts';

const GLOW_SQUARES = 2.6;

export const coil = sprite(56, (c) => {
  raised(c, 13, () => poly(c, ngon(8, 31, TAU / 16), shade(IRON, -0.4), INK), 0.75);
  poly(c, ngon(8, 28, TAU / 16), linear(c, -24, -24, 24, 24, shade(IRON, 0.25), shade(IRON, -0.3)), BRASS, 1.4);
  for (const [x, y] of ngon(8, 25, TAU / 16)) drawRivet(c, x, y);
});

const windings = sprite(28, (c) => {
  for (const radius of [21, 17.5, 14]) raised(c, 1.5, () => dome(c, 0, 0, radius, radius === 17.5 ? BRASS : COPPER));
  disc(c, 0, 0, 10.5, INK);
});

const sparks = sprite(40, (c, random) => {
  glowing(c, AETHER, 7, () => {
    disc(c, 0, 0, 9.5, radial(c, 0, 0, 9.5, '#ffffff', '#b8fff4', AETHER));
    times(5, (bolt) => {
      const angle = ((bolt + random() * 0.6) * TAU) / 5;
      const points = [8, 13, 18, 23, 29].map((reach): XY => polar(reach, angle + random() * 0.44 - 0.22));
      line(c, points, '#dcfffa', 1.2);
    });
  });
});

export function isCoil(site: Site, { x, y }: Square): boolean {
  return site.letter(x, y) === 'm' && site.dressing('coil', x, y) !== undefined;
}

/** Painted after the lighting, which would dim it. */
export function paintAether(c: Context, site: Site): void {
  if (!site.scenery.some(({ kind }) => kind === 'coil')) return;
  for (const { x, y } of squaresOf(grown(site.area, Math.ceil(GLOW_SQUARES))).filter((at) => isCoil(site, at))) {
    halo(c, mid(x), mid(y), GLOW_SQUARES * SQ, '#18c8c0', 0.3);
    windings(c, mid(x), mid(y));
    sparks(c, mid(x), mid(y), (x + y) % 3);
  }
}
