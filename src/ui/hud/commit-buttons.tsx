import type { JSX } from 'preact';
import type { GridControls } from './grid-controls.ts';

interface Props {
  readonly controls: GridControls;
  readonly label: string;
  readonly ready: boolean;
  /** Null where there is no turn to end. */
  readonly canEndTurn: boolean | null;
}

/** The one gold button that commits, and End turn. */
export function CommitButtons({ controls, label, ready, canEndTurn }: Props): JSX.Element {
  return (
    <div class="commit">
      <button class="primary" disabled={!ready} onClick={() => void controls.commit()}>
        {label}
        {ready && <kbd>↵</kbd>}
      </button>
      {canEndTurn !== null && (
        <button disabled={!canEndTurn} onClick={() => void controls.endTurn()}>
          End turn<kbd>E</kbd>
        </button>
      )}
    </div>
  );
}
