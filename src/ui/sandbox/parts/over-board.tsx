// What lies over the board in the sandbox and in the editor alike.
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../parts/icon.tsx';
import './over-board.css';

const NOTICE_MS = 5000;

/** What the next click will do, and where. `spoken` adds what only the board shows, and the children are buttons. */
export function Situation(props: {
  words: ComponentChildren;
  spoken: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class="situation">
      <span role="status">
        {props.words}
        <span class="read-out"> {props.spoken}</span>
      </span>
      {props.children}
    </p>
  );
}

/** Why something was refused, for a few seconds. */
export function Notice({ notice }: { notice: Signal<{ readonly message: string } | null> }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(() => (notice.value = null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice.value]);
  return (
    <p class="notice" role="alert">
      {notice.value?.message}
    </p>
  );
}

interface RewindingProps {
  /** Null while there is no such step. */
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
  readonly children?: ComponentChildren;
}

export function Rewinding({ undo, redo, children }: RewindingProps): JSX.Element {
  return (
    <div class="rewinding">
      <button aria-label="Undo" title="Undo (Z)" disabled={!undo} onClick={() => undo?.()}>
        <Icon name="undo" />
      </button>
      <button aria-label="Redo" title="Redo (Y)" disabled={!redo} onClick={() => redo?.()}>
        <Icon name="redo" />
      </button>
      {children}
    </div>
  );
}
