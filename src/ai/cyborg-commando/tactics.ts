import type { CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import type { CyborgView } from '../../rules/cyborg-commando/field.ts';
import type { Tactics } from '../tactics.ts';
import { act } from './acting.ts';
import { advance, attacks, pass, readying } from './drill.ts';
import { giveOrders } from './orders.ts';
import { strategy } from './strategy.ts';

export const cyborgTactics: Tactics<CyborgView, CyborgCommand> = {
  strategy,
  attacks,
  readying,
  advance,
  pass,
  plan: (view, _seed, temper) => (view.step === 'act' ? act : giveOrders)(view, temper),
};
