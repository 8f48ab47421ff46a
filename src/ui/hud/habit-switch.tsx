import type { JSX } from 'preact';

interface Props {
  readonly name: string;
  readonly hint: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

/** Lets the game make one kind of choice without asking. */
export function HabitSwitch({ name, hint, on, onChange }: Props): JSX.Element {
  return (
    <button aria-pressed={on} title={hint} onClick={() => onChange(!on)}>
      {name}
    </button>
  );
}
