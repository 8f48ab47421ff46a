// The elite's search. It knows no rule system, and has only a view: every state in it is imagined.
import { imagine } from '../../rules/engine.ts';
import type { Command, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { bestOf, sumOf } from '../best.ts';
import { type Temper, VETERAN } from '../temper.ts';
import type { Advice, Move, Verdict } from './advice.ts';
import { candidatesFor, isSame } from './candidates.ts';
import { type Limits, rehearse, type Setting } from './lookahead.ts';
import { Simulator } from './simulator.ts';
import { TUNED, type Tuning } from './tuning.ts';

interface Trial {
  readonly command: Command;
  /** One for each imagined state. */
  readonly values: number[];
  line?: readonly Move[];
}

function meanOf({ values }: Trial): number {
  return sumOf(values, (value) => value) / values.length;
}

class Search {
  /** The usual command's comes first. */
  readonly trials: readonly Trial[];
  private readonly view: View;
  private readonly seed: string;
  private readonly usual: Temper;
  private readonly doubt: number;
  private readonly worlds: number;
  private readonly simulator: Simulator;

  constructor(view: View, seed: string, { weights, leanings, doubt, worlds }: Tuning) {
    this.view = view;
    this.seed = seed;
    this.usual = { ...VETERAN, ...leanings };
    this.doubt = doubt;
    this.worlds = worlds;
    this.simulator = new Simulator(view, weights);
    const candidates = candidatesFor(view, this.simulator.tactics, seed, this.usual);
    this.trials = candidates.map((command) => ({ command, values: [] }));
  }

  /**
   * The usual command, unless another does clearly better. All are played out equally far on one imagined state after
   * another, for as many as the nodes pay for, and one that falls well behind the usual command drops out. `watched` does
   * not, and cannot win unless it is a candidate.
   */
  race(nodes: number, watched?: Trial): Trial {
    const usual = this.trials[0]!;
    const pieces = systemById(this.view.system).pieces(this.view);
    let plansLeft = nodes / pieces.filter(({ standing }) => standing).length;
    let field = [...new Set(watched ? [...this.trials, watched] : this.trials)];
    let depth: Limits = { turns: Infinity, plans: plansLeft / field.length };
    for (let world = 0; world < this.worlds && field.length > 1; world++) {
      const setting = this.setting(world);
      let cost = 0;
      for (const trial of field) {
        const { value, line, turns, plans } = rehearse(setting, trial.command, depth);
        trial.values.push(value);
        trial.line ??= line;
        if (depth.plans < Infinity) depth = { turns: plans < depth.plans ? Infinity : turns, plans: Infinity };
        cost += plans / field.length;
        plansLeft -= plans;
      }
      const behind = meanOf(usual) - this.doubt / 2 / (world + 1);
      field = field.filter((trial) => trial === usual || trial === watched || meanOf(trial) > behind);
      if (plansLeft < cost * field.length) break;
    }
    const candidates = field.filter((trial) => this.trials.includes(trial));
    return bestOf(candidates, (trial) => meanOf(trial) - (trial === usual ? 0 : this.doubt / trial.values.length))!;
  }

  adviceFrom(trial: Trial): Advice {
    const { command } = trial;
    const playOut = (): readonly Move[] =>
      this.simulator.tactics.strategy.turnOf(this.view) === null
        ? [{ view: this.view, command }]
        : rehearse(this.setting(0), command, { turns: 1, plans: Infinity }).line;
    return {
      command,
      get line() {
        return (trial.line ??= playOut());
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

export function advise(view: View, seed: string, nodes?: number, tuning: Tuning = TUNED[view.system]!): Advice {
  const search = new Search(view, seed, tuning);
  return search.adviceFrom(search.trials.length === 1 ? search.trials[0]! : search.race(nodes ?? tuning.nodes));
}

export function judge(view: View, command: Command, seed: string, nodes: number = TUNED[view.system]!.nodes): Verdict {
  const search = new Search(view, seed, TUNED[view.system]!);
  const { trials } = search;
  const given = trials.find((trial) => isSame(trial.command, command)) ?? { command, values: [] };
  if (trials.length === 1 && given === trials[0]) return { cost: 0, better: search.adviceFrom(given) };
  const best = search.race(nodes, given);
  return { cost: Math.min(1, Math.max(0, meanOf(best) - meanOf(given))), better: search.adviceFrom(best) };
}
