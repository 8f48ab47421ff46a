import type { JSX } from 'preact';
import type { DieTally } from '../../battle/report/faces.ts';
import { counted } from '../format.ts';
import { evennessOf, tenths } from './wording.ts';

export function FaceChart({ die, tests }: { die: DieTally; tests: number }): JSX.Element {
  const { faces, rolls, counts } = die;
  const even = rolls / faces;
  const height = (count: number): string => `${(100 * count) / Math.max(...counts)}%`;
  const spoken = counts.map((count, i) => `${i + 1} came up ${counted(count, 'time')}`).join(', ');
  return (
    <figure class="face-chart" style={{ '--faces': faces }}>
      <figcaption>
        <strong>d{faces}</strong> {counted(rolls, 'roll')}
        <small>{evennessOf(die, tests)}</small>
      </figcaption>
      <div role="img" aria-label={`${spoken}. An even share is ${tenths(even)}.`}>
        {counts.map((count, i) => (
          <p key={i}>
            <i style={{ height: height(count) }}>{count > 0 && <b>{count}</b>}</i>
            <span>{i + 1}</span>
          </p>
        ))}
        <u style={{ bottom: height(even) }} />
      </div>
    </figure>
  );
}
