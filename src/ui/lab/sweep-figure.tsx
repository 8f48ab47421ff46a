import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Experiment } from '../../lab/link.ts';
import { axesOf, resultsIn, sweepChart, sweeping } from '../../lab/sweep.ts';
import { Figure } from '../plots/figure.tsx';
import { Select } from './fields.tsx';
import { useSliced } from './use-sliced.ts';
import type { Steering } from './use-study.ts';

interface Props {
  readonly experiment: Experiment;
  readonly axis: string;
  readonly go: Steering['go'];
  readonly about: () => string[];
}

export function SweepFigure({ experiment, axis, go, about }: Props): JSX.Element {
  const { bench, values, pin, show } = experiment;
  const input = bench.inputs[axis]!;
  // Dragging the plotted input along its slider only moves the marker.
  const onSlider = input.kind === 'number' && Number(values[axis]) >= input.min && Number(values[axis]) <= input.usual;
  const subject = JSON.stringify([axis, { ...values, ...(onSlider && { [axis]: 0 }) }, pin]);
  const [sweep, busy] = useSliced(subject, () => sweeping(experiment, axis));
  const results = useMemo(() => (sweep ? resultsIn(sweep) : []), [sweep]);
  const result = results.find(({ id }) => id === show) ?? results[0];
  const chart = useMemo(
    () => sweep && result && sweepChart(sweep, result, values),
    [sweep, result, sweep && values[sweep.key]],
  );
  const axes = axesOf(experiment);
  const options = axes.map(([key, { label, group }]) => [key, bench.rosters ? `${group}: ${label}` : label] as const);
  return (
    <Figure
      name="Against an input"
      chart={chart ?? (busy ? 'Working it out…' : 'There is no roll to plot.')}
      about={about}
      busy={busy}
    >
      <Select
        class="inline"
        label="Plot"
        value={result?.id ?? ''}
        options={results.map(({ id, label }) => [id, label])}
        onChange={(id) => go({ ...experiment, show: id })}
      />
      <Select
        class="inline"
        label="against"
        value={axis}
        options={options}
        onChange={(by) => go({ ...experiment, by })}
      />
    </Figure>
  );
}
