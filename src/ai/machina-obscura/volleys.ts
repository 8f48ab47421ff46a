// What a routine's attacks would do to one target from one square.
import { attackOf, boostFits } from '../../rules/machina-obscura/aiming.ts';
import type { ActionCommand } from '../../rules/machina-obscura/commands.ts';
import type { Attack } from '../../rules/machina-obscura/core/attack.ts';
import { type Character, inHand } from '../../rules/machina-obscura/field.ts';
import { type Harm, harmOfAll } from './harm.ts';
import { withInHand } from './routines.ts';
import type { Situation } from './situation.ts';

type CardCommand = Extract<ActionCommand, { card: string }>;

/** The cards that would better the next attack with the weapon in hand, and are not yet in effect. */
function boostsAtHand({ turn, placed, temper }: Situation, attacker: Character, target: Character): CardCommand[] {
  const useful = (card: string): boolean =>
    boostFits(card, inHand(attacker).weapon) &&
    !turn.boosts.includes(card) &&
    (card !== 'feint' || inHand(target).weapon.parries);
  const feats = temper.forbidden.includes('play-card')
    ? []
    : attacker.specials.filter((id) => !turn.featsUsed.includes(id));
  return [
    ...['steady-aim', 'feint']
      .filter((card) => placed.includes(card))
      .map((card): CardCommand => ({ type: 'turn-card', card })),
    ...feats.filter((card) => card === 'flourish').map((card): CardCommand => ({ type: 'play-card', card })),
  ].filter(({ card }) => useful(card));
}

/** The attack, or first a card that betters it. */
export function openingOfAttack(situation: Situation, target: Character): ActionCommand {
  return boostsAtHand(situation, situation.actor, target)[0] ?? { type: 'attack', target: target.id };
}

/** Gives the harm of attacks with the listed arms, or null if one of them does not reach. */
type Volley = (arms: readonly number[]) => Harm | null;

/** Null if no weapon reaches the target. */
export function volleyAt(situation: Situation, attacker: Character, target: Character): Volley | null {
  const { field, turn, appraiser } = situation;
  const byArm = attacker.arms.map((_, arm): { first: Attack; later: Attack } | null => {
    const armed = withInHand(attacker, arm);
    if (!appraiser.reaches(armed, target)) return null;
    const boosts = [...turn.boosts, ...boostsAtHand(situation, armed, target).map(({ card }) => card)];
    const later = attackOf(field, armed, target);
    return { first: boosts.length > 0 ? attackOf(field, armed, target, boosts) : later, later };
  });
  if (byArm.every((attacks) => attacks === null)) return null;
  return (arms) =>
    arms.every((arm) => byArm[arm])
      ? harmOfAll(
          arms.map((arm, i) => byArm[arm]![i === 0 ? 'first' : 'later']),
          target.vitality,
        )
      : null;
}
