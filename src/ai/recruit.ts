// The fixed yardstick that other opponents are measured against, in every system. Do not improve it.
import type { Command, View } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import { bestOf, mostOf } from './best.ts';
import type { Tactics } from './tactics.ts';

/** Means that differ by less than this differ only in their rounding. */
const TIE = 1e-9;

function hardestAttack(view: View, tactics: Tactics): Command | undefined {
  const system = systemById(view.system);
  const attacks = tactics.attacks(view).flatMap((command) => {
    const odds = system.forecast(view, command);
    return odds && odds.expectedDamage > 0 ? [{ command, odds }] : [];
  });
  const most = mostOf(attacks, ({ odds }) => odds.expectedDamage);
  const hardest = attacks.filter(({ odds }) => odds.expectedDamage > most - TIE);
  return bestOf(hardest, ({ odds }) => -odds.expectedFriendlyDamage)?.command;
}

export function recruit(view: View, tactics: Tactics): Command {
  return hardestAttack(view, tactics) ?? tactics.readying(view) ?? tactics.advance(view) ?? tactics.pass(view);
}
