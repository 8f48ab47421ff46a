import type { JSX } from 'preact';
import { figureById, isStanding } from '../../../rules/machina-obscura/field.ts';
import { OrderStrip } from '../../hud/order-strip.tsx';
import { Bar } from '../../parts/gauges.tsx';
import type { Controls } from '../controls.ts';
import { lookOf } from '../tokens.ts';

/** machina/advantage. Until the cards are down, the order is only what Reflex suggests. */
export function Advantage({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const settled = view.order.length > 0;
  const figures = settled
    ? view.order.map((id) => figureById(view, id)!)
    : view.figures.toSorted((a, b) => b.profile.reflex - a.profile.reflex);
  const places = figures.filter(isStanding).map((character) => ({
    id: character.id,
    at: character.at,
    look: lookOf(view, character),
    description: `${character.profile.name}, Reflex ${character.profile.reflex}${settled && !character.active ? ': has acted' : ''}`,
    done: settled && !character.active,
    fallen: false,
    health: <Bar kind="hp" left={character.vitality} total={character.profile.vitality} />,
  }));
  return (
    <OrderStrip controls={controls} label="Order of play" phase={settled ? null : 'Laying cards'} places={places} />
  );
}
