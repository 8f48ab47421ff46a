import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon, type IconName } from '../parts/icon.tsx';
import type { ReplayPlayer, Viewpoint } from './replay-player.ts';

interface Props {
  readonly player: ReplayPlayer;
  readonly viewpoints: readonly Viewpoint[];
  readonly onPlayOn: () => void;
}

function Key({
  name,
  hotkey,
  icon,
  onClick,
}: {
  name: string;
  hotkey: string;
  icon: IconName;
  onClick: () => void;
}): JSX.Element {
  return (
    <button aria-label={name} title={`${name} (${hotkey})`} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** Scrubs, steps and plays, from one viewpoint or another. */
export function Transport({ player, viewpoints, onPlayOn }: Props): JSX.Element {
  const [position, spans, view] = [player.position.value, player.spans.value, player.view.value];
  const rounds = useMemo(() => player.roundStarts, [spans]);
  const playing = player.playing.value;
  const moment = `${position} of ${spans.length}, ${player.screen.roundName.toLowerCase()} ${view.round}`;
  return (
    <div class="transport" role="group" aria-label="Replay">
      <Key name="Step back" hotkey="←" icon="back" onClick={() => player.seek(position - 1)} />
      <Key
        name={playing ? 'Pause' : 'Play'}
        hotkey="Space"
        icon={playing ? 'pause' : 'play'}
        onClick={() => player.togglePlaying()}
      />
      <Key name="Step on" hotkey="→" icon="step" onClick={() => player.step()} />
      <div class="scrubber">
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={moment}
          min={0}
          max={spans.length}
          value={position}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {rounds.map((start, i) => (
            <i key={start} style={{ left: `${(100 * start) / spans.length}%` }}>
              {rounds.length < 16 && i + 2}
            </i>
          ))}
        </span>
        <p class="board-reader" aria-live="polite">
          {!playing && `Moment ${moment}.`}
        </p>
      </div>
      <select
        aria-label="Whose view"
        title={viewpoints.includes(null) ? 'Whose view' : 'Everything can be shown once the battle is over'}
        value={viewpoints.indexOf(player.viewpoint.value)}
        onChange={(event) => player.lookFrom(viewpoints[Number(event.currentTarget.value)] ?? null)}
      >
        {viewpoints.map((side, i) => (
          <option key={i} value={i}>
            {side === null ? 'Everything shown' : `As ${player.nameOf(side)} saw it`}
          </option>
        ))}
      </select>
      <button
        disabled={view.outcome !== null}
        title="Starts a practice battle at this moment, with new dice"
        onClick={onPlayOn}
      >
        Play on from here
      </button>
    </div>
  );
}
