import type { ChinaCommand } from '../../rules/china-bright/commands.ts';
import { actorOf, type ChinaView, momentOf } from '../../rules/china-bright/field.ts';
import type { Tactics } from '../tactics.ts';
import type { Temper } from '../temper.ts';
import { advance, attacks, pass } from './drill.ts';
import { flexAwareness } from './flexing.ts';
import { chooseRecovery, chooseTrauma } from './mending.ts';
import { Planner } from './plan.ts';
import { strategy } from './strategy.ts';

function plan(view: ChinaView, _seed: string, temper: Temper): ChinaCommand {
  const { forbidden } = temper;
  const moment = momentOf(view);
  if (moment === 'recover') return chooseRecovery(view, actorOf(view)!);
  if (moment === 'flex' && !forbidden.includes('flex')) return flexAwareness(view, temper);
  if (moment === 'trauma' && !forbidden.includes('trauma')) return chooseTrauma(view);
  if (moment === 'declare') return new Planner(view, actorOf(view)!, temper).best().clauses[0] ?? pass(view);
  return pass(view);
}

export const chinaTactics: Tactics<ChinaView, ChinaCommand> = {
  strategy,
  attacks,
  readying: () => null,
  advance,
  pass,
  plan,
};
