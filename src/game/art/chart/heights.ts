// Islands and rocks. They block sight, so they rise in cliffs and cast long shadows where flat land has a beach.
import { at, type Context, INK, paint, poly, shade, times, type XY } from '../brush.ts';
import type { Random } from '../noise.ts';
import { crag, tallShadow, tree } from '../scenery/nature.ts';
import { between, distanceTo, edgesOf, lengthOf, pathOf, type Shape, stepsAlong, sunOn, weathered } from './shapes.ts';
import { chanceOf, scatter } from './survey.ts';

const CLIFF = 34;

export function castShadow(c: Context, outline: Path2D, height: number): void {
  times(5, (i) => {
    const drop = (height * (i + 1)) / 5;
    at(c, drop * 0.7, drop, 0, () => paint(c, outline, '#040a1426'));
  });
}

function footOf({ edges }: Shape, random: Random): XY[] {
  return edges
    .flatMap((edge) => stepsAlong(edge, 36))
    .map(([x, y]) => [x + (random() - 0.5) * 12, y + (random() - 0.5) * 12]);
}

/** Paints one ring of rock faces and gives the ledge at the top of it. */
function paintCliff(c: Context, foot: readonly XY[], centre: XY, depth: number, stone: string, random: Random): XY[] {
  const ledge = foot.map((corner) =>
    between(corner, centre, Math.min(0.6, (depth * (0.65 + random() * 0.7)) / lengthOf([corner, centre]))),
  );
  const upper = edgesOf(ledge);
  edgesOf(foot).forEach((edge, i) => {
    const [from, to] = upper[i] ?? edge;
    for (const face of [
      [...edge, to],
      [edge[0], to, from],
    ]) {
      const tone = shade(stone, sunOn(edge) * 0.3 - 0.26 + random() * 0.2);
      poly(c, face, tone, tone, 1);
    }
  });
  return ledge;
}

export function paintRock(c: Context, rock: Shape): void {
  const random = chanceOf(rock);
  const foot = footOf(rock, random);
  castShadow(c, pathOf(foot), 30);
  poly(c, foot, INK, '#14181c', 5);
  const radius = -distanceTo(rock, ...rock.centre);
  const ledge = paintCliff(c, foot, rock.centre, Math.max(12, radius * 0.4), '#8e8c86', random);
  poly(c, ledge, '#85847e', '#b4b2a888', 1.5);
  at(c, ...rock.centre, 0, () => crag(c, 0, 0, Math.floor(random() * 6)), Math.max(0.3, Math.min(2, radius / 58)));
}

function paintWoods(c: Context, island: Shape): void {
  const trees: { x: number; y: number; size: number; variant: number }[] = [];
  scatter(island.bounds, 3, 6, (x, y, random) => {
    const size = 0.5 + random() * 0.3;
    const crowded = trees.some((other) => Math.hypot(other.x - x, other.y - y) < 30);
    if (crowded || distanceTo(island, x, y) > -CLIFF - size * 14) return;
    trees.push({ x, y, size, variant: random() < 0.12 ? 0 : 2 + Math.floor(random() * 4) });
  });
  for (const { x, y, size } of trees) at(c, x, y, 0, () => tallShadow(c, 0, 0), size * 0.8);
  for (const { x, y, size, variant } of trees) at(c, x, y, 0, () => tree(c, 0, 0, variant), size);
}

export function paintIsland(c: Context, island: Shape, atSea: boolean): void {
  const random = chanceOf(island);
  const foot = footOf(island, random);
  if (atSea) paint(c, pathOf(weathered(island)), '#b5a074', '#b5a074', 5);
  castShadow(c, pathOf(foot), 46);
  poly(c, foot, '#4a463e', '#25231f', 3);
  const ledge = paintCliff(c, foot, island.centre, CLIFF, '#a39a86', random);
  poly(c, ledge, '#4d6b3e', '#7f9654', 5);
  paintWoods(c, island);
  const inland = -distanceTo(island, ...island.centre);
  if (inland < 110) return;
  const [x, y] = island.centre;
  at(
    c,
    x + (random() - 0.5) * inland * 0.6,
    y - 8,
    0,
    () => {
      tallShadow(c, 0, 0);
      crag(c, 0, 0, Math.floor(random() * 6));
    },
    Math.min(1.8, inland / 130),
  );
}
