import { box, type Context, paint, SQ, times } from '../brush.ts';
import { grown, inUnits } from '../scenery/site.ts';
import type { Survey } from './survey.ts';

const BRASS = '#d9bc78';
const RULE = 7;

/** Darkens what lies beyond the field and rules its edge like a chart's, one bar to a length. */
export function paintBorder(c: Context, { chart, area }: Survey): void {
  const [width, height] = [chart.width * SQ, chart.height * SQ];
  const beyond = new Path2D();
  beyond.rect(...inUnits(grown([0, 0, chart.width, chart.height], Math.max(8, area[2], area[3]))));
  beyond.rect(0, 0, width, height);
  c.fillStyle = '#070a12a8';
  c.fill(beyond, 'evenodd');
  box(c, -RULE / 2, -RULE / 2, width + RULE, height + RULE, 0, null, '#12100c', RULE);
  const bars = new Path2D();
  times(chart.width / 2, (i) => [-RULE, height].forEach((y) => bars.rect(i * 2 * SQ, y, SQ, RULE)));
  times(chart.height / 2, (i) => [-RULE, width].forEach((x) => bars.rect(x, i * 2 * SQ, RULE, SQ)));
  paint(c, bars, `${BRASS}b0`);
  box(c, 0, 0, width, height, 0, null, `${BRASS}90`, 2);
  box(c, -RULE, -RULE, width + RULE * 2, height + RULE * 2, 0, null, `${BRASS}90`, 2);
}
