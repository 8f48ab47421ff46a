import type { CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import type { CyborgView } from '../../rules/cyborg-commando/field.ts';
import { recruit } from '../recruit.ts';
import type { Tactics } from '../tactics.ts';
import { advance, attacks, pass, readying } from './drill.ts';

export const cyborgTactics: Tactics<CyborgView, CyborgCommand> = {
  attacks,
  readying,
  advance,
  pass,
  veteran: (view) => recruit(view, cyborgTactics) as CyborgCommand,
};
