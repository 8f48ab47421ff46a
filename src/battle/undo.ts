// How far back a person may go.
import type { BattleRecord, RecordedStep } from '../formats/record.ts';
import { viewFor } from '../rules/engine.ts';
import { eventsFor, type SideId, type State, type View } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import { PRACTISE } from './taking.ts';

function whyFinal(step: RecordedStep, view: View): string | null {
  const { system, side } = view;
  if (step.dice)
    return step.dice.length > 0 ? 'Dice have been rolled since.' : 'Cards have been shuffled or picked since.';
  if (step.side !== side) return 'Another side has had its say since.';
  const learnt = eventsFor(step.events, side).some((event) => systemById(system).reveals(event, view));
  return learnt ? 'Something hidden has come to light since.' : null;
}

/**
 * The number of commands that an undo would leave, or why there can be none. It takes back a person's last choice with
 * all that followed from it, but outside a practice battle never a roll, a revelation or another side's command.
 */
export function undoTarget({ steps }: BattleRecord, state: State, side: SideId): number | string {
  if (state.outcome && !state.practice) return 'The battle is over.';
  for (let index = steps.length - 1; index >= 0; index--) {
    if (steps[index]!.command.type === PRACTISE)
      return 'This practice began here. To start further back, play on from the replay.';
    const reason = state.practice ? null : whyFinal(steps[index]!, viewFor(state, side));
    if (reason) return reason;
    if (steps[index]!.asked) return index;
  }
  return 'There is nothing to undo.';
}
