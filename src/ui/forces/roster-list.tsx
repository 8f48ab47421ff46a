import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { enlisted, recruitOf } from '../../forces/force.ts';
import { appraisalOf } from '../../forces/points.ts';
import { weaponsNamedBy } from '../../forces/stock.ts';
import { isOwn } from '../../rules/match/own.ts';
import { Icon } from '../parts/icon.tsx';
import { Portrait } from '../parts/painting.tsx';
import { Numbers } from './readings.tsx';
import type { Workshop } from './workshop.ts';

/** One's own come first. A press adds one to the side. */
export function RosterList({ shop }: { shop: Workshop }): JSX.Element {
  const { file, seat, armoury, own, all, change, attempt } = shop;
  const offers = useMemo(
    () =>
      Object.entries({ ...own.roster, ...all.roster }).flatMap(([id, entry]) => {
        const appraisal = appraisalOf(armoury, { name: entry.name, [armoury.kindKey]: id }, own);
        return appraisal ? [{ id, entry, ...appraisal }] : [];
      }),
    [own],
  );
  const add = (id: string): void =>
    attempt(() => {
      const recruit = recruitOf(file, id, all.roster[id]!);
      change(enlisted(file, seat, recruit, own));
      return `Added ${recruit.name}.`;
    });
  return (
    <ul class="on-offer" aria-label="Roster">
      {offers.map(({ id, entry, body, numbers, points }) => (
        <li key={id}>
          <button class="tile" aria-label={`Add ${entry.name}, ${points} ${armoury.currency}`} onClick={() => add(id)}>
            <Portrait look={{ body, weapon: null, seat, name: entry.name }} />
            <span>
              <strong>
                {entry.name} {isOwn(id) && <em>Your own</em>}
              </strong>
              <small>{[...new Set(weaponsNamedBy(entry))].map((key) => all.weapons[key]!.name).join(', ')}</small>
              <Numbers readings={numbers} />
            </span>
            <b class="price">{points}</b>
            <Icon name="plus" />
          </button>
        </li>
      ))}
    </ul>
  );
}
