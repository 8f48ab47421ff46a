// Choosing a side, and a figure of a system's roster.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Recruit } from '../../../sandbox/offered.ts';
import { Portrait } from '../../parts/painting.tsx';
import './roster.css';

interface SideProps {
  /** By seat. */
  readonly names: readonly string[];
  readonly seat: number;
  readonly onPick: (seat: number) => void;
}

export function SideSwitch({ names, seat, onPick }: SideProps): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend class="heading">
        Side<small>{names[seat]}</small>
      </legend>
      <div class="segments side-switch">
        {names.map((name, i) => (
          <label key={i} class={`seat-${i}`} title={name}>
            <input type="radio" name={group} aria-label={name} checked={i === seat} onChange={() => onPick(i)} />
            <i class="base" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface Props {
  readonly roster: readonly Recruit[];
  readonly seat: number;
  readonly bodyOf: (kind: string) => string;
  readonly picked: string | null;
  readonly onPick: (kind: string) => void;
}

export function RosterPicker({ roster, seat, bodyOf, picked, onPick }: Props): JSX.Element {
  return (
    <div class="recruits" role="group" aria-label="Roster">
      {roster.map(({ id, name, look }) => (
        <button key={id} aria-pressed={id === picked} onClick={() => onPick(id)}>
          <Portrait look={{ body: bodyOf(look), weapon: null, seat, name }} />
          {name}
        </button>
      ))}
    </div>
  );
}
