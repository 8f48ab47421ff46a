import type { JSX } from 'preact';
import { BattleOver } from '../../hud/battle-over.tsx';
import { seatOf } from '../../hud/seats.ts';
import type { CardControls } from './card-controls.ts';

/** In place of the acting figure, while there is none. `otherwise` is said unless the viewer is laying cards. */
export function Interlude({ controls, otherwise }: { controls: CardControls; otherwise: string }): JSX.Element {
  const { view } = controls;
  if (view.outcome) return <BattleOver />;
  const laying = controls.phase.value === 'placing';
  return (
    <div class={`actor seat-${seatOf(view, view.toAct!)}`}>
      <div>
        <h2 class="name">{laying ? 'Lay cards face down' : otherwise}</h2>
        {laying && <small>Choose any that you want ready this turn. Used or not, they are gone at its end.</small>}
      </div>
    </div>
  );
}
