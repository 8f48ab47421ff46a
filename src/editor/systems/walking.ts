import { boardOf, terrainAt } from '../../rules/board/board.ts';
import { floodFrom } from '../../rules/board/flood.ts';
import { NO_CHANGES } from '../../rules/board/grid-map.ts';
import type { Square } from '../../rules/board/square.ts';
import type { Draft } from '../draft.ts';
import { gridMapOf, xy } from '../field.ts';
import type { Craft, Range } from './craft.ts';

/** Ranges on a map of squares, through those gates that can be opened. Figures that can meet share one. */
export function walking(openable: (draft: Draft) => readonly number[] = () => []): Craft['ranges'] {
  return (draft) => {
    const board = boardOf(gridMapOf(draft.map!), { ...NO_CHANGES, openGates: openable(draft) });
    const known: Range[] = [];
    return ({ at }) => {
      if (!at.every(Number.isInteger) || terrainAt(board, xy(at)).cost === 0) return null;
      const shared = known.find((range) => range.has(xy(at)));
      if (shared) return shared;
      const flood = floodFrom(board, xy(at));
      const has = (square: Square): boolean => flood.costAt(square) < Infinity;
      known.push({ has, meets: has });
      return known.at(-1)!;
    };
  };
}
