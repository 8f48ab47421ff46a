import { at, clamp, type Context, paint, SQ } from '../brush.ts';
import { fractalNoise } from '../noise.ts';
import { grown } from '../scenery/site.ts';
import { paintWash } from '../scenery/wash.ts';
import { distanceToAny } from './shapes.ts';
import { scatter, type Survey, within } from './survey.ts';

const DEEP_TO_SHOAL = ['#0b2a43', '#103a57', '#154c68', '#1b6277', '#268587', '#3d9f98', '#6cb8a4'];
const SHELF = 2.8;
const WIND = -0.3;
const depths = fractalNoise(3);
const shoals = fractalNoise(8);
const swell = fractalNoise(5);

/** Long, bent rollers across the wind, from 0 in a trough to 1 on a crest. */
function roller(x: number, y: number): number {
  return 0.5 + 0.5 * Math.sin((y + x * 0.31) * 2.3 + swell(x / 7, y / 7) * 13);
}

function paintDepths(c: Context, { chart, area, patches, islands, rocks }: Survey): void {
  const atSea = chart.ground === 'water';
  const shores = within(atSea ? [...patches, ...islands, ...rocks] : patches, area, SHELF * 2);
  paintWash(c, area, DEEP_TO_SHOAL, (x, y) => {
    const offshore = (distanceToAny(shores, x * SQ, y * SQ) / SQ) * (atSea ? 1 : -1.2);
    const shelf = clamp(1 - offshore / (SHELF * (0.4 + shoals(x / 2.5, y / 2.5) * 1.2))) ** 2;
    const open = 0.36 + (depths(x / 9, y / 7) - 0.5) * 0.42 + roller(x, y) * 0.035;
    return open + (0.72 - open) * shelf;
  });
}

function paintWaves(c: Context, { area }: Survey): void {
  const [troughs, ripples, crests, caps] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  const [cos, sin] = [Math.cos(WIND), Math.sin(WIND)];
  scatter(grown(area, 1), 1, 9, (x, y, random) => {
    const height = swell(x / 260, y / 130) * 0.72 + roller(x / SQ, y / SQ) * 0.28;
    const lit = height > 0.68 && random() < 0.22 ? caps : crests;
    const path = height < 0.48 ? troughs : height < 0.6 ? ripples : lit;
    const [u, v] = [x * cos + y * sin, y * cos - x * sin];
    const run = 9 + random() * 20;
    path.moveTo(u - run, v);
    path.quadraticCurveTo(u - run / 3, v, u, v - 4.5);
    path.quadraticCurveTo(u + run / 3, v, u + run, v);
    path.quadraticCurveTo(u, v + 3, u - run, v);
  });
  at(c, 0, 0, WIND, () => {
    paint(c, troughs, '#04182a2c');
    paint(c, ripples, '#8fdcec13');
    paint(c, crests, '#8fdcec27');
    paint(c, caps, '#e4faff70');
  });
}

/** Water over the whole area, paling towards every shore. */
export function paintSea(c: Context, survey: Survey): void {
  paintDepths(c, survey);
  paintWaves(c, survey);
}
