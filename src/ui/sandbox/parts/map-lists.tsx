import type { JSX } from 'preact';
import { BUILT_IN_SCENARIOS } from '../../../formats/built-in-scenarios.ts';
import { SYSTEMS } from '../../../rules/systems.ts';
import { kitFor } from '../../../sandbox/kits/registry.ts';
import { SystemCard } from '../../pages/system-card.tsx';
import { Icon } from '../../parts/icon.tsx';
import './map-lists.css';

interface Props {
  readonly hrefTo: (map: string) => string;
  /** Where a scenario's map without its figures leads, if that is on offer. */
  readonly hrefToBare?: (map: string) => string;
}

/** Each system's empty fields and built-in scenarios, to start from. */
export function MapLists({ hrefTo, hrefToBare }: Props): JSX.Element {
  return (
    <div class="map-lists">
      {SYSTEMS.map(({ id: system, name }) => (
        <SystemCard key={system} system={system} name={name}>
          <ul>
            {kitFor(system).blanks.map((blank) => (
              <li key={blank.id}>
                <a href={hrefTo(blank.id)}>
                  <Icon name="plus" />
                  {blank.name}
                </a>
              </li>
            ))}
            {BUILT_IN_SCENARIOS.filter((map) => map.system === system).map((map) => (
              <li key={map.id}>
                <a href={hrefTo(map.id)}>{map.name}</a>
                {hrefToBare && (
                  <a href={hrefToBare(map.id)} aria-label={`${map.name}, map only`}>
                    Map only
                  </a>
                )}
              </li>
            ))}
          </ul>
        </SystemCard>
      ))}
    </div>
  );
}
