import type { JSX } from 'preact';
import { mean } from '../../../rules/dice/distribution.ts';
import type { MachinaForecast } from '../../../rules/machina-obscura/core/forecast.ts';
import { Casualties, Headline, ModifierWords } from '../../hud/odds-parts.tsx';
import { Histogram } from '../../parts/histogram.tsx';
import { RuleLink } from '../../rulebook/rule-link.tsx';
import { type CardView, nameOf } from './card-view.ts';
import { Chain } from './chain.tsx';

interface Props {
  readonly view: CardView;
  readonly forecast: MachinaForecast;
  /** For vessels: what armour is worth here. */
  readonly plating?: string | undefined;
}

export function Forecast({ view, forecast, plating }: Props): JSX.Element {
  const { attack, victims, healing, chance, modifiers } = forecast;
  if (attack)
    return (
      <Chain
        attack={attack}
        target={view.figures.find(({ id }) => id === attack.target)!}
        victim={victims[0]!}
        plating={plating}
      />
    );
  if (modifiers.length > 0)
    return (
      <Headline chance={chance} needs={null}>
        to escape on another roll
        <small>
          <ModifierWords modifiers={modifiers} based />
        </small>
      </Headline>
    );
  if (healing) {
    return (
      <>
        <p class="note">Heals {mean(healing).toFixed(1)} on average:</p>
        <Histogram distribution={healing} lethal={Infinity} />
      </>
    );
  }
  const rows = victims.map((victim) => ({
    ...victim,
    name: nameOf(view, victim.figure),
    falls: victim.out,
    hint: plating ?? 'After its armour',
  }));
  return <Casualties title={<RuleLink id="machina/damage">No roll to hit</RuleLink>} fallen="Out" rows={rows} />;
}
