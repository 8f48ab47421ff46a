// A game of self-play, with how much of its result was luck.
import type { decide } from '../../src/ai/decide.ts';
import { type Measures, measuresOf } from '../../src/ai/elite/evaluation.ts';
import { Simulator } from '../../src/ai/elite/simulator.ts';
import { TUNED } from '../../src/ai/elite/tuning.ts';
import { playGame } from '../../src/battle/self-play.ts';
import { open, viewFor } from '../../src/rules/engine.ts';
import type { Scenario } from '../../src/rules/match/scenario.ts';
import type { State } from '../../src/rules/match/table.ts';

/** All for the first of two sides. */
export interface ScoredGame {
  /** 1 for a win, 0 for a loss and ½ for a draw. */
  readonly result: number;
  /** The chance of winning that its dice gained it, over what they would on average. */
  readonly luck: number;
  /** Its measures less the other side's, once for each turn of the game. */
  readonly positions: readonly Measures[];
}

function difference([first, second]: Iterable<Measures>): Measures {
  const entries = Object.entries(first!).map(([name, value]) => [name, value - second![name as keyof Measures]]);
  return Object.fromEntries(entries) as Measures;
}

export function scoredGame(scenario: Scenario, seed: string, choose: typeof decide): ScoredGame {
  const side = scenario.sides[0]!.id;
  let { state } = open(scenario, { seed });
  const simulator = new Simulator(viewFor(state, side), TUNED[scenario.system]!.weights);
  const { strategy } = simulator.tactics;
  const positions: Measures[] = [];
  let [luck, turn] = [0, ''];
  let expected: number | null = null;
  const settleUp = (now: State): void => {
    if (expected !== null) luck += simulator.valueOf(now) - expected;
    expected = null;
  };
  const watching: typeof decide = (view, level, decision) => {
    const command = choose(view, level, decision);
    const name = strategy.turnOf(view);
    if (name === null) return command;
    settleUp(state);
    if (name !== turn) positions.push(difference(measuresOf(state, strategy, true).values()));
    turn = name;
    const typical = simulator.expect({ state, view }, command, decision);
    expected = simulator.valueOf(typical.state) + typical.credit;
    return command;
  };
  const { outcome } = playGame(scenario, ['elite', 'elite'], seed, watching, {
    onTaken: (taken) => ({ state } = taken),
  });
  settleUp(state);
  return { result: outcome.winner === null ? 0.5 : Number(outcome.winner === side), luck, positions };
}
