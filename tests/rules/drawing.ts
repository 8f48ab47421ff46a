import type { Square } from '../../src/rules/board/square.ts';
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
