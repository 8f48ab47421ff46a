// What figures, damage and power are worth to the veteran.
import { distance } from '../../rules/board/square.ts';
import type { Weapon } from '../../rules/cyborg-commando/content.ts';
import { terminalOf } from '../../rules/cyborg-commando/deeds.ts';
import { type Field, type Fighter, standingAllies, standingEnemies } from '../../rules/cyborg-commando/field.ts';
import { actionsIn } from '../../rules/cyborg-commando/orders.ts';
import { damageOdds, type Test } from '../../rules/cyborg-commando/shot.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { sharedMemo } from '../../rules/memo.ts';
import { sumOf } from '../best.ts';
import { power } from '../steady-maths.ts';
import { WEIGHTS } from './weights.ts';

function isKeyFigure(field: Field, { id, side, at }: Fighter): boolean {
  const terminal = terminalOf(field, side);
  if (terminal && distance(at, terminal) <= 2) return true;
  return isNamedByObjective(field, id);
}

/** When unhurt. Strength in a fight goes with the root of staying power times firepower. */
export function worthOf(field: Field, fighter: Fighter): number {
  const actions = actionsIn(fighter, 1) + actionsIn(fighter, 2);
  return 3 * Math.sqrt(fighter.profile.ip * actions) * (isKeyFigure(field, fighter) ? WEIGHTS.keyFigure : 1);
}

/** The share of its worth that a figure keeps at so many IP. */
export function shareLeft({ profile }: Fighter, ip: number): number {
  return power(Math.max(0, Math.min(ip, profile.ip)) / profile.ip, WEIGHTS.ipExponent);
}

const shares = sharedMemo<string, number>(20_000);

/** The share of its worth that an attack should take from the victim. Damage beyond its IP counts for nothing. */
export function shareLost(test: Test, victim: Fighter): number {
  const { rating, bonus, defence, damage, damageModifier } = test;
  const key = [rating, defence - bonus, damage, damageModifier, victim.ip, victim.profile.ip].join();
  return shares.get(key, () =>
    damageOdds(test, false).reduce(
      (sum, chance, amount) =>
        chance > 0 ? sum + chance * (shareLeft(victim, victim.ip) - shareLeft(victim, victim.ip - amount)) : sum,
      0,
    ),
  );
}

/** Of one PU: dear while many enemies remain for the PU that are left, and nearly free for the last shots. */
export function powerPrice(field: Field, fighter: Fighter): number {
  const work = sumOf(standingEnemies(field, fighter.side), ({ ip }) => ip);
  const allies = standingAllies(field, fighter.side);
  const part = fighter.profile.nc / sumOf(allies, ({ profile }) => profile.nc);
  const wanted = (WEIGHTS.ampleShot * part * work) / WEIGHTS.damageOfAShot;
  return Math.min(WEIGHTS.mostForPower, WEIGHTS.power * power(wanted / Math.max(1, fighter.pu), 2));
}

export function firingPrice(weapon: Weapon, perPower: number): number {
  return weapon.power * perPower + (weapon.uses === null ? 0 : WEIGHTS.lastingUse);
}
