// Which cards to lay face down. A laid card is lost at the end of the turn, so each must be likely to pay now.
import { distance } from '../../rules/board/square.ts';
import { attackOf, isRanged } from '../../rules/machina-obscura/aiming.ts';
import type { CommandOf } from '../../rules/machina-obscura/commands.ts';
import { chanceOf } from '../../rules/machina-obscura/core/attack.ts';
import { activationOf, inHand, type Character, type MachinaView } from '../../rules/machina-obscura/field.ts';
import { diveSquare } from '../../rules/machina-obscura/reach.ts';
import { perObject } from '../../rules/memo.ts';
import { mostOf, sumOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { Appraiser } from './appraiser.ts';
import { cardsToLay, layable } from './core/hand.ts';
import { bestPlan, type Plan } from './plan.ts';
import { heldPrice } from './situation.ts';
import { CARD, EFFORT } from './weights.ts';

/** What a card that works by itself is worth, between one friend and one enemy. */
type Estimate = (appraiser: Appraiser, friend: Character, enemy: Character) => number;

/** The enemy as it would stand to attack with the weapon in hand, if that is of the given sort. */
function assailant(appraiser: Appraiser, friend: Character, enemy: Character, ranged: boolean): Character | null {
  return isRanged(inHand(enemy).weapon) === ranged ? appraiser.poised(enemy, 0, friend) : null;
}

const ESTIMATES: Readonly<Record<string, Estimate>> = {
  ambush(appraiser, friend, enemy) {
    if (!isRanged(inHand(friend).weapon)) return 0;
    const range = appraiser.rangeOf(enemy);
    return sumOf(range, (at) => appraiser.blow(friend, { ...enemy, at })) / range.length;
  },
  tripwire(appraiser, friend, enemy) {
    const poised = distance(friend.at, enemy.at) > 1 && assailant(appraiser, friend, enemy, false);
    return poised ? appraiser.blow(poised, friend) : 0;
  },
  riposte(appraiser, friend, enemy) {
    const poised = assailant(appraiser, friend, enemy, false);
    const blow = poised && attackOf(appraiser.field, poised, friend);
    if (!poised || !blow?.defence) return 0;
    const blows = Math.floor(enemy.profile.ap / inHand(enemy).weapon.ap);
    return Math.min(1, blows * chanceOf(blow.roll) * chanceOf(blow.defence)) * appraiser.blow(friend, poised);
  },
  dive(appraiser, friend, enemy) {
    const poised = assailant(appraiser, friend, enemy, true);
    const at = poised && diveSquare(appraiser.field, poised, friend);
    return poised && at ? appraiser.blow(poised, friend) - appraiser.blow(poised, { ...friend, at }) : 0;
  },
  'seize-the-moment': (appraiser, friend, enemy) =>
    enemy.profile.reflex < friend.profile.reflex
      ? 0
      : CARD.firstBlow * Math.min(appraiser.threat(friend, enemy), appraiser.threat(enemy, friend)),
};

function estimate(appraiser: Appraiser, card: string): number {
  const between = ESTIMATES[card];
  if (!between) return 0;
  return mostOf(appraiser.friends, (friend) => mostOf(appraiser.enemies, (enemy) => between(appraiser, friend, enemy)));
}

/** For a player who turns no cards over and thinks of no later turn: whatever might work by itself. */
export function placeAtOnce(view: MachinaView): CommandOf<'place'> {
  const appraiser = new Appraiser(view, view.side);
  return { type: 'place', cards: layable(view).filter((card) => estimate(appraiser, card) > 0) };
}

export function placeWithCare(view: MachinaView, temper: Temper): CommandOf<'place'> {
  const { forbidden, craft } = temper;
  if (forbidden.includes('place')) return { type: 'place', cards: [] };
  const appraiser = new Appraiser(view, view.side);
  const planWith = (actor: Character, placed: readonly string[]): Plan =>
    bestPlan({ field: view, actor, turn: activationOf(actor), appraiser, placed, placedPrice: EFFORT, temper });
  const plainPlan = perObject((actor: Character) => planWith(actor, []));
  const gainFor = (actor: Character, card: string): number => {
    const { value, target, ended } = plainPlan(actor);
    if (card !== 'hit-and-run') return planWith(actor, [card]).value - value;
    return target ? CARD.sidestep * sumOf(appraiser.enemies, (enemy) => appraiser.reply(enemy, ended)) : 0;
  };
  const worthLaying = (card: string, price: number): boolean =>
    view.cards.kinds[card]!.timing === 'turned'
      ? !forbidden.includes('turn-card') && appraiser.friends.some((friend) => craft * gainFor(friend, card) > price)
      : craft * estimate(appraiser, card) > price;
  return { type: 'place', cards: cardsToLay(view, heldPrice(view), worthLaying) };
}
