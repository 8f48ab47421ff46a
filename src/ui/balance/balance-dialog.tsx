import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { DEFAULT_LEVEL } from '../../ai/levels.ts';
import type { Setup } from '../../battle/setup.ts';
import { simulateInWorkers } from '../../battle/simulation/in-workers.ts';
import type { Series } from '../../battle/simulation/series.ts';
import type { Tally } from '../../battle/simulation/tally.ts';
import { percent } from '../format.ts';
import { roundNameOf } from '../menu/catalogue.ts';
import { PLAYER_NAMES } from '../menu/players.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Bar } from '../parts/gauges.tsx';
import './balance.css';
import { verdictOn } from './verdict.ts';
import { WinPlot } from './win-plot.tsx';

const GAMES = 200;

function seriesFor({ scenario, players, seed }: Setup): Series {
  return {
    scenario,
    players: players.map((player) => (player === 'person' ? DEFAULT_LEVEL : player)),
    games: GAMES,
    seed,
    swap: false,
  };
}

function Figures({ series, tally }: { series: Series; tally: Tally }): JSX.Element {
  const most = Math.max(1, ...tally.figures.map(({ meanDamage }) => meanDamage));
  return (
    <div class="figure-tallies">
      {series.scenario.sides.map(({ id, name }, seat) => (
        <table key={id} class={`seat-${seat}`} aria-label={name}>
          <thead>
            <tr>
              <th class="name">
                <i class="base" /> {name}
              </th>
              <th colSpan={2}>Damage a game</th>
              <th>Left standing</th>
            </tr>
          </thead>
          <tbody>
            {tally.figures
              .filter(({ side }) => side === id)
              .map((figure) => (
                <tr key={figure.id}>
                  <th scope="row" class="name">
                    {figure.name}
                  </th>
                  <td>
                    <Bar kind="hp" left={figure.meanDamage} total={most} />
                  </td>
                  <td>{figure.meanDamage.toFixed(1)}</td>
                  <td>{percent(figure.survival)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

/** Lets the computer play a scenario many times, and shows the results as they come. */
export function BalanceDialog({ setup, onClose }: { setup: Setup; onClose: () => void }): JSX.Element {
  const series = useMemo(() => seriesFor(setup), [setup]);
  const run = useMemo(() => new AbortController(), [series]);
  const tally = useSignal<Tally | null>(null);
  const running = useSignal(true);
  const failure = useSignal<string | null>(null);
  useEffect(() => {
    simulateInWorkers(series, run.signal, (sofar) => (tally.value = sofar))
      .catch((error: unknown) => (failure.value = error instanceof Error ? error.message : String(error)))
      .finally(() => (running.value = false));
    return () => run.abort();
  }, [run]);
  const close = useRef<HTMLButtonElement>(null);
  const stop = (): void => {
    run.abort();
    // A button that is disabled while it has the focus leaves the keys with nothing.
    close.current!.focus();
  };
  const totals = tally.value;
  const round = roundNameOf(series.scenario.system).toLowerCase();
  const played = totals?.games ?? 0;
  return (
    <div data-theme={MENU_THEMES[series.scenario.system]}>
      <Dialog label="Test balance" kind="wide balance" onClose={onClose}>
        <h2>
          <small>Test balance · {series.players.map((level) => PLAYER_NAMES[level].name).join(' against ')}</small>
          {series.scenario.name}
        </h2>
        <label class="progress">
          <progress max={GAMES} value={played} />
          {!running.value && played < GAMES && 'Stopped at '}
          {played} of {GAMES} games, seed {series.seed}
        </label>
        {failure.value && <p role="alert">The test stopped: {failure.value}</p>}
        <p>
          <b>
            {totals
              ? verdictOn(series.scenario.sides, totals)
              : running.value
                ? 'The first game is being played.'
                : 'No game was finished.'}
          </b>{' '}
          {totals &&
            `A game takes ${totals.meanRounds.toFixed(1)} ${round}s on average. ${percent(totals.timeouts / totals.games)} reach the ${round} limit, and ${percent(totals.draws / totals.games)} are drawn.`}
        </p>
        {totals && <WinPlot sides={series.scenario.sides} tally={totals} />}
        {totals && <Figures series={series} tally={totals} />}
        <div class="buttons">
          <button disabled={!running.value} onClick={stop}>
            Stop
          </button>
          <button ref={close} class="primary" onClick={onClose}>
            Close
          </button>
        </div>
      </Dialog>
    </div>
  );
}
