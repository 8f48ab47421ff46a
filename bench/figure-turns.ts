// Shares a game's thinking out among the figures' turns.
import { actorOf, type ChinaView } from '../src/rules/china-bright/field.ts';
import type { Command, View } from '../src/rules/match/table.ts';
import { systemById } from '../src/rules/systems.ts';

export interface Thought {
  readonly view: View;
  readonly command: Command;
  readonly ms: number;
}

function figureOf({ view, command }: Thought): unknown {
  if (view.system === 'china-bright') return command.figure ?? actorOf(view as ChinaView)?.id;
  return command.figure ?? (view as { turn?: { figure: string } | null }).turn?.figure;
}

/** The time for each figure in each round. A choice for the whole side is shared evenly among its standing figures. */
export function timesOfTurns(thoughts: readonly Thought[]): number[] {
  const turns = new Map<string, number>();
  for (const thought of thoughts) {
    const { view, ms } = thought;
    const own = systemById(view.system)
      .pieces(view)
      .filter(({ side, standing }) => side === view.side && standing);
    const actor = own.find(({ id }) => id === figureOf(thought));
    const sharing = actor ? [actor] : own;
    for (const { id } of sharing) {
      const turn = `${view.round} ${id}`;
      turns.set(turn, (turns.get(turn) ?? 0) + ms / sharing.length);
    }
  }
  return [...turns.values()];
}
