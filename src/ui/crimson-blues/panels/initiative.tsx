import type { JSX } from 'preact';
import { fullChp, fullHp } from '../../../rules/crimson-blues/attributes.ts';
import { type CrimsonView, figureById, standingAllies } from '../../../rules/crimson-blues/field.ts';
import { type Figure, isStanding } from '../../../rules/crimson-blues/figure.ts';
import { OrderStrip } from '../../hud/order-strip.tsx';
import { Bar } from '../../parts/gauges.tsx';
import type { Controls } from '../controls.ts';
import { lookOf } from '../tokens.ts';
import { CONDITION_NAMES } from './force.tsx';

function lineUp(view: CrimsonView): Figure[] {
  if (!view.engagement) return standingAllies(view, view.side);
  const figures = view.engagement.order.flatMap((id) => figureById(view, id) ?? []);
  return figures.filter(({ condition, engaged }) => engaged && condition !== 'dead' && condition !== 'gone');
}

function stateOf(view: CrimsonView, figure: Figure, acting: boolean): string {
  if (figure.condition !== 'standing') return CONDITION_NAMES[figure.condition];
  if (!view.engagement) return acting ? 'leading' : 'Roving';
  if (acting) return 'acting';
  return figure.active ? 'still to act' : 'has acted';
}

function Health({ figure }: { figure: Figure }): JSX.Element {
  const { condition, creature } = figure;
  if (condition !== 'standing')
    return (
      <small class="bad">{condition === 'downed' ? `Dies in ${figure.turnsToLive}` : CONDITION_NAMES[condition]}</small>
    );
  return (
    <>
      <Bar kind="hp" left={figure.hp} total={fullHp(creature)} />
      <Bar kind="chp" left={figure.chp} total={fullChp(creature)} />
    </>
  );
}

export function Initiative({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const places = lineUp(view).map((figure) => ({
    id: figure.id,
    at: figure.at,
    look: lookOf(view, figure),
    description: `${figure.creature.name}, DET ${figure.creature.attributes.det}: ${stateOf(view, figure, figure.id === controls.actor.value?.id)}`,
    done: view.engagement !== null && !figure.active,
    fallen: !isStanding(figure),
    health: <Health figure={figure} />,
  }));
  if (!view.engagement)
    return (
      <OrderStrip
        controls={controls}
        label="The party"
        phase="Roving"
        places={places}
        onChoose={(id) => controls.lead(id)}
      />
    );
  return (
    <OrderStrip
      controls={controls}
      label="Initiative order"
      phase={view.engagement.surprise && 'Free turn'}
      places={places}
    />
  );
}
