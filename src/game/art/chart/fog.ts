import { alpha, type Context, dashed, disc, oval, polar, radial, TAU, times, at } from '../brush.ts';
import { seededAt } from '../noise.ts';
import { grown, inUnits, overlaps } from '../scenery/site.ts';
import { sprite } from '../scenery/sprites.ts';
import { UNITS } from './shapes.ts';
import type { Survey } from './survey.ts';

const MIST = '#dde8ee';
const VEIL = [0.22, 0.21, 0.17, 0.08, 0].map((strength) => alpha(MIST, strength));

const wisp = sprite(50, (c) => {
  oval(c, 0, 0, 50, 50, radial(c, 0, 0, 50, alpha(MIST, 0.13), alpha(MIST, 0.08), alpha(MIST, 0)));
});

function drawStreak(c: Context): void {
  c.scale(2.2, 0.55);
  wisp(c, 0, 0);
}

export function paintFog(c: Context, { chart, area }: Survey): void {
  for (const bank of chart.fog) {
    const [x, y, radius] = [bank.at.x * UNITS, bank.at.y * UNITS, bank.radius * UNITS];
    const reach = radius * 1.8;
    if (!overlaps([x - reach, y - reach, reach * 2, reach * 2], inUnits(grown(area, 1)))) continue;
    const random = seededAt(bank.at.x, bank.at.y, 60);
    disc(c, x, y, radius * 1.3, radial(c, x, y, radius * 1.3, ...VEIL));
    times(70, () => {
      const place = polar(Math.sqrt(random()) * radius * 0.95, random() * TAU, x, y);
      const size = (radius / 50) * (0.12 + random() * 0.22);
      at(c, ...place, -0.3, drawStreak, size);
    });
    // Cover ends at a definite line, which mist alone would not show.
    dashed(c, [3, 15], () => disc(c, x, y, radius, null, alpha(MIST, 0.3), 3));
  }
}
