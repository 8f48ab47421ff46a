import type { JSX } from 'preact';
import { seatOf } from '../hud/seats.ts';
import type { Theatre } from './theatre.ts';

/** With more entries than this, the log has a use for the room. */
const SHORT_LOG = 5;

/** Fills the side column until the log does: the viewer's force, and the few things to know. */
export function FirstSteps({ theatre }: { theatre: Theatre }): JSX.Element | null {
  if (theatre.narrator.log.value.length > SHORT_LOG) return null;
  const view = theatre.view.value;
  const seat = seatOf(view, view.side);
  return (
    <section class={`first-steps seat-${seat}`} aria-label="First steps">
      <h2 class="heading">
        First steps<small class="name">{view.sides[seat]!.name}</small>
      </h2>
      {theatre.screen.forceOf(view, view.side)}
      <ol>
        {theatre.screen.primer(view).map(([term, meaning]) => (
          <li key={term}>
            <b>{term}</b>
            <small>{meaning}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
