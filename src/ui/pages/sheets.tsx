import { useSignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { addressIn, closeTop, type PageId, stop } from './address.ts';
import { PAGES } from './catalogue.ts';
import { Layer } from './layer.tsx';
import { PageFrame, PageMessage } from './page-frame.tsx';
import { type Sheet, SHEET_KINDS } from './trail.ts';

type Content = FunctionComponent<{ detail: string }>;
type Loadable = PageId | 'drawer';

const PAGE_FILES = import.meta.glob<Content>('../*/page.tsx', { import: 'Page' });

async function load(kind: Loadable): Promise<Content> {
  if (kind === 'drawer') return (await import('../rulebook/drawer.tsx')).Drawer;
  return PAGE_FILES[`../${PAGES[kind].folder}/page.tsx`]!();
}

const NOT_LOADED = 'The connection may be down, or the game may have been updated since this tab was opened.';

function Loaded({ kind, fragment }: { kind: Loadable; fragment: string }): JSX.Element {
  const content = useSignal<Content | 'missing' | null>(null);
  const [crash, retry]: [unknown, () => void] = useErrorBoundary();
  useEffect(() => {
    load(kind).then(
      (loaded) => (content.value = loaded),
      () => (content.value = 'missing'),
    );
  }, []);
  useEffect(() => {
    if (crash) retry();
  }, [fragment]);
  const Page = content.value;
  if (typeof Page === 'function' && !crash) return <Page detail={addressIn(fragment)?.detail ?? ''} />;
  if (Page === null && kind === 'drawer') return <></>;
  return (
    <PageFrame page={kind === 'drawer' ? null : kind}>
      {Page !== null && (
        <PageMessage
          heading={crash ? 'Something went wrong' : 'This page could not be loaded'}
          reason={crash instanceof Error ? crash.message : NOT_LOADED}
        >
          <button class="primary" onClick={() => location.reload()}>
            Reload
          </button>
        </PageMessage>
      )}
    </PageFrame>
  );
}

function SheetLayer({ kind, fragment }: Sheet): JSX.Element {
  if (kind !== 'unknown') {
    return (
      <Layer kind={kind} name={PAGES[kind === 'drawer' ? 'rules' : kind].name}>
        <Loaded kind={kind} fragment={fragment} />
      </Layer>
    );
  }
  return (
    <Layer kind={kind} name="No such page">
      <PageFrame page={null}>
        <PageMessage
          heading="No such page"
          reason={`There is nothing at ${fragment.slice(0, 60)}. The link may be mistyped, or from a newer Enfilade.`}
        />
      </PageFrame>
    </Layer>
  );
}

function closeOnEscape(event: KeyboardEvent): void {
  const before = stop.value;
  if (event.key !== 'Escape' || event.repeat || before.sheets.length === 0) return;
  // Once the page's own listeners have had their say, whenever they were added.
  setTimeout(() => event.defaultPrevented || stop.value.index !== before.index || closeTop());
}

/** Whatever lies over the menu or the battle. Their order in the document never changes, or they would lose their scroll. */
export function Sheets(): JSX.Element {
  useEffect(() => {
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, []);
  const { sheets } = stop.value;
  return (
    <>
      {SHEET_KINDS.flatMap((kind) => sheets.filter((sheet) => sheet.kind === kind)).map((sheet) => (
        <SheetLayer key={sheet.kind} {...sheet} />
      ))}
    </>
  );
}
