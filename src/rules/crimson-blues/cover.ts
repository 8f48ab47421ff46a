// crimson/take-cover and crimson/flanking: what Take Cover is worth against a given shot.
import { type Board, indexOf, squaresAround, terrainAt } from '../board/board.ts';
import type { Sight } from '../board/sight.ts';
import type { Square } from '../board/square.ts';
import { type Figure, has } from './figure.ts';

export const FULL_COVER_BELOW = 50;

/** `turning`: shot from the flank while not fixed, so it turns and keeps Half Cover. */
export type CoverAgainstShot = 'none' | 'half' | 'full' | 'turning' | 'flanked';

export function coverAtHand(board: Board, square: Square): boolean {
  return (
    board.thinWalls[indexOf(board, square)] !== undefined ||
    squaresAround(board, square, 1).some(
      (near) => terrainAt(board, near).cover > 0 || terrainAt(board, near).blocksSight,
    )
  );
}

export function isFixed(figure: Figure): boolean {
  return has(figure, 'cover') && (has(figure, 'fixed') || has(figure, 'suppressed'));
}

export function coverAgainst(target: Figure, sight: Sight): CoverAgainstShot {
  if (!has(target, 'cover')) return 'none';
  if (sight.cover === 0) return isFixed(target) ? 'flanked' : 'turning';
  return sight.visible < FULL_COVER_BELOW ? 'full' : 'half';
}

/** Names what gives the cover, as in "sandbags leave 40% visible". */
export function describeCover({ visible, blockedRays, objects }: Sight): string {
  const object = objects.find(({ terrain }) => terrain.visible === visible);
  const what = object ? `Behind ${object.terrain.name}` : `${blockedRays} of 5 rays blocked`;
  return `${what}: ${visible}% visible`;
}
