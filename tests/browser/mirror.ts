// The same battle, played in Node beside the one on screen, so that a test knows what to click and what to expect.
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { decisionSeed } from '../../src/battle/decision-seed.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { apply, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, State, View } from '../../src/rules/match/table.ts';

export class Mirror {
  state: State;
  private readonly seed: string;
  private commands = 0;

  constructor(id: string, seed: string) {
    this.state = open(checkScenario(BUILT_IN_SCENARIOS.find((scenario) => scenario.id === id)), { seed }).state;
    this.seed = seed;
  }

  get view(): View {
    return viewFor(this.state, sideToAct(this.state)!);
  }

  advice(level: AiLevel): Command {
    return decide(this.view, level, decisionSeed(this.seed, this.commands));
  }

  give(command: Command) {
    const result = apply(this.state, command);
    if (!result.ok) throw new Error(result.reason);
    this.state = result.state;
    this.commands++;
  }

  /** Plays the computer's commands until this side is to act, and says whether the battle goes on. */
  playUntil(side: string, opponent: AiLevel) {
    while (!this.state.outcome && sideToAct(this.state) !== side) this.give(this.advice(opponent));
    return !this.state.outcome;
  }
}
