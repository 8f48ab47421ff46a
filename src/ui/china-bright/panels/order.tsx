import type { JSX } from 'preact';
import { awarenessOf, declaringOrder } from '../../../rules/china-bright/awareness.ts';
import { isIn, isStanding, type Step } from '../../../rules/china-bright/field.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { OrderStrip } from '../../hud/order-strip.tsx';
import type { Controls } from '../controls.ts';
import { lookOf } from '../tokens.ts';

const STEP_NAMES: Readonly<Record<Step, string>> = {
  recover: 'Recovery',
  flex: 'Awareness',
  declare: 'Declaring',
  roll: 'Rolling',
  settle: 'Rolling',
  act: 'Ladder',
  walk: 'Moving',
  hazards: 'Round’s end',
  trauma: 'Round’s end',
};

/** china/declare: slowest first. While Awareness is being flexed, the order that would follow. */
export function Order({ controls }: { controls: Controls }): JSX.Element {
  const view = controls.flexed.value;
  const characters = view.order.length > 0 ? view.order.map((id) => figureById(view, id)!) : declaringOrder(view);
  const places = characters.filter(isIn).map((character) => {
    const awareness = landName(awarenessOf(view, character));
    return {
      id: character.id,
      at: character.at,
      look: lookOf(view, character),
      description: `${character.profile.name}, Awareness ${awareness}`,
      done: view.step === 'declare' && !view.queue.includes(character.id),
      fallen: !isStanding(character),
      health: <small>{awareness}</small>,
    };
  });
  return (
    <OrderStrip
      controls={controls}
      label="Order of declaring, slowest first"
      phase={STEP_NAMES[view.step]}
      places={places}
    />
  );
}
