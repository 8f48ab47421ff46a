import type { JSX } from 'preact';
import { isStanding } from '../../../rules/machina-obscura/core/card-play.ts';
import { phaseOf } from '../../../rules/machina-vessels/view.ts';
import { OrderStrip } from '../../hud/order-strip.tsx';
import { Bar } from '../../parts/gauges.tsx';
import { squareOf } from '../charting.ts';
import type { Controls } from '../controls.ts';
import { lookOf } from '../tokens.ts';
import { vesselOf } from '../words.ts';

/** machina/advantage. Until the cards are down, the order is only what Reflex suggests. */
export function Advantage({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const settled = view.order.length > 0;
  const vessels = settled
    ? view.order.map((id) => vesselOf(view, id))
    : [...view.figures, ...view.unseen].toSorted((a, b) => b.design.reflex - a.design.reflex);
  const middle = { x: view.chart.width / 2, y: view.chart.height / 2 };
  const places = vessels.filter(isStanding).map((vessel) => {
    const seen = 'at' in vessel;
    const at = seen ? vessel.at : vessel.lastSeen?.at;
    const done = settled && seen && !vessel.active;
    return {
      id: vessel.id,
      at: at ? squareOf(at) : middle,
      look: lookOf(view, vessel),
      description: `${vessel.design.name}, Reflex ${vessel.design.reflex}${done ? ': has acted' : seen ? '' : ': hidden'}`,
      done,
      fallen: false,
      health: <Bar kind="hp" left={vessel.vitality} total={vessel.design.hull} />,
    };
  });
  const phase = settled ? null : phaseOf(view) === 'ringing' ? 'Speed Cards' : 'Laying cards';
  return <OrderStrip controls={controls} label="Order of play" phase={phase} places={places} />;
}
