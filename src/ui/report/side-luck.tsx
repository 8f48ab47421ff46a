import type { JSX } from 'preact';
import type { Account } from '../../battle/report/entry.ts';
import type { SideTally } from '../../battle/report/report.ts';
import { capitalised, counted } from '../format.ts';
import { damageLuckOf, luckOf, tenths } from './wording.ts';

type Measure = (side: SideTally) => readonly [actual: number, expected: number];

interface Props {
  readonly side: SideTally;
  /** Every side, so that all are drawn to one scale. */
  readonly sides: readonly SideTally[];
}

const HITS: Measure = ({ hits, expectedHits }) => [hits, expectedHits];
const DAMAGE: Measure = ({ damage, averted, expectedDamage }) => [damage + averted, expectedDamage];

function Comparison({ name, measure, side, sides }: Props & { name: string; measure: Measure }): JSX.Element {
  const [actual, expected] = measure(side);
  const share = (value: number): string => `${(95 * value) / Math.max(1, ...sides.flatMap(measure))}%`;
  return (
    <div class="luck-bar">
      <p>
        {name} <strong>{tenths(actual)}</strong> <span>against {tenths(expected)} expected</span>
      </p>
      <div aria-hidden="true">
        <i style={{ width: share(actual) }} />
        <u style={{ left: share(expected) }} />
      </div>
    </div>
  );
}

export function SideLuck({ side, sides, seat, account }: Props & { seat: number; account: Account }): JSX.Element {
  return (
    <section class={`seat-${seat}`}>
      <h3>
        <i class="base" />
        {side.name}
        <small>{counted(side.attacks, 'attack')}</small>
      </h3>
      {side.attacks === 0 ? (
        <p>No attack was rolled.</p>
      ) : (
        <>
          <Comparison name={`${capitalised(account.hit)}s`} measure={HITS} side={side} sides={sides} />
          <Comparison name="Damage" measure={DAMAGE} side={side} sides={sides} />
          {side.averted >= 0.05 && (
            <small>
              {tenths(side.damage)} dealt, and about {tenths(side.averted)} that cards stopped.
            </small>
          )}
          <p>
            {luckOf(side, account)} {damageLuckOf(side)}
          </p>
        </>
      )}
    </section>
  );
}
