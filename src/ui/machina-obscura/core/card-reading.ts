// Cards and forecasts in words: the same on foot and in vessels.
import { landingChance } from '../../../rules/machina-obscura/core/attack.ts';
import type { MachinaForecast } from '../../../rules/machina-obscura/core/forecast.ts';
import { mean } from '../../../rules/dice/distribution.ts';
import { listed, sentences, spokenModifiers, spokenPhrase, spokenStakes, type Words } from '../../access/spoken.ts';
import { percent } from '../../format.ts';
import type { CardControls } from './card-controls.ts';
import { type CardView, fighterOf } from './card-view.ts';
import { effectOf, situationOf } from './situation.ts';

/** The cards that could be used now, each with its key. A veiled view holds none. */
export function usableCards({ holdings, desk }: CardControls): Words {
  if (desk.veiled.value) return 'Your cards are hidden, and H shows them';
  const usable = holdings.value.filter(({ barred }) => !barred);
  return usable.length > 0 && `Cards: ${listed(...usable.map(({ key, card }) => `${key} ${card.name}`))}`;
}

/** Null in any other phase. */
export function askedOfCards(controls: CardControls): string | null {
  const phase = controls.phase.value;
  if (phase !== 'placing' && phase !== 'answering') return null;
  const cards = usableCards(controls) || 'No card of yours fits';
  if (phase === 'placing') return sentences('Lay cards face down for this turn', cards);
  const [what, stakes] = situationOf(controls);
  return sentences(spokenPhrase(what), stakes, 'Answer with a card?', cards);
}

export function chosenCards({ view, chosenCard, laying }: CardControls): Words[] {
  const chosen = chosenCard.value ? [chosenCard.value] : laying.value;
  // The one marked last is the one that has not been heard yet.
  return chosen
    .toReversed()
    .map(({ card }, i) => (i === 0 ? `${card.name}: ${effectOf(view, card)}` : `With ${card.name}`));
}

/** For an attack, the chance of a hit that is neither parried nor dodged. */
export function chanceIn(forecast: MachinaForecast | null): number | undefined {
  return forecast?.attack ? landingChance(forecast.attack) : undefined;
}

export function stakesIn(view: CardView, { victims, attack }: MachinaForecast): string {
  return spokenStakes(
    victims.map(({ figure, friendly, mean: average, out }) => ({
      name: fighterOf(view, figure).name,
      friendly,
      mean: average,
      falls: out,
    })),
    !attack,
  );
}

export function spokenForecast(view: CardView, forecast: MachinaForecast): string {
  const { modifiers, chance, healing } = forecast;
  return sentences(
    modifiers.length > 0 && `${percent(chance)} for the roll: ${spokenModifiers(modifiers, true)}`,
    stakesIn(view, forecast),
    healing && `Heals ${mean(healing).toFixed(1)} on average`,
  );
}
