import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Reading, Trial } from '../../lab/bench.ts';
import type { Chart } from '../../lab/chart.ts';
import { type Values, wordsFor } from '../../lab/inputs.ts';
import { placeOf } from '../../lab/labs.ts';
import type { Experiment } from '../../lab/link.ts';
import { inputsInUse, readingOf } from '../../lab/setups.ts';
import { rolling, ROLLS_AT_A_TIME, spreadChart } from '../../lab/spread.ts';
import { axisOf } from '../../lab/sweep.ts';
import { classes } from '../format.ts';
import { inSlices } from '../pages/in-slices.ts';
import { Figure } from '../plots/figure.tsx';
import { CommandLine, Headline, Pin, Results, Rolled, Working } from './findings.tsx';
import { SetupForm } from './setup-form.tsx';
import { SweepFigure } from './sweep-figure.tsx';
import type { Steering } from './use-study.ts';

const NO_TRIALS: readonly Trial[] = [];

/** The real rolls of this reading so far, and a way to ask for more. */
function useTrials(reading: Reading | null): [readonly Trial[], () => void] {
  const [made, setMade] = useState({ reading, trials: NO_TRIALS, wanted: 0 });
  const { trials, wanted } = made.reading === reading ? made : { trials: NO_TRIALS, wanted: 0 };
  useEffect(() => {
    if (!reading || trials.length >= wanted) return undefined;
    return inSlices(rolling(reading, `${Math.random()}`), (more) =>
      setMade((now) => ({ ...now, trials: [...trials, ...more] })),
    );
  }, [reading, trials, trials.length < wanted]);
  return [trials, () => setMade({ reading, trials, wanted: wanted + ROLLS_AT_A_TIME })];
}

function describe({ bench, values, pin }: Experiment): string[] {
  const listed = (of: Values, keeps: (key: string) => boolean): string =>
    inputsInUse({ bench, values: of })
      .flatMap(([key, input]) => (keeps(key) ? `${input.label}: ${wordsFor(input, of[key]!)}` : []))
      .join(' · ');
  const telling = (key: string): boolean => !bench.inputs[key]!.rare || values[key] !== bench.inputs[key]!.initial;
  const pinned = pin && listed(pin, (key) => pin[key] !== values[key]);
  return [`${placeOf(bench).lab.name}: ${bench.name}`, listed(values, telling), pinned ? `Pinned, with ${pinned}` : ''];
}

/** While the set-up itself has no roll, the pin still shows what it is being compared with. */
function pinAlone(pinned: Reading, atLeast: boolean, whole: boolean): Chart {
  const chart = spreadChart({ reading: pinned, pinned: null, trials: NO_TRIALS, atLeast }, whole);
  return {
    ...chart,
    series: chart.series.map((series) => ({ ...series, name: 'Pinned', look: 'outline' })),
    mark: undefined,
    columns: chart.columns.map((column) => ({ ...column, marked: false })),
    note: 'Only the pinned set-up has a roll.',
  };
}

export function Workbench({
  experiment,
  steering: { adjust, go },
}: {
  experiment: Experiment;
  steering: Steering;
}): JSX.Element {
  const { bench, values, pin, atLeast } = experiment;
  const read = useMemo(() => readingOf(experiment), [JSON.stringify(values)]);
  const pinRead = useMemo(() => pin && readingOf({ bench, values: pin }), [JSON.stringify(pin)]);
  const reading = typeof read === 'string' ? null : read;
  const pinned = typeof pinRead === 'string' ? null : pinRead;
  const [trials, roll] = useTrials(reading);
  const chartOf = (whole: boolean): Chart | null =>
    reading ? spreadChart({ reading, pinned, trials, atLeast }, whole) : pinned && pinAlone(pinned, atLeast, whole);
  const chart = useMemo(() => chartOf(false) ?? (read as string), [read, pinned, trials, atLeast]);
  const axis = axisOf(experiment);
  const about = (): string[] => describe(experiment);
  return (
    <div class={classes('lab-bench', !axis && 'one-plot')}>
      <div class="lab-live">
        <Headline reading={read} />
        <div class="lab-spread">
          <Figure name="Distribution" chart={chart} about={about} whole={() => chartOf(true)!}>
            <h2 class="heading">Exact distribution</h2>
            <button aria-pressed={atLeast} onClick={() => go({ ...experiment, atLeast: !atLeast })}>
              That or more
            </button>
            <button class="primary" disabled={!reading} onClick={roll}>
              {trials.length > 0 ? 'Roll 1,000 more' : 'Roll it 1,000 times'}
            </button>
          </Figure>
        </div>
        <SetupForm setup={experiment} onChange={(next) => adjust({ ...experiment, values: next })} />
      </div>
      <div class="lab-findings">
        <Results reading={reading} pinned={pinned} />
        {reading && <Rolled reading={reading} trials={trials} />}
        <Pin experiment={experiment} adjust={adjust} refusal={typeof pinRead === 'string' ? pinRead : null} />
        {reading && <Working reading={reading} />}
        {reading && <CommandLine reading={reading} />}
      </div>
      {axis && (
        <div class="lab-sweep">
          <SweepFigure experiment={experiment} axis={axis} go={go} about={about} />
        </div>
      )}
    </div>
  );
}
