import type { JSX } from 'preact';
import type { Square } from '../../rules/board/square.ts';
import { percent } from '../format.ts';

export interface Candidate {
  readonly target: { readonly id: string; readonly name: string; readonly at: Square };
  /** Null if it is out of reach. */
  readonly chance: number | null;
}

interface Props {
  readonly candidates: readonly Candidate[];
  readonly chosen?: string;
  readonly onPick: (square: Square) => void;
}

/** The enemies side by side with their odds, since they may be off the screen. Keys have T for this. */
export function TargetPicker({ candidates, chosen, onPick }: Props): JSX.Element {
  return (
    <div class="chips target-picker" role="group" aria-label="Targets">
      {candidates.map(({ target: { id, name, at }, chance }) => (
        <button
          key={id}
          tabIndex={-1}
          aria-label={`Aim at ${name}, ${chance === null ? 'out of reach' : percent(chance)}`}
          aria-pressed={chosen === undefined ? undefined : id === chosen}
          onClick={() => onPick(at)}
        >
          <span class="who">{name}</span>
          {chance === null ? <small>no shot</small> : <b class="aim">{percent(chance)}</b>}
        </button>
      ))}
    </div>
  );
}
