import type { JSX } from 'preact';
import type { Reading } from '../../forces/armoury.ts';

/** In one line, under a name. */
export function Numbers({ readings }: { readings: readonly Reading[] }): JSX.Element {
  return (
    <small class="key-numbers">
      {readings.map(([label, value]) => (
        <span key={label}>
          {label} <b>{value}</b>{' '}
        </span>
      ))}
    </small>
  );
}

export function ReadingList({ readings }: { readings: readonly Reading[] }): JSX.Element {
  return (
    <dl class="readings">
      {readings.map(([label, value], i) => (
        <div key={i}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
