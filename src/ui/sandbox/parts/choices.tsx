import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../../format.ts';

export interface Offer {
  readonly label: string;
  readonly note?: string;
  /** It is gold, and has the focus. */
  readonly usual: boolean;
  readonly onPick: () => void;
}

/** A choice that the rules put in the middle of an attack. */
export function Choices(props: {
  question: string;
  offers: readonly Offer[];
  children?: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useEffect(() => element.current!.querySelector<HTMLElement>('.primary')?.focus(), [props.question]);
  return (
    <section ref={element} class="asking" aria-label="A choice">
      <h2 aria-live="polite">{props.question}</h2>
      {props.children}
      <div class="offered">
        {props.offers.map(({ label, note, usual, onPick }) => (
          <button key={label} class={classes(usual && 'primary')} onClick={onPick}>
            {label}
            {note && <small>{note}</small>}
          </button>
        ))}
      </div>
    </section>
  );
}
