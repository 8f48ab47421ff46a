// The largest battle that a scenario may hold, with the scenery of a built-in one.
import type { ScenarioFile } from '../../src/formats/built-in-scenarios.ts';

const SIDE = 256;
const FIGURES_A_SIDE = 50;
/** The armies stand along the rows that the camera is panned over, so that figures are always in view. */
const FIRST_ROW = 120;
const ROWS = 10;

type Numbers = readonly number[];

interface Written {
  readonly map: Record<'walls' | 'doors' | 'openings', readonly Numbers[]> & {
    readonly terrain: readonly string[];
    readonly lamps: readonly { readonly at: Numbers }[];
    readonly scenery: readonly { readonly area: Numbers }[];
  };
  readonly sides: readonly { readonly id: string; readonly figures: readonly object[] }[];
}

function tiled({ terrain, walls, doors, openings, lamps, scenery }: Written['map']): Written['map'] {
  const [width, height] = [terrain[0]!.length, terrain.length];
  const starts = (step: number): number[] => Array.from({ length: Math.ceil(SIDE / step) }, (_, i) => i * step);
  const corners = starts(width).flatMap((x) => starts(height).map((y) => [x, y]));
  const moved = (numbers: Numbers, by: Numbers): Numbers => numbers.map((value, i) => value + by[i % 2]!);
  const fits = (numbers: Numbers): boolean => numbers.every((value) => value < SIDE);
  const lines = (list: readonly Numbers[]): Numbers[] =>
    corners.flatMap((by) => list.map((line) => moved(line, by))).filter(fits);
  return {
    terrain: Array.from({ length: SIDE }, (_, y) =>
      terrain[y % height]!.repeat(Math.ceil(SIDE / width)).slice(0, SIDE),
    ),
    walls: lines(walls),
    doors: lines(doors),
    openings: lines(openings),
    lamps: corners
      .flatMap((by) => lamps.map((lamp) => ({ ...lamp, at: moved(lamp.at, by) })))
      .filter(({ at }) => fits(at)),
    scenery: corners
      .flatMap((by) =>
        scenery.map((piece) => ({ ...piece, area: [...moved(piece.area.slice(0, 2), by), ...piece.area.slice(2)] })),
      )
      .filter(({ area }) => fits(moved(area.slice(0, 2), area.slice(2)))),
  };
}

export function hugeScenario(file: ScenarioFile): ScenarioFile {
  const { map, sides } = file as unknown as Written;
  const huge = tiled(map);
  const placeOf = (nth: number): Numbers => {
    const y = FIRST_ROW + ((nth * 3) % ROWS);
    return [huge.terrain[y]!.indexOf('.', 4 + nth * 2), y];
  };
  const armies = sides.map((side, seat) => ({
    ...side,
    figures: Array.from({ length: FIGURES_A_SIDE }, (_, i) => ({
      ...side.figures[i % side.figures.length],
      id: `${side.id}-${i}`,
      name: `${side.id} ${i}`,
      at: placeOf(seat * FIGURES_A_SIDE + i),
    })),
  }));
  return { ...file, id: 'huge', map: huge, sides: armies };
}
