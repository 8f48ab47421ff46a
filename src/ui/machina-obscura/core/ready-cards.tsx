import type { JSX } from 'preact';
import { Icon } from '../../parts/icon.tsx';
import type { CardControls } from './card-controls.ts';

/** The face-down cards that could be turned over now, which are lost if the turn ends first. */
export function ReadyCards({ controls }: { controls: CardControls }): JSX.Element | null {
  const ready = controls.holdings.value.filter(({ from, barred }) => from === 'table' && !barred);
  if (ready.length === 0) return null;
  return (
    <div class="chips slim ready-cards" role="group" aria-label="Ready to turn over">
      {ready.map((holding) => (
        <button key={holding.key} onClick={() => controls.chooseCard(holding)}>
          <Icon name="card" />
          Turn over {holding.card.name}
        </button>
      ))}
    </div>
  );
}
