import type { Command, View } from '../../rules/match/table.ts';
import { tacticsFor } from '../registry.ts';
import { VETERAN } from '../temper.ts';
import type { Advice, Verdict } from './advice.ts';

export function advise(view: View, seed: string, _nodes?: number): Advice {
  const command = tacticsFor(view).plan(view, seed, VETERAN);
  return { command, line: [{ view, command }] };
}

export function judge(view: View, _command: Command, seed: string, nodes?: number): Verdict {
  return { cost: 0, better: advise(view, seed, nodes) };
}
