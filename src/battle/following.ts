import type { RecordedStep } from '../formats/record.ts';
import { type Command, eventsFor, type View } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';

/**
 * Whether the next command of a plan can be given without asking, after the steps since the plan was made. It cannot
 * once anything has happened that the plan did not know of.
 */
export function stillHolds(view: View, next: Command, since: readonly RecordedStep[]): boolean {
  const system = systemById(view.system);
  const isNews = ({ side, dice, joined, events }: RecordedStep): boolean =>
    dice !== undefined ||
    (joined === true && side === view.side) ||
    eventsFor(events, view.side).some((event) => system.reveals(event, view));
  return since[0]?.side === view.side && !since.some(isNews) && system.refusal(view, next) === null;
}
