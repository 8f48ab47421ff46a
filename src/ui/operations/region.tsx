// The strategic map: where an operation is opened from.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { listSaves, type SavedOperation } from '../../battle/storage/save-list.ts';
import { OPERATIONS } from '../../operations/catalogue.ts';
import { MAP_WIDTH } from '../../operations/drawn-map.ts';
import type { Operation } from '../../operations/operation.ts';
import { systemById } from '../../rules/systems.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { amend, hrefOf } from '../pages/address.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { Portrait } from '../parts/painting.tsx';
import { stageOf, timeOf } from '../saves/save-text.ts';
import { MapSheet, placedAt } from './map-sheet.tsx';
import { partyViewOf } from './systems/registry.ts';

function useSaved(system: string): SavedOperation[] {
  const saved = useSignal<readonly SavedOperation[]>([]);
  useEffect(() => {
    // Without storage there is nothing to list, and an operation says so itself once it begins.
    listSaves().then(({ operations }) => (saved.value = operations), console.warn);
  }, []);
  return saved.value.filter(({ head }) => head.system === system);
}

function hrefOfSaved({ id }: SavedOperation): string {
  return hrefOf('operations', `saved/${id}`);
}

function Saved({ own }: { own: readonly SavedOperation[] }): JSX.Element | null {
  if (own.length === 0) return null;
  return (
    <section aria-label="Saved operations">
      <h2 class="heading">Saved</h2>
      {own.map((save) => (
        <a key={save.id} class="road" href={hrefOfSaved(save)}>
          <b>{save.head.title || save.head.name}</b>
          <small>
            {stageOf(save)} · {timeOf(save.head)}
          </small>
        </a>
      ))}
    </section>
  );
}

export function Region({ operation }: { operation: Operation }): JSX.Element {
  const { region, area, system, id } = operation;
  const saved = useSaved(system);
  const unfinished = saved.find(({ head }) => head.name === operation.name && !head.over);
  const afresh = hrefOf('operations', `${id}/area`);
  const href = unfinished ? hrefOfSaved(unfinished) : afresh;
  return (
    <PageFrame page="operations" theme={MENU_THEMES[system]} subject={region.name}>
      <main class="operation">
        <MapSheet map={region.map} name={region.name} focus={region.inset.at}>
          <a
            class="inset"
            href={href}
            style={{ ...placedAt(region.inset.at), width: `${(100 * region.inset.width) / MAP_WIDTH}%` }}
          >
            <span>
              <b>{area.name}</b>
              <small>{operation.name}</small>
            </span>
          </a>
        </MapSheet>
        <div class="briefing-column">
          <h1>
            <small>{systemById(system).name} · The region</small>
            {region.name}
          </h1>
          <p>{region.story}</p>
          <section aria-label={area.name}>
            <h2 class="heading">{area.name}</h2>
            <p>{area.story}</p>
          </section>
          <Saved own={saved} />
          <div class="orders">
            {unfinished && (
              <a class="button" href={afresh}>
                Begin afresh
              </a>
            )}
            <a class="button primary" href={href}>
              {unfinished ? `Continue ${unfinished.head.title || operation.name}` : `Begin ${operation.name}`}
            </a>
          </div>
        </div>
        <div class="shelf-of-operations" role="group" aria-label="Operations">
          {OPERATIONS.map((each) => (
            <button key={each.id} class="road" aria-pressed={each === operation} onClick={() => amend(each.id)}>
              <b>{each.name}</b>
              <small>
                {systemById(each.system).name}
                <span class="gist">. {each.summary}</span>
              </small>
              <span class="party-faces" aria-hidden="true">
                {each.party.map((soldier) => (
                  <Portrait key={soldier.id} look={partyViewOf(each).lookOf(soldier)} />
                ))}
              </span>
            </button>
          ))}
        </div>
      </main>
    </PageFrame>
  );
}
