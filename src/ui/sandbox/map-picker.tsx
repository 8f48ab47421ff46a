import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { readWrittenScenario } from '../../formats/scenario-file.ts';
import { detailOf, detailOfMap } from '../../sandbox/link.ts';
import { fullScene, sourceFrom } from '../../sandbox/sources.ts';
import { FileButton } from '../import/file-button.tsx';
import { hrefOf, visit } from '../pages/address.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { Icon } from '../parts/icon.tsx';
import { refusalOf } from './history.ts';
import { MapLists } from './parts/map-lists.tsx';

const LARGEST_FILE = 2_000_000;

/** Says why the file cannot be opened, if it cannot. */
async function open(file: File): Promise<string | null> {
  if (file.size > LARGEST_FILE) return `The file is too large; the limit is ${LARGEST_FILE / 1e6} MB.`;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return refusalOf(() => visit('sandbox', detailOf(fullScene(sourceFrom(readWrittenScenario(bytes))))));
}

export function MapPicker(): JSX.Element {
  const fault = useSignal<string | null>(null);
  const take = ([file]: File[]): void =>
    void open(file!).then((refusal) => (fault.value = refusal && `${file!.name}: ${refusal}`));
  return (
    <PageFrame page="sandbox">
      <main class="page-column">
        <header>
          <div>
            <h1>Can he see her? What cover? What odds?</h1>
            <p>
              Any map, with no turn order. Place and drag figures, attack with random dice or your own, and send the
              scene as a link.
            </p>
          </div>
          <FileButton only=".json,application/json" onPick={take}>
            <Icon name="tray" />
            Open a scenario file
          </FileButton>
        </header>
        {fault.value && (
          <p class="warning" role="alert">
            {fault.value}
          </p>
        )}
        <MapLists
          hrefTo={(map) => hrefOf('sandbox', detailOfMap(map, true))}
          hrefToBare={(map) => hrefOf('sandbox', detailOfMap(map, false))}
        />
      </main>
    </PageFrame>
  );
}
