// From two characters on the board to an attack's numbers.
import type { Board } from '../board/board.ts';
import { sightOf } from '../board/sight.ts';
import { distance } from '../board/square.ts';
import type { Modifier } from '../match/rule.ts';
import type { Weapon } from './content.ts';
import { BEST_DODGE, testOf, type Attack, type Test } from './core/attack.ts';
import { marksmanshipOf } from './core/marksmanship.ts';
import { boardFor, type Character, type Field, inHand } from './field.ts';
import type { RuleId } from './rulebook.ts';

const LEAST_VISIBLE = 20;
const VISIBLE_FOR_CRITICALS = 50;

function part(value: number, name: string, reason: string, rule: RuleId): Modifier {
  return { value, name, reason, rule };
}

export function isRanged(weapon: Weapon): boolean {
  return weapon.shots !== null;
}

/** machina/visibility: why the weapon in hand cannot be brought to bear, or null if it can. */
export function reachRefusal(board: Board, attacker: Character, target: Character): string | null {
  const { weapon } = inHand(attacker);
  const squares = distance(attacker.at, target.at);
  if (squares > weapon.reach)
    return `${target.name} is ${squares} squares away; the ${weapon.name.toLowerCase()} reaches ${weapon.reach}.`;
  return sightOf(board, attacker.at, target.at).visible < LEAST_VISIBLE ? `No line of sight to ${target.name}.` : null;
}

function talent({ profile }: Character, weapon: Weapon, rule: RuleId): Modifier {
  return part(profile.talents[weapon.kind] ?? 0, 'Talent', weapon.name, rule);
}

/** The cards among these that the list holds, as parts of a roll. */
function fromCards(field: Field, held: readonly string[], id: string, sign: 1 | -1, rule: RuleId): Modifier[] {
  const card = field.cards.kinds[id];
  return card && held.includes(id) ? [part(sign * card.amount, card.name, 'A card', rule)] : [];
}

function coverParts(field: Field, attacker: Character, target: Character): Modifier[] {
  const { cover, visible, objects, blockedRays } = sightOf(boardFor(field), attacker.at, target.at);
  const object = objects.find(({ terrain }) => terrain.cover === cover);
  const reason = `${object ? `Behind ${object.terrain.name}` : `${blockedRays} of 5 rays blocked`}: ${visible}% visible`;
  const goggles = fromCards(field, attacker.specials, 'rangefinder-goggles', 1, 'machina/special-cards');
  return [
    part(-cover, 'Cover', reason, object ? 'board/object-cover' : 'board/wall-cover'),
    ...goggles.map((bonus) => ({ ...bonus, value: Math.min(bonus.value, cover) })),
  ];
}

/** machina/dodge */
function dodgeOf({ profile: { reflex } }: Character): Test {
  const reason = reflex > BEST_DODGE ? `${reflex}, which counts as ${BEST_DODGE}` : 'On 3W6';
  return testOf('dodge', [part(Math.min(reflex, BEST_DODGE), 'Reflex', reason, 'machina/dodge')]);
}

/** machina/parry: it takes a weapon fit for it, in hand. */
function parryOf(field: Field, defender: Character, boosts: readonly string[]): Test | null {
  const { weapon } = inHand(defender);
  if (!weapon.parries) return null;
  return testOf('parry', [
    part(defender.profile.parry, 'Parry', defender.profile.name, 'machina/parry'),
    talent(defender, weapon, 'machina/parry'),
    ...fromCards(field, boosts, 'feint', -1, 'machina/placing'),
  ]);
}

/** The cards that wait for a shot; all other boosts wait for a blow. */
export function boostFits(boost: string, weapon: Weapon): boolean {
  return (boost === 'steady-aim') === isRanged(weapon);
}

/** machina/close-combat and machina/ranged-combat, with the weapon in hand. */
export function attackOf(field: Field, attacker: Character, target: Character, boosts: readonly string[] = []): Attack {
  const { profile } = attacker;
  const { weapon } = inHand(attacker);
  const ranged = isRanged(weapon);
  const rule = ranged ? 'machina/ranged-combat' : 'machina/close-combat';
  const { share, criticalChances, bonus } = marksmanshipOf(profile.marksmanship, field.options.marksmanshipAsPrinted);
  const obscured = ranged && sightOf(boardFor(field), attacker.at, target.at).visible < VISIBLE_FOR_CRITICALS;
  const flourish = ranged ? [] : fromCards(field, boosts, 'flourish', 1, 'machina/special-cards');
  return {
    attacker: attacker.id,
    target: target.id,
    weapon: weapon.id,
    ranged,
    roll: testOf('attack', [
      part(ranged ? profile.ranged : profile.close, ranged ? 'Ranged attack' : 'Close attack', profile.name, rule),
      talent(attacker, weapon, rule),
      part(bonus, 'Marksmanship', `${profile.marksmanship}%`, 'machina/marksmanship'),
      ...(ranged
        ? [...coverParts(field, attacker, target), ...fromCards(field, boosts, 'steady-aim', 1, 'machina/placing')]
        : flourish),
    ]),
    defence: ranged ? dodgeOf(target) : parryOf(field, target, boosts),
    criticalChances: obscured ? 0 : criticalChances + flourish.length,
    criticalNumbers: profile.criticalNumbers,
    damage: weapon.damage,
    share,
    armour: target.profile.armour[weapon.harm],
    luck: ranged && field.options.luck && !target.luckTested ? target.profile.luck : null,
  };
}
