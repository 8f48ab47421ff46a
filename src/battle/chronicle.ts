import { viewFor } from '../rules/engine.ts';
import { eventsFor, type GameEvent, type SideId, type Transition, type View } from '../rules/match/table.ts';

/** What one command did, with any answers that needed no person, as one side saw it. */
export interface Moment<V extends View = View, E extends GameEvent = GameEvent> {
  readonly before: V;
  readonly after: V;
  readonly events: readonly E[];
}

export interface Replay {
  /** The story up to where the replay starts. */
  readonly story: readonly (readonly GameEvent[])[];
  readonly moments: readonly Moment[];
}

/** Every state of a battle, and how much of it each person has watched. */
export class Chronicle {
  private readonly steps: Transition[];
  private readonly watched = new Map<SideId, number>();

  constructor(opening: Transition) {
    this.steps = [opening];
  }

  add(step: Transition): void {
    this.steps.push(step);
  }

  latestMoment(side: SideId): Moment {
    return this.momentAt(this.steps.length - 1, side);
  }

  /** The events of the opening and then of each step, as the side saw them. */
  story(side: SideId): GameEvent[][] {
    return this.steps.map(({ events }) => eventsFor(events, side));
  }

  markWatched(side: SideId): void {
    this.watched.set(side, this.steps.length);
  }

  missedBy(side: SideId): Replay {
    const from = this.watched.get(side) ?? 1;
    const story = this.story(side);
    const moments = story.flatMap((events, i) => (i >= from && events.length > 0 ? [this.momentAt(i, side)] : []));
    return { story: story.slice(0, from), moments };
  }

  private momentAt(index: number, side: SideId): Moment {
    const { state, events } = this.steps[index]!;
    return {
      before: viewFor(this.steps[index - 1]!.state, side),
      after: viewFor(state, side),
      events: eventsFor(events, side),
    };
  }
}
