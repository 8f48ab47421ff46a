import type { Comment } from '../ai/explain/explain.ts';
import type { AiLevel } from '../ai/levels.ts';
import { sideToAct, viewFor } from '../rules/engine.ts';
import type { Command, GameEvent, SideId, State, View } from '../rules/match/table.ts';
import type { Counsel } from './counsel.ts';
import { isAsked, isFormality, unaskedCommand } from './hand-over.ts';
import { decisionSeed } from './decision-seed.ts';
import { Remarks, toldIn } from './remarks.ts';
import { peopleOf, playerOf, type Setup } from './setup.ts';
import { take, type Taken } from './taking.ts';

export interface Opponent {
  decide(view: View, level: AiLevel, seed: string): Promise<Command>;
  /** The search's advice, for `elite` and for a hint. */
  counsel(view: View, seed: string): Promise<Counsel>;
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
  return taken.flatMap(toldIn);
}

type Position = Omit<Step, 'taken'>;

interface Decision {
  readonly command: Command;
  readonly comment?: Comment | null;
}

/** Makes every choice that needs no person: the computer's, and those that a person is not asked for. */
export class StandIns {
  /** The people who pass every moment to answer. */
  readonly declining = new Set<SideId>();
  readonly remarks = new Remarks();
  private readonly setup: Setup;
  private readonly opponent: Opponent;

  constructor(setup: Setup, opponent: Opponent) {
    this.setup = setup;
    this.opponent = opponent;
  }

  /** Null if a person must choose, or the battle is over. */
  async nextStep(position: Position): Promise<Step | null> {
    const decision = await this.decisionAt(position);
    return decision && this.completed(this.carriedOut(position, decision));
  }

  /**
   * Runs on through the computer's answers and the choices that people are not asked for. Shown as one step, they make
   * no pause and no flicker from which a hand could be read. A formality is a beat of its own.
   */
  async completed(step: Step): Promise<Step> {
    const decision = this.isComputersTurn(step.state) ? null : await this.decisionAt(step);
    if (!decision || isFormality(step.state, decision.command)) return step;
    const next = this.carriedOut(step, decision, { joined: true });
    return this.completed({ ...next, taken: [...step.taken, ...next.taken] });
  }

  isComputersTurn(state: State): boolean {
    const side = sideToAct(state);
    return side !== null && playerOf(this.setup, side) !== 'person' && !isAsked(viewFor(state, side));
  }

  dismiss(): void {
    this.opponent.dismiss();
  }

  private async decisionAt({ state, commands }: Position): Promise<Decision | null> {
    const side = sideToAct(state);
    if (side === null) return null;
    const player = playerOf(this.setup, side);
    const [view, seed] = [viewFor(state, side), decisionSeed(this.setup.seed, commands)];
    if (player === 'elite') {
      const { explanation, comment } = await this.opponent.counsel(view, seed);
      return { command: explanation.commands[0]!, comment };
    }
    if (player !== 'person') return { command: await this.opponent.decide(view, player, seed) };
    const rivals = peopleOf(this.setup).filter((person) => state.sides.some(({ id, out }) => id === person && !out));
    const command = unaskedCommand(view, { shared: rivals.length > 1, offers: !this.declining.has(side) });
    return command && { command };
  }

  private carriedOut(position: Position, { command, comment }: Decision, marks: Pick<Taken, 'joined'> = {}): Step {
    const step = stepAfter(position, command, marks);
    const remark = comment && this.remarks.on(comment, position.state, step.taken[0]!);
    return remark ? { ...step, taken: [{ ...step.taken[0]!, remark }] } : step;
  }
}
