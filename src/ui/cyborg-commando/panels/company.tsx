import type { JSX } from 'preact';
import { isStanding } from '../../../rules/cyborg-commando/field.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { OrderStrip } from '../../hud/order-strip.tsx';
import { Bar } from '../../parts/gauges.tsx';
import type { Controls } from '../controls.ts';
import { lookOf } from '../tokens.ts';

/** Everyone on the field. A click is a click on the figure. */
export function Company({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const places = view.figures.filter(isStanding).map((fighter) => ({
    id: fighter.id,
    at: fighter.at,
    look: lookOf(view, fighter),
    description: `${fighter.profile.name}, ${fighter.ip} IP`,
    done: false,
    fallen: false,
    health: <Bar kind="hp" left={fighter.ip} total={fighter.profile.ip} />,
  }));
  const step = view.step === 'announce' ? 'Announcing' : view.step === 'revise' ? 'Revising' : `Phase ${view.phase}`;
  return (
    <OrderStrip
      controls={controls}
      label="Figures"
      phase={step}
      places={places}
      onChoose={(id) => controls.pick(figureById(view, id)!.at)}
    />
  );
}
