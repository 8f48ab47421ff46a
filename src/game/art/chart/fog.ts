import { alpha, type Context, dashed, disc, oval, polar, radial, TAU, times, at } from '../brush.ts';
import { seededAt } from '../noise.ts';
import { grown, inUnits, overlaps } from '../scenery/site.ts';
import { sprite } from '../scenery/sprites.ts';
import { UNITS } from './shapes.ts';
import type { Survey } from './survey.ts';

const MIST = '#dde8ee';

const wisp = sprite(50, (c) => {
  oval(c, 0, 0, 50, 50, radial(c, 0, 0, 50, alpha(MIST, 0.2), alpha(MIST, 0.12), alpha(MIST, 0)));
});

export function paintFog(c: Context, { chart, area }: Survey): void {
  for (const bank of chart.fog) {
    const [x, y, radius] = [bank.at.x * UNITS, bank.at.y * UNITS, bank.radius * UNITS];
    const reach = radius * 1.3;
    if (!overlaps([x - reach, y - reach, reach * 2, reach * 2], inUnits(grown(area, 1)))) continue;
    const random = seededAt(bank.at.x, bank.at.y, 60);
    const veil = [0.2, 0.2, 0.2, 0.19, 0.16, 0].map((strength) => alpha(MIST, strength));
    disc(c, x, y, radius * 1.08, radial(c, x, y, radius * 1.08, ...veil));
    times(54, () =>
      at(
        c,
        ...polar(Math.sqrt(random()) * radius * 0.84, random() * TAU, x, y),
        -0.3,
        () => {
          c.scale(1.5, 0.62);
          wisp(c, 0, 0);
        },
        (radius / 50) * (0.14 + random() * 0.2),
      ),
    );
    // Cover ends at a definite line, which mist alone would not show.
    dashed(c, [3, 15], () => disc(c, x, y, radius, null, alpha(MIST, 0.4), 3));
  }
}
