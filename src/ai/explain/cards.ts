// What Machina Obscura and its vessels have in common.
import { forecast } from '../../rules/engine.ts';
import { type Attack, attackOdds, landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { textOf } from '../../rules/machina-obscura/core/card.ts';
import type { CardField, Fighter } from '../../rules/machina-obscura/core/card-play.ts';
import { type Choice, isChoice } from '../../rules/machina-obscura/core/choices.ts';
import type { MachinaForecast } from '../../rules/machina-obscura/core/forecast.ts';
import type { View } from '../../rules/match/table.ts';
import type { Act, Named, Reason } from './explainer.ts';
import { plainly, type Strike } from './reasons.ts';
import { listed, percent } from './words.ts';

type CardView = View & CardField<unknown>;
type CardCommand = Choice | { type: 'turn-card' | 'play-card'; card: string } | { type: 'buy-card' | 'end-turn' };

export function oddsOf({ view, command }: Act): MachinaForecast | null {
  return forecast(view, command) as MachinaForecast | null;
}

/** Its chance is that of a hit that is neither parried nor dodged. */
export function strikeOf(attack: Attack, target: Fighter): Strike {
  return { target, chance: landingChance(attack), fells: attackOdds(attack, target.vitality).out, pastDefence: true };
}

/** The cards that the figure has already shown to help its next attack. */
export function boostsOf(
  { turn }: { turn: { figure: string; boosts: readonly string[] } | null },
  { id }: Named,
): readonly string[] {
  return turn?.figure === id ? turn.boosts : [];
}

/** What is drawn, or shown by another side, may change the plan. */
export function runsOn(act: Act<CardView>, next: Act<CardView>): boolean {
  const [before, after] = [act.view.cards, next.view.cards];
  const ends = isChoice(act.command) || isChoice(next.command) || ['end-turn', 'ring'].includes(act.command.type);
  return !ends && !oddsOf(act) && before.deck.length === after.deck.length;
}

export function cardDeed({ cards }: CardView, command: CardCommand): string {
  const nameOf = (card: string): string => cards.kinds[card]!.name;
  switch (command.type) {
    case 'place':
      return command.cards.length > 0 ? `lays ${listed(command.cards.map(nameOf))} face down` : 'lays no card';
    case 'answer':
      return `answers with ${nameOf(command.card)}`;
    case 'turn-card':
      return `turns over ${nameOf(command.card)}`;
    case 'play-card':
      return `plays ${nameOf(command.card)}`;
    default:
      return { pass: 'passes', 'buy-card': 'buys a card', 'end-turn': 'ends the turn' }[command.type];
  }
}

/** An answer is shown together with the roll that it answers, so a remark on it would tell how that roll went. */
export function passesWithoutRemark({ command }: Act): boolean {
  return command.type === 'end-turn' || isChoice(command);
}

function chanceIn(odds: MachinaForecast): number {
  return odds.attack ? landingChance(odds.attack) : odds.chance;
}

/** What the cards that it lays or plays are for. */
export function aside({ view, command }: Act<CardView>): string | null {
  const ids = [command.cards ?? command.card ?? []].flat() as string[];
  const texts = [...new Set(ids)].map((id) => view.cards.kinds[id]!).map((card) => `${card.name}: ${textOf(card)}`);
  const odds = command.type === 'answer' && oddsOf({ view, command });
  if (odds && chanceIn(odds) > 0 && chanceIn(odds) < 1) texts.push(`It has a chance of ${percent(chanceIn(odds))}.`);
  return texts.join(' ').replace(/\.$/, '') || null;
}

/** For a deed that needs no aiming: what it is expected to do, if the rules forecast that. */
export function effectOf(deed: string, act: Act<CardView>): Reason | null {
  const odds = oddsOf(act);
  if (!odds) return null;
  const victims = act.view.figures.filter(({ id }) =>
    odds.victims.some((hurt) => hurt.figure === id && !hurt.friendly),
  );
  if (victims.length > 0 && !odds.attack) {
    const harm = `${odds.expectedDamage.toFixed(1)} damage expected to ${listed(victims.map(({ name }) => name))}`;
    return plainly(`${deed}: ${harm}`, deed, ...victims);
  }
  const chance = chanceIn(odds);
  return plainly(chance < 1 ? `${deed}: ${percent(chance)}` : deed, deed, ...victims);
}
