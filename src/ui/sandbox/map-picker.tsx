import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { BUILT_IN_SCENARIOS } from '../../formats/built-in-scenarios.ts';
import { readWrittenScenario } from '../../formats/scenario-file.ts';
import { SYSTEMS } from '../../rules/systems.ts';
import { kitFor } from '../../sandbox/kits/registry.ts';
import { detailOf, detailOfMap } from '../../sandbox/link.ts';
import { fullScene, sourceFrom } from '../../sandbox/sources.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { hrefOf, visit } from '../pages/address.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { refusalOf } from './history.ts';

const LARGEST_FILE = 2_000_000;

function OwnFile(): JSX.Element {
  const fault = useSignal<string | null>(null);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = file.size > LARGEST_FILE ? null : new Uint8Array(await file.arrayBuffer());
    input.value = '';
    const refusal = bytes
      ? refusalOf(() => visit('sandbox', detailOf(fullScene(sourceFrom(readWrittenScenario(bytes))))))
      : `The file is too large; the limit is ${LARGEST_FILE / 1e6} MB.`;
    fault.value = refusal && `${file.name}: ${refusal}`;
  };
  return (
    <div class="own-file">
      <label>
        Or a scenario file of your own
        <input type="file" accept=".json,application/json" onChange={(event) => void open(event.currentTarget)} />
      </label>
      {fault.value && (
        <p class="warning" role="alert">
          {fault.value}
        </p>
      )}
    </div>
  );
}

export function MapPicker(): JSX.Element {
  return (
    <PageFrame page="sandbox">
      <div class="map-picker">
        <h1>Can he see her? What cover? What odds?</h1>
        <p>
          Any map, with no turn order. Place and drag figures, attack with random dice or your own, and send the scene
          as a link.
        </p>
        <div class="map-lists">
          {SYSTEMS.map(({ id, name }) => (
            <section key={id} data-theme={MENU_THEMES[id]} aria-label={name}>
              <h2>{name}</h2>
              <ul>
                {kitFor(id).blanks.map((blank) => (
                  <li key={blank.id}>
                    <a href={hrefOf('sandbox', detailOfMap(blank.id, true))}>{blank.name}</a>
                  </li>
                ))}
                {BUILT_IN_SCENARIOS.filter(({ system }) => system === id).map((map) => (
                  <li key={map.id}>
                    <a href={hrefOf('sandbox', detailOfMap(map.id, true))}>{map.name}</a>
                    <a href={hrefOf('sandbox', detailOfMap(map.id, false))} aria-label={`${map.name}, map only`}>
                      Map only
                    </a>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
        <OwnFile />
      </div>
    </PageFrame>
  );
}
