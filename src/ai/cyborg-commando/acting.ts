// The veteran's choice among the actions that are due in this phase.
import { shotOf } from '../../rules/cyborg-commando/attacks.ts';
import { waysToAct } from '../../rules/cyborg-commando/choices.ts';
import type { CommandOf, CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import type { DeedCommand } from '../../rules/cyborg-commando/deeds.ts';
import { type CyborgView, isEnraged, standingAllies } from '../../rules/cyborg-commando/field.ts';
import { dueNow } from '../../rules/cyborg-commando/orders.ts';
import { testOf, victimsOf } from '../../rules/cyborg-commando/shot.ts';
import { figureById } from '../../rules/match/figures.ts';
import { bestOf, sumOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { repairGain } from './repairs.ts';
import { WEIGHTS } from './weights.ts';
import { firingPrice, powerPrice, shareLost, worthOf } from './worth.ts';

function attackGain(view: CyborgView, attack: CommandOf<'attack'>, { craft }: Temper): number {
  const shot = shotOf(view, attack);
  const harm = sumOf(
    victimsOf(view, shot),
    (victim) =>
      (victim.side === view.side ? -1 : 1) * worthOf(view, victim) * shareLost(testOf(view, shot, victim), victim),
  );
  const perPower = powerPrice(view, shot.attacker) / craft;
  return harm - firingPrice(shot.weapon, perPower) - shot.pad * perPower;
}

function gainOf(view: CyborgView, way: CommandOf<'attack'> | DeedCommand, temper: Temper): number {
  if (way.type === 'attack') return attackGain(view, way, temper);
  return way.type === 'repair' ? repairGain(view, figureById(view, way.target)!) : WEIGHTS[way.type];
}

/** One action at a time, so that each sees what the last one did. */
export function act(view: CyborgView, temper: Temper): CyborgCommand {
  const fighter = standingAllies(view, view.side).find((ally) => dueNow(view, ally).length > 0)!;
  const { action, phase } = dueNow(view, fighter)[0]!;
  const ways = waysToAct(view, fighter, action).filter(
    (way) => !('pad' in way && way.pad > 0 && temper.forbidden.includes('pad')),
  );
  const best = bestOf(ways, (way) => gainOf(view, way, temper))!;
  const worthDoing = gainOf(view, best, temper) > 0 && !temper.forbidden.includes(best.type);
  return worthDoing || isEnraged(view, fighter) ? best : { type: 'forgo', figure: fighter.id, action, phase };
}
