import type { JSX } from 'preact';
import type { Interval, Tally } from '../../battle/simulation/tally.ts';
import { percent } from '../format.ts';
import { evenShares } from './verdict.ts';

const TICKS = [0, 0.25, 0.5, 0.75, 1];

function stretch([from, to]: Interval): Record<string, string> {
  return { left: `${100 * from}%`, width: `${100 * (to - from)}%` };
}

/** Each side's share of the wins with its 95% interval, over the band that counts as even. */
export function WinPlot({
  sides,
  tally,
}: {
  sides: readonly { id: string; name: string }[];
  tally: Tally;
}): JSX.Element {
  return (
    <div class="win-plot">
      {sides.map(({ id, name }, seat) => {
        const [share, interval] = [tally.sideWins[seat]! / tally.games, tally.sideWinIntervals[seat]!];
        return (
          <p key={id} class={`seat-${seat}`}>
            <b class="name">{name}</b>
            <span class="scale" aria-hidden="true">
              <i class="even" style={stretch(evenShares(sides.length))} />
              <i class="interval" style={stretch(interval)} />
              <i class="base" style={{ left: `${100 * share}%` }} />
            </span>
            <span>
              <strong>{percent(share)}</strong> <small>{interval.map(percent).join(' to ')}</small>
            </span>
          </p>
        );
      })}
      <p aria-hidden="true">
        <small>Games won</small>
        <span class="ticks">
          {TICKS.map((tick) => (
            <small key={tick} style={{ left: `${100 * tick}%` }}>
              {percent(tick)}
            </small>
          ))}
        </span>
      </p>
      <small>The bar is the 95% interval, and the shaded band counts as even.</small>
    </div>
  );
}
