// What the switches Sight, Danger and Ranges draw, where every weapon simply has a range.
import type { Overlay } from '../../game/stage.ts';
import type { Board } from '../../rules/board/board.ts';
import { squaresInSight } from '../../rules/board/sight.ts';
import { sameSquare, type Square } from '../../rules/board/square.ts';
import type { Figure } from '../../rules/match/figures.ts';
import type { SideId } from '../../rules/match/table.ts';
import { perObject } from '../../rules/memo.ts';
import { type Lenses, openGround } from './overlays.ts';

export interface Threat extends Figure {
  /** Where it could attack from after moving. */
  places(): readonly Square[];
  readonly weapons: readonly { readonly name: string; readonly range: number }[];
}

export interface LensField {
  readonly board: Board;
  readonly side: SideId;
  /** Everyone who can fight, of any side. */
  readonly threats: readonly Threat[];
}

/** Hatched where they can hit from where they stand, and plain where they could after moving. */
export function dangerOverlays(board: Board, enemies: readonly Threat[]): Overlay[] {
  const hitFrom = (placesOf: (enemy: Threat) => readonly Square[]): Square[] =>
    openGround(
      board,
      enemies.flatMap((enemy) => {
        const reach = Math.max(0, ...enemy.weapons.map(({ range }) => range));
        return placesOf(enemy).flatMap((square) => squaresInSight(board, square, reach));
      }),
    );
  return [
    { kind: 'area', squares: hitFrom((enemy) => enemy.places()), tone: 'bad', style: 'faint' },
    { kind: 'area', squares: hitFrom(({ at }) => [at]), tone: 'bad', style: 'hatched' },
  ];
}

const allDanger = perObject(({ board, side, threats }: LensField): Overlay[] =>
  dangerOverlays(
    board,
    threats.filter((threat) => threat.side !== side),
  ),
);

export function lensOverlays(field: LensField, lenses: Lenses, square: Square | null, actor?: string): Overlay[] {
  const { board, side, threats } = field;
  const pointed = threats.find(({ at }) => square && sameSquare(at, square));
  const holder = pointed ?? threats.find(({ id }) => id === actor);
  const origin = square ?? holder?.at;
  const overlays: Overlay[] = [];
  if (lenses.sight && origin) overlays.push({ kind: 'spotlight', squares: squaresInSight(board, origin) });
  if (lenses.danger)
    overlays.push(...(pointed && pointed.side !== side ? dangerOverlays(board, [pointed]) : allDanger(field)));
  if (lenses.ranges && origin && holder) {
    const rings = holder.weapons.map(({ name, range }) => ({
      radius: range + 0.5,
      label: `${name} ${range}`,
      active: false,
    }));
    overlays.push({ kind: 'rings', at: origin, rings, avoid: null });
  }
  return overlays;
}
