// The numbers beside the plots.
import type { JSX } from 'preact';
import type { Reading, Result, Trial } from '../../lab/bench.ts';
import { exactPercent, shown } from '../../lab/chart.ts';
import { wordsFor } from '../../lab/inputs.ts';
import type { Experiment } from '../../lab/link.ts';
import { inputsInUse } from '../../lab/setups.ts';
import { tally } from '../../lab/spread.ts';
import { mean } from '../../rules/dice/distribution.ts';
import { signed } from '../format.ts';
import { copyText } from '../parts/link-dialog.tsx';
import { RuleLink } from '../rulebook/rule-link.tsx';
import { useFlash } from '../saves/use-flash.ts';
import type { Steering } from './use-study.ts';

export function Headline({ reading }: { reading: Reading | string }): JSX.Element {
  if (typeof reading === 'string') {
    return (
      <p class="lab-headline refused" role="alert">
        {reading}
      </p>
    );
  }
  const { value, isChance, label } = reading.results[0]!;
  return (
    <p class="lab-headline" role="status">
      <strong>{shown(value, isChance)}</strong> <span>{label}</span>
    </p>
  );
}

function valueIn(reading: Reading | null, { id, isChance }: Result): string {
  const value = reading?.results.find((result) => result.id === id)?.value;
  return value === undefined ? 'None' : shown(value, isChance);
}

export function Results({ reading, pinned }: Record<'reading' | 'pinned', Reading | null>): JSX.Element | null {
  const rows = (reading ?? pinned)?.results.slice(pinned ? 0 : 1) ?? [];
  if (rows.length === 0) return null;
  return (
    <table class="lab-results" aria-label="Results">
      {pinned && (
        <thead>
          <tr>
            <td />
            <th scope="col">Pinned</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((result) => (
          <tr key={result.id}>
            <th scope="row">{result.label}</th>
            {pinned && <td class="pinned">{valueIn(pinned, result)}</td>}
            <td>{valueIn(reading, result)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Pin({
  experiment,
  adjust,
  refusal,
}: {
  experiment: Experiment;
  adjust: Steering['adjust'];
  refusal: string | null;
}): JSX.Element {
  const { values, pin } = experiment;
  const changes = inputsInUse(experiment).filter(([key]) => pin && pin[key] !== values[key]);
  return (
    <section class="lab-pin" aria-label="Pin">
      <div>
        <button onClick={() => adjust({ ...experiment, pin: pin ? null : values })}>
          {pin ? 'Unpin' : 'Pin this set-up to compare'}
        </button>
        {pin && (
          <>
            <button onClick={() => adjust({ ...experiment, pin: values })}>Pin this one</button>
            <button onClick={() => adjust({ ...experiment, values: pin, pin: values })}>Swap</button>
          </>
        )}
      </div>
      {refusal && <small>The pinned set-up has no roll. {refusal}</small>}
      {pin && changes.length === 0 && <small>Now change something, to see both.</small>}
      <ul>
        {changes.map(([key, input]) => (
          <li key={key}>
            {input.label}: <span class="pinned">{wordsFor(input, pin![key]!)}</span> →{' '}
            <b>{wordsFor(input, values[key]!)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Rolled({ reading, trials }: { reading: Reading; trials: readonly Trial[] }): JSX.Element {
  const successes = trials.filter(({ success }) => success).length;
  return (
    <p class="lab-rolled" role="status">
      {trials.length > 0 && (
        <>
          In {trials.length.toLocaleString('en-GB')} real rolls
          {trials[0]!.success !== null && (
            <>
              , <b>{exactPercent(successes / trials.length)}</b> succeeded, and
            </>
          )}{' '}
          the plotted mean was <b>{mean(tally(trials)).toFixed(2)}</b>. The exact one is{' '}
          {mean(reading.distribution).toFixed(2)}.
        </>
      )}
    </p>
  );
}

export function Working({ reading: { working } }: { reading: Reading }): JSX.Element | null {
  if (working.length === 0) return null;
  return (
    <section class="lab-working" aria-label="Working">
      <h2 class="heading">
        The working<small>Each name opens its rule</small>
      </h2>
      <ul>
        {working.map((line, i) => (
          <li key={i}>
            <p>
              <RuleLink id={line.rule}>{line.name}</RuleLink>
              <small>{line.reason}</small>
            </p>
            {'shown' in line ? (
              <b class="aim">{line.shown}</b>
            ) : (
              <b class={line.value < 0 ? 'bad' : 'good'}>{signed(line.value)}</b>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CommandLine({ reading: { command } }: { reading: Reading }): JSX.Element | null {
  const copied = useFlash();
  if (!command) return null;
  const line = `enfilade odds ${command.words.join(' ')}`;
  return (
    <section class="lab-command" aria-label="On the command line">
      <h2 class="heading">On the command line</h2>
      <div>
        <code>{line}</code>
        <button aria-live="polite" onClick={() => void copyText(line).then((done) => (copied.value = done))}>
          {copied.value ? 'Copied' : 'Copy'}
        </button>
      </div>
      {command.caveat && <small>{command.caveat}</small>}
    </section>
  );
}
