import type { AiLevel } from '../ai/levels.ts';
import { apply, open, sideToAct, viewFor } from '../rules/engine.ts';
import {
  type Command,
  eventsFor,
  type GameEvent,
  type SideId,
  type State,
  type Transition,
  type View,
} from '../rules/match/table.ts';
import { decisionSeed } from './self-play.ts';
import type { Player, Setup } from './setup.ts';

export interface Opponent {
  decide(view: View, level: AiLevel, seed: string): Promise<Command>;
  dismiss(): void;
}

/** What one command did, as one side saw it. */
export interface Moment<V extends View = View, E extends GameEvent = GameEvent> {
  readonly before: V;
  readonly after: V;
  readonly events: readonly E[];
}

export interface Audience {
  /** The battle goes on when the promise settles. */
  watch(moment: Moment): Promise<void>;
  /** The battle has stopped for a person's command, or for good. */
  wait(view: View): void;
  fail(error: unknown): void;
}

export type Answer =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly reason: string };

/** Keeps the state to itself, takes people's commands, asks the computer for its own, and shows only views. */
export class RunningBattle {
  readonly setup: Setup;
  private readonly opponent: Opponent;
  private readonly audience: Audience;
  private state: State;
  /** The events of the opening, and then of each command. */
  private readonly history: (readonly GameEvent[])[];
  private viewer: SideId;
  private waiting = false;
  private stopped = false;
  private conceding: SideId | null = null;

  constructor(setup: Setup, opponent: Opponent, audience: Audience) {
    const { state, events } = open(setup.scenario, { seed: setup.seed });
    this.setup = setup;
    this.opponent = opponent;
    this.audience = audience;
    this.state = state;
    this.history = [events];
    this.viewer = state.sides[Math.max(0, setup.players.indexOf('person'))]!.id;
  }

  /** The view of the person who acted last or acts now; with no person playing, of the first side. */
  view(): View {
    return viewFor(this.state, this.viewer);
  }

  /** Everything so far, a list for each command, as the viewer saw it. */
  story(): GameEvent[][] {
    return this.history.map((events) => eventsFor(events, this.viewer));
  }

  start(): void {
    void this.playOn();
  }

  /** Gives the command of the person to act. Resolves when the battle next waits for a person. */
  async give(command: Command): Promise<Answer> {
    if (!this.waiting) return { ok: false, reason: 'It is not your turn.' };
    const result = apply(this.state, command);
    if (!result.ok) return result;
    const events = eventsFor(result.events, this.viewer);
    await this.playOn(this.show(result));
    return { ok: true, events };
  }

  /** The viewer concedes: now if the battle is waiting, or else before the next command. */
  concede(): void {
    this.conceding = this.viewer;
    if (this.waiting) void this.playOn();
  }

  stop(): void {
    this.stopped = true;
    this.opponent.dismiss();
  }

  playerOf(side: SideId): Player {
    return this.setup.players[this.state.sides.findIndex(({ id }) => id === side)]!;
  }

  private show({ state, events }: Transition): Promise<void> {
    const before = this.view();
    this.state = state;
    this.history.push(events);
    return this.audience.watch({ before, after: this.view(), events: eventsFor(events, this.viewer) });
  }

  private nextCommand(side: SideId, level: AiLevel): Promise<Command> {
    return this.opponent.decide(
      viewFor(this.state, side),
      level,
      decisionSeed(this.setup.seed, this.history.length - 1),
    );
  }

  private async playOn(showing: Promise<void> = Promise.resolve()): Promise<void> {
    this.waiting = false;
    try {
      for (;;) {
        const side = sideToAct(this.state);
        const player = side === null ? 'person' : this.playerOf(side);
        // The computer thinks while the last command is still being shown.
        const [chosen] = await Promise.all([player === 'person' ? null : this.nextCommand(side!, player), showing]);
        if (this.stopped) return;
        const command = this.conceding && side ? { type: 'concede', side: this.conceding } : chosen;
        this.conceding = null;
        if (!command) return this.waitFor(side);
        const result = apply(this.state, command);
        if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.reason}`);
        showing = this.show(result);
      }
    } catch (error) {
      if (!this.stopped) this.audience.fail(error);
    }
  }

  private waitFor(side: SideId | null): void {
    this.viewer = side ?? this.viewer;
    this.waiting = side !== null;
    this.audience.wait(this.view());
  }
}
