// One command, played out on one imagined state: the rest of its turn, then everyone else's, up to the horizon.
import type { Command, View } from '../../rules/match/table.ts';
import { type Temper, VETERAN } from '../temper.ts';
import type { Move } from './advice.ts';
import type { Position, Simulator } from './simulator.ts';

interface Rehearsal {
  /** The side's chance of winning at the end of it. */
  readonly value: number;
  readonly line: readonly Move[];
  /** How many turns it took in, and how many commands it planned. */
  readonly turns: number;
  readonly plans: number;
}

/** The same for every candidate that is to be compared. */
export interface Setting {
  readonly simulator: Simulator;
  readonly root: View;
  readonly world: Position;
  readonly seed: string;
  /** The temper of the side's later commands. The enemy is taken for a veteran. */
  readonly usual: Temper;
}

/** It stops short of the horizon at the first new turn beyond either limit. */
export interface Limits {
  readonly turns: number;
  readonly plans: number;
}

export function rehearse(setting: Setting, first: Command, limits: Limits): Rehearsal {
  const { simulator, root, seed, usual } = setting;
  const { tactics } = simulator;
  const nameOf = (view: View): string => `${view.round} ${tactics.strategy.turnOf(view)}`;
  const line: Move[] = [];
  let position = setting.world;
  let [turn, turns, plans, credit] = [nameOf(root), 1, 0, 0];
  for (let view = position.view; view; view = position.view) {
    if (nameOf(view) !== turn) {
      if (turns >= limits.turns || plans >= limits.plans || tactics.strategy.isHorizon(root, view)) break;
      [turn, turns] = [nameOf(view), turns + 1];
    }
    const temper = view.side === root.side ? usual : VETERAN;
    const command = plans++ === 0 ? first : tactics.plan(view, seed, temper);
    if (turns === 1) line.push({ view: plans === 1 ? root : view, command });
    const expected = simulator.expect(position, command, `${seed} ${turn}`);
    credit += expected.credit;
    position = expected;
  }
  return { value: credit + simulator.valueOf(position.state, true), line, turns, plans };
}
