// Checkpoint, as it is and ten times as big in each of two ways.
import { boardOf } from '../../src/rules/board/board.ts';
import { floodFrom } from '../../src/rules/board/flood.ts';
import { mapSize } from '../../src/rules/board/grid-map.ts';
import { type Segment, squareName } from '../../src/rules/board/square.ts';
import type { CrimsonScenario } from '../../src/rules/crimson-blues/scenario.ts';
import { scenarioNamed } from '../options.ts';

const [ACROSS, DOWN] = [2, 5];
const TIMES = ACROSS * DOWN;

export const checkpoint = scenarioNamed('checkpoint') as CrimsonScenario;

/** Ten copies of the map side by side, with the fight in the first. */
function withMoreSquares({ map, ...scenario }: CrimsonScenario): CrimsonScenario {
  const { width, height } = mapSize(map);
  const corners = Array.from(
    { length: TIMES },
    (_, i) => [(i % ACROSS) * width, Math.floor(i / ACROSS) * height] as const,
  );
  const tiled = (lines: readonly Segment[]): Segment[] =>
    corners.flatMap(([x, y]) => lines.map(([x1, y1, x2, y2]): Segment => [x1 + x, y1 + y, x2 + x, y2 + y]));
  const terrain = Array.from({ length: DOWN }, () => map.terrain.map((row) => row.repeat(ACROSS))).flat();
  return { ...scenario, map: { ...map, terrain, walls: tiled(map.walls), doors: tiled(map.doors) } };
}

/** Ten of each figure, on the free squares nearest to it. */
function withMoreFigures(scenario: CrimsonScenario): CrimsonScenario {
  const taken = new Set<string>();
  const sides = scenario.sides.map((side) => ({
    ...side,
    figures: side.figures.flatMap((figure) =>
      floodFrom(boardOf(scenario.map), figure.at)
        .squares.filter((square) => !taken.has(squareName(square)))
        .slice(0, TIMES)
        .map(({ x, y }, i) => {
          taken.add(squareName({ x, y }));
          return { ...figure, id: `${figure.id}-${i}`, at: { x, y } };
        }),
    ),
  }));
  return { ...scenario, sides };
}

export const FIELDS: readonly (readonly [string, CrimsonScenario])[] = [
  ['checkpoint', checkpoint],
  ['squares × 10', withMoreSquares(checkpoint)],
  ['figures × 10', withMoreFigures(checkpoint)],
];
