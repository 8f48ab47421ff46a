import type { JSX } from 'preact';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';

/** The switches on the chart. */
export function Instruments({ controls }: { controls: Controls }): JSX.Element {
  const { danger, ranges } = controls.lenses.value;
  return (
    <>
      <button
        title="Measure anything (M)"
        aria-pressed={controls.ruler.inHand.value}
        onClick={() => controls.ruler.toggle()}
      >
        <Icon name="ruler" />
        Ruler
      </button>
      <button
        title="Where each enemy could end, from its last speed (X)"
        aria-pressed={danger}
        onClick={() => controls.toggle('danger')}
      >
        <Icon name="danger" />
        Enemy
      </button>
      <button title="Every vessel’s arcs of fire (R)" aria-pressed={ranges} onClick={() => controls.toggle('ranges')}>
        <Icon name="range" />
        Arcs
      </button>
    </>
  );
}
