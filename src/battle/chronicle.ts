// A record, told as one side saw it. Nothing here runs the rules.
import { patched, stateAt } from '../formats/patches.ts';
import type { BattleRecord } from '../formats/record.ts';
import { viewFor } from '../rules/engine.ts';
import { eventsFor, type GameEvent, type SideId, type View } from '../rules/match/table.ts';
import { toldIn } from './remarks.ts';

/** What one command did, with any answers that needed no person, as one side saw it. */
export interface Moment<V extends View = View, E extends GameEvent = GameEvent> {
  readonly before: V;
  readonly after: V;
  readonly events: readonly E[];
}

/** The events of the opening, and then of each moment. */
export type Story = readonly (readonly GameEvent[])[];

export interface Replay {
  /** The story up to where the replay starts. */
  readonly story: Story;
  readonly moments: readonly Moment[];
}

/** Commands that are shown as one: those after the first `from`, up to the first `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly events: readonly GameEvent[];
}

/** The spans in which the side saw anything happen. With no side, nothing is left out. */
export function spansOf({ steps }: BattleRecord, side: SideId | null): Span[] {
  const starts = steps.flatMap(({ joined }, i) => (joined && i > 0 ? [] : i));
  const spans = starts.map((from, i): Span => {
    const to = starts[i + 1] ?? steps.length;
    const events = steps.slice(from, to).flatMap(toldIn);
    return { from, to, events: side === null ? events : eventsFor(events, side) };
  });
  return spans.filter(({ events }) => events.length > 0);
}

export function storyOf(record: BattleRecord, side: SideId, commands = record.steps.length): Story {
  const spans = spansOf(record, side).filter(({ to }) => to <= commands);
  return [eventsFor(record.opening.events, side), ...spans.map(({ events }) => events)];
}

/** What has happened after so many commands. */
export function replaySince(record: BattleRecord, side: SideId, commands: number): Replay {
  let [state, at] = [stateAt(record, commands), commands];
  const viewAt = (count: number): View => {
    for (; at < count; at++) state = patched(state, record.steps[at]!.patch);
    return viewFor(state, side);
  };
  const moments = spansOf(record, side)
    .filter(({ to }) => to > commands)
    .map(({ from, to, events }) => ({ before: viewAt(from), after: viewAt(to), events }));
  return { story: storyOf(record, side, commands), moments };
}
