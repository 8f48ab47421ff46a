import type { JSX } from 'preact';
import type { Account } from '../../battle/report/entry.ts';
import type { SideTally } from '../../battle/report/report.ts';
import { capitalised, counted } from '../format.ts';
import { luckOf, tenths } from './wording.ts';

function Comparison({ name, actual, expected }: { name: string; actual: number; expected: number }): JSX.Element {
  const share = (value: number): string => `${(90 * value) / Math.max(1, actual, expected)}%`;
  return (
    <div class="comparison">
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

export function SideLuck({ side, seat, account }: { side: SideTally; seat: number; account: Account }): JSX.Element {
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
          <Comparison name={`${capitalised(account.hit)}s`} actual={side.hits} expected={side.expectedHits} />
          <Comparison name="Damage" actual={side.damage + side.averted} expected={side.expectedDamage} />
          {side.averted >= 0.05 && (
            <small>
              {tenths(side.damage)} dealt, and about {tenths(side.averted)} that cards stopped.
            </small>
          )}
          <p>{luckOf(side, account)}</p>
        </>
      )}
    </section>
  );
}
