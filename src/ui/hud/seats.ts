import type { SideId, View } from '../../rules/match/table.ts';

/** A side's place in the scenario, which picks its colour and shape. */
export function seatOf({ sides }: Pick<View, 'sides'>, side: SideId): number {
  return sides.findIndex(({ id }) => id === side);
}

export function namedByAnObjective({ sides }: Pick<View, 'sides'>, figure: string): boolean {
  return sides.some(({ objectives }) => objectives.some((goal) => 'figure' in goal && goal.figure === figure));
}
