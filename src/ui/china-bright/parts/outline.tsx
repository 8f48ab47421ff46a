import type { JSX } from 'preact';
import { type Part, PARTS } from '../../../rules/china-bright/body.ts';
import { capitalised, classes } from '../../format.ts';

const SHAPES: Readonly<Record<Part, string>> = {
  head: 'M30 2a8 9 0 1 0 .01 0z',
  neck: 'M26 21h8v4h-8z',
  chest: 'M19 26h22l-1 17H20z',
  gut: 'M20 44h20l1 13H19z',
  arm: 'M18 27l-8 3l-4 23h7l5 -15zM42 27l8 3l4 23h-7l-5 -15z',
  hand: 'M5.5 54h7.5l-1 9h-7zM54.5 54h-7.5l1 9h7z',
  leg: 'M19 58h10l-1 33h-8zM41 58h-10l1 33h8z',
  foot: 'M20 92h8v7H14zM40 92h-8v7h14z',
};

/** A body, with these parts marked. */
export function Outline({ marked }: { marked: readonly Part[] }): JSX.Element {
  return (
    <svg
      class="outline"
      viewBox="0 0 60 100"
      role="img"
      aria-label={marked.length > 0 ? `Marked: ${marked.join(', ')}` : 'No injuries'}
    >
      {PARTS.map((part) => (
        <path key={part} d={SHAPES[part]} class={classes(marked.includes(part) && 'marked')} />
      ))}
    </svg>
  );
}

interface PickerProps {
  readonly part: Part | null;
  readonly open: readonly Part[];
  readonly noteOn: (part: Part) => string;
  readonly onPick: (part: Part) => void;
}

export function PartPicker({ part: chosen, open, noteOn, onPick }: PickerProps): JSX.Element {
  return (
    <div class="part-picker" role="group" aria-label="Body part">
      <Outline marked={chosen ? [chosen] : []} />
      {PARTS.map((part) => (
        <button key={part} aria-pressed={part === chosen} disabled={!open.includes(part)} onClick={() => onPick(part)}>
          {capitalised(part)}
          <small>{noteOn(part)}</small>
        </button>
      ))}
    </div>
  );
}
