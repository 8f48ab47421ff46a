import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import type { GridControls } from './grid-controls.ts';

interface Props {
  readonly controls: GridControls;
  readonly label: string;
  readonly ready: boolean;
  /** Whether there is a choice to take back. A finger has no Esc or right click, and gets a button for it. */
  readonly chosen: boolean;
  /** The second button, if there is one. */
  readonly children: ComponentChildren;
}

/** The one gold button that commits, in the same place in every system. */
export function CommitButtons({ controls, label, ready, chosen, children }: Props): JSX.Element {
  return (
    <div class="commit">
      <button class="primary" disabled={!ready} onClick={() => void controls.commit()}>
        {label}
        {ready && <kbd>↵</kbd>}
      </button>
      {chosen && (
        <button class="unchoose" aria-label="Cancel the choice" onClick={() => controls.cancel()}>
          <Icon name="cross" />
        </button>
      )}
      {children}
    </div>
  );
}

export function EndTurnButton({ controls, enabled }: { controls: GridControls; enabled: boolean }): JSX.Element {
  return (
    <button disabled={!enabled} onClick={() => void controls.endTurn()}>
      End turn<kbd>E</kbd>
    </button>
  );
}
