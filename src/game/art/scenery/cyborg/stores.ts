// Low cover. Each kind has its own outline and colour, and all are brighter than the deck.
import {
  arc,
  at,
  box,
  type Context,
  disc,
  dome,
  INK,
  linear,
  mid,
  paint,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import { chrome, drawDiode, GRAPHITE, HAZARD, PHOSPHOR } from '../../circuitry.ts';
import { armsNear, spineOf } from '../sandbags.ts';
import type { Site } from '../site.ts';
import { sprite } from '../sprites.ts';

const BARRICADE = '#b4c0c4';

export const cargoCase = sprite(48, (c, random, variant) => {
  const colour = variant % 3 ? '#c87838' : '#a8ac6c';
  at(c, 0, 0, (variant % 2) * (TAU / 4) + random() * 0.12 - 0.06, () => {
    const outline = 'M-19 -24H19L24 -19V19L19 24H-19L-24 19V-19Z';
    raised(c, 8, () => shape(c, outline, shade(colour, -0.3), INK, 1.6));
    box(
      c,
      -19,
      -19,
      38,
      38,
      3,
      linear(c, -19, -19, 19, 19, shade(colour, 0.3), colour, shade(colour, -0.1)),
      '#0b0f1488',
      1,
    );
    for (const x of [-13, 9]) box(c, x, -24, 4.4, 48, 1, chrome(c, 0, -24, 0, 24), INK, 0.9);
    box(c, -6, -13, 12, 9, 1, '#ece8d8');
    times(4, (i) => box(c, i * 2.5 - 4.4, -11.5, i % 2 ? 0.8 : 1.5, 6, 0, INK));
    box(c, -6, 6, 12, 8, 1.5, GRAPHITE);
    drawDiode(c, 0, 10, 1.6, PHOSPHOR);
  });
});

export const fuelDrum = sprite(46, (c, _random, variant) => {
  raised(c, 9, () => disc(c, 0, 0, 22, chrome(c, -16, -18, 16, 18), INK, 1.6));
  disc(c, 0, 0, 18, linear(c, -14, -14, 14, 14, shade(HAZARD, -0.25), HAZARD, shade(HAZARD, 0.35)), INK, 1);
  times(3, (i) => {
    const from = variant + (i * TAU) / 3;
    const blade = new Path2D();
    blade.arc(0, 0, 14.5, from, from + TAU / 6);
    blade.arc(0, 0, 5, from + TAU / 6, from, true);
    paint(c, blade, '#181c20');
  });
  dome(c, 0, 0, 3, GRAPHITE);
  arc(c, 0, 0, 20, 3.4, 4.4, '#ffffff', 1.4);
});

/** Armoured barricades, which join their neighbours as sandbags do. */
export function paintBarricades(c: Context, site: Site): void {
  const arms = armsNear(site).flat();
  const spine = spineOf(arms);
  for (const drop of [3, 6, 9]) at(c, drop * 0.7, drop, 0, () => paint(c, spine, null, '#04081238', 32 + drop * 0.6));
  paint(c, spine, null, INK, 33);
  paint(c, spine, null, shade(BARRICADE, -0.45), 30);
  at(c, -1, -2, 0, () => paint(c, spine, null, shade(BARRICADE, 0.3), 24));
  paint(c, spine, null, BARRICADE, 22);
  for (const { square, angle } of arms) {
    at(c, mid(square.x), mid(square.y), angle, () => {
      for (const y of [-20, 11]) box(c, 13, y, 7, 9, 1.5, chrome(c, 13, y, 20, y + 9, '#74848c'), INK, 1);
    });
  }
  paint(c, spine, null, INK, 12);
  paint(c, spine, null, HAZARD, 10);
  for (const { square, angle, length, joined } of arms) {
    at(c, mid(square.x), mid(square.y), angle, () => {
      for (let x = 3; x < (joined ? length - 8 : 12); x += 16) shape(c, `M${x} 5l5 -10h6l-5 10z`, '#181c20');
    });
  }
}
