import type { JSX } from 'preact';
import type { PoolDie } from '../../../rules/china-bright/field.ts';
import { landName, landsIn } from '../../../rules/china-bright/land.ts';
import { classes } from '../../format.ts';

/** Between one land and the next, in widths of a die. */
const GAP = 0.45;
const MARKS = { plain: '', target: 'T', master: 'M', wrangled: 'W' } as const;
const NAMES = { plain: 'Die', target: 'Target Die', master: 'Master Die', wrangled: 'Wrangled die' } as const;

interface Props {
  readonly dice: readonly PoolDie[];
  /** The places of dice that are about to be rolled again. They join no land. */
  readonly again?: readonly number[];
  /** Whether the dice have just been thrown, and so tumble in before they slide together. */
  readonly thrown?: boolean;
  readonly chosen?: number;
  readonly clickable?: (die: PoolDie) => boolean;
  readonly onClick?: (place: number) => void;
}

/** A pool, with its matching dice side by side, the highest land first. */
export function Tray({ dice, again = [], thrown = false, chosen, clickable, onClick }: Props): JSX.Element {
  const counted = (place: number): boolean => dice[place]!.face > 0 && !again.includes(place);
  const places = [...dice.keys()];
  const lands = landsIn(places.filter(counted).map((place) => dice[place]!.face));
  const groups = lands.map(({ height }) => places.filter((place) => counted(place) && dice[place]!.face === height));
  const rows = [...groups, places.filter((place) => !groups.flat().includes(place))];
  const starts = rows.map((_, i) => rows.slice(0, i).flat().length + GAP * i);
  const slotOf = (place: number): number => {
    const row = rows.findIndex((members) => members.includes(place));
    return starts[row]! + rows[row]!.indexOf(place);
  };
  return (
    <div class={classes('tray', thrown && 'thrown')} style={{ '--slots': dice.length + GAP * lands.length }}>
      {lands.map((land, i) => (
        <b key={land.height} class="land" style={{ '--slot': starts[i], '--width': land.width }}>
          {landName(land)}
        </b>
      ))}
      {dice.map((die, place) => {
        const style = { '--slot': slotOf(place), '--thrown-to': place + (GAP * lands.length) / 2 };
        const look = classes(
          'd10',
          die.kind,
          groups.flat().includes(place) && 'matched',
          again.includes(place) && 'again',
        );
        const label = `${NAMES[die.kind]}: ${die.face || 'not set'}`;
        const face = (
          <>
            {die.face || '?'}
            <i>{again.includes(place) ? '↻' : MARKS[die.kind]}</i>
          </>
        );
        return clickable?.(die) ? (
          <button
            key={place}
            class={look}
            style={style}
            aria-label={label}
            aria-pressed={again.includes(place) || place === chosen}
            onClick={() => onClick!(place)}
          >
            {face}
          </button>
        ) : (
          <span key={place} class={look} style={style} role="img" aria-label={label}>
            {face}
          </span>
        );
      })}
    </div>
  );
}

/** The ten faces, for setting a die or naming a box. */
export function FacePicker({
  label,
  face,
  onPick,
}: {
  label: string;
  face: number;
  onPick: (face: number) => void;
}): JSX.Element {
  return (
    <div class="face-picker" role="group" aria-label={label}>
      {Array.from({ length: 10 }, (_, i) => (
        <button key={i} aria-pressed={face === i + 1} onClick={() => onPick(i + 1)}>
          {i + 1}
        </button>
      ))}
    </div>
  );
}
