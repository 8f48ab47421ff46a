import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './dialog.tsx';

interface Props {
  readonly error: unknown;
  readonly action: string;
  readonly onClose: () => void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function FailureDialog({ error, action, onClose, children }: Props): JSX.Element {
  return (
    <Dialog label="Something went wrong" onClose={onClose}>
      <h2>Something went wrong</h2>
      <p role="alert">{error instanceof Error ? error.message : String(error)}</p>
      <div class="buttons">
        {children}
        <button class="primary" onClick={onClose}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
