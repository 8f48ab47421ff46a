import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { asDraft, type Draft } from '../../editor/draft.ts';
import { listDrafts, OpenDraft, openDraft } from '../../editor/open-draft.ts';
import { draftFrom } from '../../editor/sources.ts';
import { craftFor } from '../../editor/systems/registry.ts';
import { BUILT_IN_SCENARIOS } from '../../formats/built-in-scenarios.ts';
import { scenarioInLink } from '../../formats/scenario-link.ts';
import { InputError } from '../../rules/input-error.ts';
import { systemById } from '../../rules/systems.ts';
import { amend, hrefOf } from '../pages/address.ts';
import { PageFrame, PageMessage } from '../pages/page-frame.tsx';
import '../styles/battle.css';
import { EditorScreen } from './editor-screen.tsx';
import './editor.css';
import { namedApart } from './naming.ts';
import { detailOfDraft, guardUnsavedWork } from './open.ts';
import { StartScreen } from './start-screen.tsx';

interface Opened {
  /** The address that it was opened from, or has since been given. */
  detail: string;
  readonly result: OpenDraft | string;
  readonly visit: number;
}

const KNOWN_WAY = /^(draft|from)\/(.*)$/;

/** An empty field gets a name that no other draft has. */
async function startingDraft(id: string): Promise<Draft> {
  const draft = draftFrom(id);
  if (BUILT_IN_SCENARIOS.some((file) => file.id === id)) return draft;
  const others = (await listDrafts()).drafts.map(({ file }) => file);
  return namedApart(draft, others);
}

async function draftAt(detail: string): Promise<OpenDraft> {
  const [, way, id = ''] = KNOWN_WAY.exec(detail) ?? [];
  const open =
    way === 'draft'
      ? await openDraft(id)
      : new OpenDraft(way ? await startingDraft(id) : asDraft(scenarioInLink(detail)));
  const file = open.file.peek();
  const { field } = craftFor(file.system);
  if (!file[field]) throw new InputError(`A scenario of ${systemById(file.system).name} needs a ${field}.`);
  return open;
}

/** Once it is kept, its address is that of a draft. */
function detailNow({ detail, result }: Opened): string {
  return typeof result === 'string' || result.state.value === 'untouched' ? detail : detailOfDraft(result.id.value);
}

export function Page({ detail }: { detail: string }): JSX.Element {
  const opened = useSignal<Opened | null>(null);
  const now = opened.value;
  useEffect(guardUnsavedWork, []);
  useEffect(() => {
    if (detail === '') opened.value = null;
    if (detail === '' || detail === opened.peek()?.detail) return undefined;
    let wanted = true;
    void draftAt(detail)
      .catch((error: unknown) => (error instanceof Error ? error.message : String(error)))
      .then((result) => wanted && (opened.value = { detail, result, visit: (opened.peek()?.visit ?? 0) + 1 }));
    return () => void (wanted = false);
  }, [detail]);
  useEffect(
    () =>
      effect(() => {
        if (now && detailNow(now) !== now.detail) amend((now.detail = detailNow(now)), 'editor');
      }),
    [now],
  );
  if (detail === '') return <StartScreen />;
  if (now && typeof now.result !== 'string')
    return (
      <EditorScreen
        key={now.visit}
        open={now.result}
        greets={!KNOWN_WAY.test(now.detail)}
        detailOf={() => detailNow(now)}
      />
    );
  return (
    <PageFrame page="editor" local>
      {typeof now?.result === 'string' && (
        <PageMessage heading="This scenario cannot be opened" reason={now.result}>
          <a class="button primary" href={hrefOf('editor')}>
            Your drafts
          </a>
        </PageMessage>
      )}
    </PageFrame>
  );
}
