// Open country. All of it can be driven over, so nothing here stands up or casts a shadow.
import { type Square, squaresOf } from '../../../rules/board/square.ts';
import { alpha, at, box, clipped, type Context, dashed, disc, paint, SQ, type XY } from '../brush.ts';
import { fractalNoise, pick, seededAt } from '../noise.ts';
import { grown, inUnits } from '../scenery/site.ts';
import { grassTexture } from '../scenery/textures.ts';
import { paintWash } from '../scenery/wash.ts';
import { angleOf, between, distanceToAny, type Edge, edgesOf, pathOf, stepsAlong } from './shapes.ts';
import { scatter, type Survey, wholeArea } from './survey.ts';

const PASTURE = ['#415a40', '#536d45', '#68794b', '#858657'];
const CROPS = ['#b39b52', '#7a5c3c', '#7f9a4c', '#a08a54', '#4f7444'] as const;
const PARCEL = 4.5;
const PARCELS_BETWEEN_TRACKS = 4;
const meadow = fractalNoise(4);

/** A corner of the slanted, uneven net that divides the land into parcels. */
function post(column: number, row: number): XY {
  const random = seededAt(column, row, 40);
  const x = column + Math.sin(row * 0.7) * 0.3 + (random() - 0.5) * 0.3;
  const y = row + Math.sin(column * 0.6 + 1) * 0.4 + (random() - 0.5) * 0.3;
  return [x * PARCEL * SQ, y * PARCEL * SQ];
}

function isClear({ chart, patches, islands, rocks, buildings }: Survey, [x, y]: XY): boolean {
  const inland = distanceToAny(patches, x, y) * (chart.ground === 'land' ? 1 : -1);
  return inland > SQ * 0.7 && distanceToAny([...islands, ...rocks, ...buildings], x, y) > SQ * 0.3;
}

function paintField(c: Context, survey: Survey, { x, y }: Square): void {
  const random = seededAt(x, y, 41);
  if (random() > 0.62) return;
  const posts = [post(x, y), post(x + 1, y), post(x + 1, y + 1), post(x, y + 1)];
  const centre = between(post(x, y), post(x + 1, y + 1), 0.5);
  const corners = posts.map((corner) => between(corner, centre, 0.12));
  const edges = edgesOf(corners);
  if (![centre, ...edges.flatMap((edge) => stepsAlong(edge, SQ))].every((point) => isClear(survey, point))) return;
  const field = paint(c, pathOf(corners), alpha(pick(CROPS, random), 0.6), '#26381e50', 7);
  const along = edges[random() < 0.5 ? 0 : 1];
  clipped(c, field, () =>
    at(c, ...centre, along ? angleOf(along) : 0, () => {
      for (let furrow = -240; furrow < 240; furrow += 16) {
        c.fillStyle = alpha('#241a0c', 0.1 + random() * 0.1);
        c.fillRect(-260, furrow, 520, 5);
        c.fillStyle = '#fff0b414';
        c.fillRect(-260, furrow + 6, 520, 3);
      }
    }),
  );
}

/** One stretch of track, bent round the middle one of three posts. */
function bend(before: XY, corner: XY, after: XY): string {
  const [from, to]: Edge = [between(before, corner, 0.5), between(corner, after, 0.5)];
  return `M${from.join()}Q${corner.join()} ${to.join()}`;
}

function paintTracks(c: Context, parcels: readonly Square[]): void {
  const stretches = parcels.flatMap(({ x, y }) => [
    y % PARCELS_BETWEEN_TRACKS === 0 ? bend(post(x - 1, y), post(x, y), post(x + 1, y)) : '',
    (x - 1) % PARCELS_BETWEEN_TRACKS === 0 ? bend(post(x, y - 1), post(x, y), post(x, y + 1)) : '',
  ]);
  const tracks = new Path2D(stretches.join(''));
  paint(c, tracks, null, '#8f785350', 40);
  paint(c, tracks, null, '#99835c', 26);
  paint(c, tracks, null, '#6f5c3e', 18);
  paint(c, tracks, null, '#94825a', 10);
  dashed(c, [20, 14, 6, 18], () => paint(c, tracks, null, '#66784acc', 4));
}

export function paintLand(c: Context, survey: Survey): void {
  const { area } = survey;
  paintWash(c, area, PASTURE, (x, y) => meadow(x / 5, y / 5));
  const [left, top, width, height] = grown(area, PARCEL);
  const parcels = squaresOf(wholeArea([left / PARCEL, top / PARCEL, width / PARCEL + 1, height / PARCEL + 1]));
  scatter(grown(area, 1), 2, 3, (x, y, random) => {
    if (meadow(x / 150 + 9, y / 150) > 0.58) disc(c, x, y, 2.2, pick(['#ece8d088', '#e8c45888', '#26401e66'], random));
  });
  for (const parcel of parcels) paintField(c, survey, parcel);
  paintTracks(c, parcels);
  box(c, ...inUnits(area), 0, grassTexture(c));
}
