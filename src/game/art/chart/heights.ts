// Islands and rocks. They block sight, so they rise in cliffs and cast long shadows where flat land has a beach.
import { at, clamp, type Context, INK, paint, poly, shade, times, type XY } from '../brush.ts';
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
  poly(c, foot, INK, '#14181c', 3);
  poly(c, paintCliff(c, foot, rock.centre, 16, '#6e6c68', random), '#4a4a4a');
  const drawCrag = (place: XY, size: number): void =>
    at(c, ...place, 0, () => crag(c, 0, 0, Math.floor(random() * 6)), size);
  const radius = clamp(-distanceTo(rock, ...rock.centre), 16, 110);
  for (const place of rock.edges.flatMap((edge) => stepsAlong(edge, radius))) {
    const size = (radius / 130) * (0.7 + random() * 0.6);
    drawCrag(between(place, rock.centre, Math.min(1, (size * 36) / lengthOf([place, rock.centre]))), size);
  }
  scatter(rock.bounds, 4, 2, (x, y) => {
    if (distanceTo(rock, x, y) < -radius * 0.7) drawCrag([x, y], radius / 85);
  });
  drawCrag([rock.centre[0] - radius * 0.15, rock.centre[1] - radius * 0.1], radius / 70);
}

function paintWoods(c: Context, island: Shape): void {
  const trees: { x: number; y: number; size: number; variant: number }[] = [];
  scatter(island.bounds, 3, 10, (x, y, random) => {
    const size = 0.5 + random() * 0.3;
    const crowded = trees.some((other) => Math.hypot(other.x - x, other.y - y) < 30);
    if (crowded || distanceTo(island, x, y) > -CLIFF - size * 14) return;
    trees.push({ x, y, size, variant: random() < 0.06 ? 0 : 2 + Math.floor(random() * 4) });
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
  poly(c, ledge, '#3f5c3a', '#6f884e', 5);
  paintWoods(c, island);
  const inland = -distanceTo(island, ...island.centre);
  if (inland < 135) return;
  const [x, y] = island.centre;
  at(
    c,
    x + (random() < 0.5 ? -0.4 : 0.4) * inland,
    y - 8,
    0,
    () => {
      tallShadow(c, 0, 0);
      crag(c, 0, 0, Math.floor(random() * 6));
    },
    Math.min(1.8, inland / 115),
  );
}
