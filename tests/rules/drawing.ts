import type { Segment, Square } from '../../src/rules/board/square.ts';
import { isTerrainLetter } from '../../src/rules/board/terrain.ts';

/** Whatever is not a terrain letter is a mark. A second letter gives the ground under it: `ts` is t in shrubbery. */
export function readDrawing(drawing: string) {
  const rows = drawing.trim().split('\n');
  const marks: (Square & { mark: string })[] = [];
  const terrain = rows.map((row, y) =>
    row
      .trim()
      .split(/\s+/)
      .map((token, x) => {
        if (isTerrainLetter(token)) return token;
        marks.push({ mark: token[0]!, x, y });
        return token[1] ?? '.';
      })
      .join(''),
  );
  return { terrain, marks: marks.toSorted((a, b) => a.mark.charCodeAt(0) - b.mark.charCodeAt(0)) };
}

/** One row, with A and t this many squares apart. */
export function apart(squares: number): string {
  return `A ${'. '.repeat(squares - 1)}t`;
}

interface Staging {
  figures?: Record<string, { side?: string }>;
  objectives?: Record<string, object[]>;
  walls?: Segment[];
  doors?: Segment[];
  gates?: Segment[];
  roundLimit?: object;
}

/** A scenario file in which capitals are blue's figures and small letters red's. `sheetOf` gives a figure's own fields. */
export function drawnScenario<Sheet>(
  system: string,
  drawing: string,
  staging: Staging,
  sheetOf: (mark: string) => Sheet,
) {
  const { figures = {}, objectives = {}, walls, doors, gates, roundLimit = { rounds: 50 } } = staging;
  const { terrain, marks } = readDrawing(drawing);
  const sideOf = (mark: string) => figures[mark]?.side ?? (mark < 'a' ? 'blue' : 'red');
  const sides = [...new Set(['blue', 'red', ...marks.map(({ mark }) => sideOf(mark))])].map((id) => ({
    id,
    name: id,
    objectives: objectives[id] ?? [],
    figures: marks
      .filter(({ mark }) => sideOf(mark) === id)
      .map(({ mark, x, y }) => ({ id: mark, name: mark, at: [x, y], ...sheetOf(mark) })),
  }));
  const map = { terrain, walls, doors, gates };
  return { format: 'enfilade-scenario', version: 1, id: 'example', system, name: 'Example', map, sides, roundLimit };
}
