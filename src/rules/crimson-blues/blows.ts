// crimson/melee: one blow, its odds and its roll.
import type { Board } from '../board/board.ts';
import { sees } from '../board/sight.ts';
import { distance, type Square } from '../board/square.ts';
import { armourRow } from './armour.ts';
import { type Check, contest, DIFFICULTY, modifier } from './check.ts';
import type { Weapon } from './content.ts';
import type { Field } from './field.ts';
import { type Figure, isStanding, isVehicle } from './figure.ts';
import { rollAttack } from './firing.ts';
import { type CrimsonForecast, forecastOf, type Victim, victimOf } from './forecast.ts';
import { harmOdds, successes } from './harm-odds.ts';
import { fallIfSpent, takeHit } from './harm.ts';
import type { Play } from './play.ts';
import { attackerModifiers } from './shot.ts';

export type MeleeMode = 'melee' | 'frenzy' | 'charge' | 'pounce' | 'stand-fast';

export interface Strike {
  readonly mode: MeleeMode;
  readonly attacker: Figure;
  readonly weapon: Weapon;
  readonly target: Figure;
  readonly attribute: 'str' | 'dex';
}

const BLOWS_IN_A_FRENZY = 3;

export function meleeReach(weapon: Weapon): number {
  return weapon.standFast ? 2 : 1;
}

export function withinReach(board: Board, from: Square, weapon: Weapon, target: Square): boolean {
  return distance(from, target) <= meleeReach(weapon) && sees(board, from, target);
}

export function strikeCheck({ mode, attacker, weapon, target, attribute }: Strike): Check {
  return contest(
    [attacker, attribute],
    [target, attribute],
    [
      ...attackerModifiers(attacker, weapon),
      modifier(mode === 'frenzy' ? -2 : 0, 'Frenzy', 'Three wild blows', 'crimson/frenzy'),
      modifier(mode === 'charge' ? DIFFICULTY.Easy : 0, 'Charge', 'Easy: at a run', 'crimson/charge'),
    ],
  );
}

/** The same strike by whichever of STR and DEX gives the better chance. */
export function bestStrike({ mode, attacker, weapon, target }: Omit<Strike, 'attribute'>): Strike {
  const strong: Strike = { mode, attacker, weapon, target, attribute: 'str' };
  const quick: Strike = { mode, attacker, weapon, target, attribute: 'dex' };
  return strikeCheck(quick).chance > strikeCheck(strong).chance ? quick : strong;
}

/** crimson/charge: the blow with which a Stand Fast weapon meets a charger, if the target has one. */
export function standFastAgainst(charger: Figure, target: Figure): Strike | null {
  const weapon = target.arms.find((arm) => arm.weapon.standFast)?.weapon;
  return weapon ? bestStrike({ mode: 'stand-fast', attacker: target, weapon, target: charger }) : null;
}

export function triesOf({ mode }: Strike): number {
  return mode === 'frenzy' ? BLOWS_IN_A_FRENZY : 1;
}

function victimOfBlows(field: Field, { attacker, weapon, target }: Strike, blows: number, chance: number): Victim {
  const armour = armourRow(target.creature.armour, weapon.penetration);
  const count = successes(blows, chance);
  const harm = harmOdds([{ damage: weapon.damage, armour, count }], target, field.options.criticalsAllToChp);
  return victimOf(attacker.side, target, armour, harm);
}

export function strikeForecast(field: Field, strike: Strike): CrimsonForecast {
  const { attacker, target } = strike;
  const check = strikeCheck(strike);
  const met = strike.mode === 'charge' ? standFastAgainst(attacker, target) : null;
  return forecastOf(check.chance, {
    check,
    tries: triesOf(strike),
    victims: [victimOfBlows(field, strike, triesOf(strike), check.chance)],
    others: met ? [{ figure: target.id, check: strikeCheck(met) }] : [],
  });
}

export function strikeHome(play: Play, strike: Strike): void {
  const { mode, attacker, weapon, target } = strike;
  const check = strikeCheck(strike);
  const victims = [victimOfBlows(play.field, strike, 1, check.chance)];
  let damage = 0;
  for (let blow = 0; blow < triesOf(strike); blow++) {
    const direct = blow === 0 && mode !== 'stand-fast';
    const attack = { mode, attacker, weapon, target, at: target.at, check, shots: 1, direct, victims };
    if (rollAttack(play, attack)) damage += takeHit(play, target, weapon, 'blow');
  }
  fallIfSpent(play, target);
  if (weapon.bleeds && damage > 0 && isStanding(target) && !isVehicle(target)) {
    play.setStatus(target, 'bleeding', true, 'crimson/special-damage');
  }
}
