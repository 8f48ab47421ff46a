// The elite's search. It knows no rule system, and has only a view: every state in it is imagined.
import { imagine } from '../../rules/engine.ts';
import type { Command, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { bestOf, sumOf } from '../best.ts';
import { type Temper, VETERAN } from '../temper.ts';
import type { Advice, Move, Verdict } from './advice.ts';
import { candidatesFor, isSame } from './candidates.ts';
import { type Candidate, type Limits, rehearse, type Setting } from './lookahead.ts';
import { Simulator } from './simulator.ts';
import { TUNED } from './tuning.ts';

/** A node is one figure, weighed in one plan. This is the budget of one choice in the game. */
export const NODES = 800;
export const X = { margin: 0.01, worlds: 4, turns: Infinity };

interface Trial {
  readonly candidate: Candidate;
  /** One for each imagined state. */
  readonly values: number[];
  line: readonly Move[];
}

function meanOf({ values }: Trial): number {
  return sumOf(values, (value) => value) / values.length;
}

class Search {
  readonly usual: Temper;
  readonly candidates: readonly Candidate[];
  private readonly view: View;
  private readonly seed: string;
  private readonly simulator: Simulator;

  constructor(view: View, seed: string) {
    const { weights, leanings } = TUNED[view.system]!;
    this.view = view;
    this.seed = seed;
    this.usual = { ...VETERAN, ...leanings };
    this.simulator = new Simulator(view, weights);
    this.candidates = candidatesFor(view, this.simulator.tactics, seed, this.usual);
  }

  /** Every candidate is played out equally far on each of the same imagined states, for as many as the nodes pay for. */
  compare(candidates: readonly Candidate[], nodes: number): Trial[] {
    const trials = candidates.map((candidate): Trial => ({ candidate, values: [], line: [] }));
    let plansLeft =
      nodes /
      systemById(this.view.system)
        .pieces(this.view)
        .filter(({ standing }) => standing).length;
    for (let world = 0, cost = 0; world < X.worlds && plansLeft >= cost; world++) {
      const setting = this.setting(world);
      let limits: Limits = { turns: X.turns, plans: plansLeft / trials.length };
      cost = 0;
      for (const trial of trials) {
        const { value, line, turns, plans } = rehearse(setting, trial.candidate, limits);
        trial.values.push(value);
        if (world === 0) trial.line = line;
        if (cost === 0) limits = { turns: limits.plans <= plans ? turns : X.turns, plans: Infinity };
        cost += plans;
      }
      plansLeft -= cost;
    }
    return trials;
  }

  adviceFrom(candidate: Candidate, line?: readonly Move[]): Advice {
    const playOut = (): readonly Move[] =>
      this.simulator.tactics.strategy.turnOf(this.view) === null
        ? [{ view: this.view, command: candidate.command }]
        : rehearse(this.setting(0), candidate, { turns: 1, plans: Infinity }).line;
    let known = line;
    return {
      command: candidate.command,
      get line() {
        return (known ??= playOut());
      },
    };
  }

  private setting(world: number): Setting {
    const { view, simulator, usual } = this;
    const seed = `${this.seed}/${world}`;
    const state = imagine(view, seed);
    const likely = simulator.tactics.strategy.suppose?.(state, view.side) ?? state;
    return { simulator, root: view, world: simulator.positionOf(likely), seed, usual };
  }
}

/** The usual temper's plan, unless another does clearly better. */
function bestTrial(trials: readonly Trial[]): Trial {
  return bestOf(trials, (trial) => meanOf(trial) - (trial === trials[0] ? 0 : X.margin))!;
}

export function advise(view: View, seed: string, nodes: number = NODES): Advice {
  const search = new Search(view, seed);
  if (search.candidates.length === 1) return search.adviceFrom(search.candidates[0]!);
  const { candidate, line } = bestTrial(search.compare(search.candidates, nodes));
  return search.adviceFrom(candidate, line);
}

export function judge(view: View, command: Command, seed: string, nodes: number = NODES): Verdict {
  const search = new Search(view, seed);
  const { candidates, usual } = search;
  const given = candidates.find((candidate) => isSame(candidate.command, command)) ?? { command, temper: usual };
  if (given === candidates[0] && candidates.length === 1) return { cost: 0, better: search.adviceFrom(given) };
  const trials = search.compare(candidates.includes(given) ? candidates : [...candidates, given], nodes);
  const best = bestTrial(trials.slice(0, candidates.length));
  const cost = meanOf(best) - meanOf(trials.find(({ candidate }) => candidate === given)!);
  return { cost: Math.min(1, Math.max(0, cost)), better: search.adviceFrom(best.candidate, best.line) };
}
