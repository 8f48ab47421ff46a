import { type Company, type Figure, figureById } from '../../rules/match/figures.ts';
import type { SideId, View } from '../../rules/match/table.ts';
import type { Name } from '../battle/log.tsx';

/** A side's place in the scenario, which picks its colour and shape. */
export function seatOf({ sides }: Pick<View, 'sides'>, side: SideId): number {
  return sides.findIndex(({ id }) => id === side);
}

export function nameIn(view: Pick<View, 'sides'> & Company<Figure>, id: string): Name {
  const { name, side } = figureById(view, id)!;
  return { name, seat: seatOf(view, side) };
}
