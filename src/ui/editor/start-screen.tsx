import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { whyStorageFailed } from '../../battle/storage/database.ts';
import type { StoredDraft } from '../../editor/draft-store.ts';
import { sizeOf } from '../../editor/field.ts';
import { deleteDraft, listDrafts, OpenDraft, type Shelf } from '../../editor/open-draft.ts';
import { systemById } from '../../rules/systems.ts';
import { FileButton } from '../import/file-button.tsx';
import { takeFiles } from '../import/take-files.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { hrefOf } from '../pages/href.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { MapLists } from '../sandbox/parts/map-lists.tsx';
import { downloadDraft } from './export-dialog.tsx';
import { renamed } from './naming.ts';
import { detailOfDraft } from './open.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function DraftRow({
  draft,
  onCopy,
  onDelete,
}: {
  draft: StoredDraft;
  onCopy: () => void;
  onDelete: () => void;
}): JSX.Element {
  const { id, file, savedAt, revision } = draft;
  const { width, height } = sizeOf(file);
  const name = file.name.trim() || 'Unnamed';
  return (
    <li data-theme={MENU_THEMES[file.system]}>
      <a href={hrefOf('editor', detailOfDraft(id))}>
        <b>{name}</b>
        <small>
          {systemById(file.system).name} · {width} × {height} ·{' '}
          {revision ? WHEN.format(savedAt) : 'not saved: only this tab has it'}
        </small>
      </a>
      <button aria-label={`Duplicate ${name}`} onClick={onCopy}>
        Duplicate
      </button>
      <button aria-label={`Export ${name}`} onClick={() => downloadDraft(file)}>
        Export
      </button>
      <button aria-label={`Delete ${name}`} onClick={onDelete}>
        Delete
      </button>
    </li>
  );
}

function Drafts(): JSX.Element | null {
  const shelf = useSignal<Shelf | null>(null);
  const doomed = useSignal<{ id: string; name: string } | null>(null);
  const refusal = useSignal<string | null>(null);
  const refresh = (): void => void listDrafts().then((listed) => (shelf.value = listed));
  useEffect(() => {
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const copy = ({ file }: StoredDraft): void =>
    void new OpenDraft(renamed(file, `${file.name.slice(0, 53)} (copy)`)).save().then(refresh);
  const remove = (id: string): void => {
    doomed.value = null;
    deleteDraft(id).then(
      refresh,
      (error: unknown) => (refusal.value = `It was not deleted, because ${whyStorageFailed(error)}.`),
    );
  };
  if (!shelf.value) return null;
  const { drafts, unreadable, failure } = shelf.value;
  const trouble =
    refusal.value ??
    (failure && `Drafts cannot be kept, because ${failure}. Export your work before you close this tab.`);
  if (!trouble && drafts.length + unreadable.length === 0) return null;
  return (
    <section class="drafts" aria-label="Your drafts">
      {trouble && (
        <p class="storage-note" role="alert">
          {trouble}
        </p>
      )}
      {drafts.length + unreadable.length > 0 && <h2 class="heading">Your drafts</h2>}
      <ul>
        {drafts.map((draft) => (
          <DraftRow
            key={draft.id}
            draft={draft}
            onCopy={() => copy(draft)}
            onDelete={() => (doomed.value = { id: draft.id, name: draft.file.name })}
          />
        ))}
        {unreadable.map(({ id, reason }) => (
          <li key={id}>
            <p>{reason}</p>
            <button onClick={() => (doomed.value = { id, name: 'this draft' })}>Delete</button>
          </li>
        ))}
      </ul>
      {doomed.value && (
        <Dialog label="Delete the draft" onClose={() => (doomed.value = null)}>
          <h2>Delete {doomed.value.name}?</h2>
          <p>This cannot be undone.</p>
          <div class="buttons">
            <button onClick={() => remove(doomed.value!.id)}>Delete</button>
            <button class="primary" onClick={() => (doomed.value = null)}>
              Keep it
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function StartScreen(): JSX.Element {
  return (
    <PageFrame page="editor" local>
      <main class="page-column">
        <header>
          <div>
            <h1>A battle of your own</h1>
            <p>
              Start from an empty field or a built-in scenario, place the sides, and play it or send it as a link. Your
              work is kept in this browser as you go.
            </p>
          </div>
          <FileButton onPick={takeFiles}>
            <Icon name="tray" />
            Open a file
          </FileButton>
        </header>
        <Drafts />
        <MapLists hrefTo={(map) => hrefOf('editor', `from/${map}`)} />
      </main>
    </PageFrame>
  );
}
