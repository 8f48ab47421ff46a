import type { AiLevel } from '../ai/levels.ts';
import { sideToAct, viewFor } from '../rules/engine.ts';
import type { Command, GameEvent, SideId, State, View } from '../rules/match/table.ts';
import { isAsked, isFormality, unaskedCommand } from './hand-over.ts';
import { decisionSeed } from './decision-seed.ts';
import { peopleOf, playerOf, type Setup } from './setup.ts';
import { take, type Taken } from './taking.ts';

export interface Opponent {
  decide(view: View, level: AiLevel, seed: string): Promise<Command>;
  dismiss(): void;
}

/** Commands that are shown as one. */
export interface Step {
  readonly taken: readonly Taken[];
  readonly state: State;
  /** How many commands the battle has had by the end of it. */
  readonly commands: number;
}

/** Throws an InputError if the command is refused. */
export function stepAfter(
  { state, commands }: Omit<Step, 'taken'>,
  command: Command,
  marks: Pick<Taken, 'asked' | 'joined'> = {},
): Step {
  const taken = { ...take(state, command), ...marks };
  return { taken: [taken], state: taken.state, commands: commands + 1 };
}

export function eventsOf({ taken }: Step): GameEvent[] {
  return taken.flatMap(({ events }) => events);
}

/** Makes every choice that needs no person: the computer's, and those that a person is not asked for. */
export class StandIns {
  /** The people who pass every moment to answer. */
  readonly declining = new Set<SideId>();
  private readonly setup: Setup;
  private readonly opponent: Opponent;

  constructor(setup: Setup, opponent: Opponent) {
    this.setup = setup;
    this.opponent = opponent;
  }

  /** Null if a person must choose, or the battle is over. */
  async commandFor({ state, commands }: Omit<Step, 'taken'>): Promise<Command | null> {
    const side = sideToAct(state);
    if (side === null) return null;
    const player = playerOf(this.setup, side);
    const view = viewFor(state, side);
    if (player !== 'person') return this.opponent.decide(view, player, decisionSeed(this.setup.seed, commands));
    const rivals = peopleOf(this.setup).filter((person) => state.sides.some(({ id, out }) => id === person && !out));
    return unaskedCommand(view, { shared: rivals.length > 1, offers: !this.declining.has(side) });
  }

  /**
   * Runs on through the computer's answers and the choices that people are not asked for. Shown as one step, they make
   * no pause and no flicker from which a hand could be read. A formality is a beat of its own.
   */
  async completed(step: Step): Promise<Step> {
    const command = this.isComputersTurn(step.state) ? null : await this.commandFor(step);
    if (!command || isFormality(step.state, command)) return step;
    const next = stepAfter(step, command, { joined: true });
    return this.completed({ ...next, taken: [...step.taken, ...next.taken] });
  }

  isComputersTurn(state: State): boolean {
    const side = sideToAct(state);
    return side !== null && playerOf(this.setup, side) !== 'person' && !isAsked(viewFor(state, side));
  }

  dismiss(): void {
    this.opponent.dismiss();
  }
}
