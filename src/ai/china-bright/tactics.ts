import type { ChinaCommand } from '../../rules/china-bright/commands.ts';
import type { ChinaView } from '../../rules/china-bright/field.ts';
import { recruit } from '../recruit.ts';
import type { Tactics } from '../tactics.ts';
import { advance, attacks, pass } from './drill.ts';

export const chinaTactics: Tactics<ChinaView, ChinaCommand> = {
  attacks,
  readying: () => null,
  advance,
  pass,
  veteran: (view) => recruit(view, chinaTactics) as ChinaCommand,
};
