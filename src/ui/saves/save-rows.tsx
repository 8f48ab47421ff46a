import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  deleteSave,
  type Loaded,
  loadSave,
  renameSave,
  type Save,
  type Unreadable,
} from '../../battle/storage/saves.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { Dialog } from '../parts/dialog.tsx';
import { downloadRecord } from './download.ts';
import { NameDialog } from './name-dialog.tsx';
import { goOn, watch } from './opening.ts';
import { playersOf, progressOf, timeOf, titleOf } from './save-text.ts';
import { attempt } from './shelf.ts';

function DeleteButton({ id, name }: { id: string; name: string }): JSX.Element {
  const asking = useSignal(false);
  const close = (): void => void (asking.value = false);
  const confirm = (): void => {
    close();
    attempt('This save cannot be deleted', () => deleteSave(id));
  };
  return (
    <>
      <button onClick={() => (asking.value = true)}>Delete</button>
      {asking.value && (
        <Dialog label="Delete this save?" kind="saving" onClose={close}>
          <h2>Delete this save?</h2>
          <p>{name} will be gone for good.</p>
          <div class="buttons">
            <button onClick={confirm}>Delete</button>
            <button class="primary" onClick={close}>
              Keep it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function SaveRow({ id, head }: Save): JSX.Element {
  const renaming = useSignal(false);
  const loadAnd = (use: (loaded: Loaded) => void) => (): void =>
    attempt('This battle cannot be opened', () => loadSave(id).then(use));
  const rename = (title: string): void => {
    renaming.value = false;
    attempt('This save cannot be renamed', () => renameSave(id, title));
  };
  const title = titleOf(head);
  return (
    <li class="save-row" data-theme={MENU_THEMES[head.system]}>
      <div>
        <b>{title}</b>
        <small>{[head.title && head.scenario, progressOf(head), playersOf(head)].filter(Boolean).join(' · ')}</small>
        <small>{timeOf(head)}</small>
      </div>
      <div class="save-actions">
        {head.outcome === null && <button onClick={loadAnd(goOn)}>Continue</button>}
        <button onClick={loadAnd(watch)}>Watch</button>
        <button onClick={() => (renaming.value = true)}>Rename</button>
        <button onClick={loadAnd(({ record }) => downloadRecord(record))}>Export</button>
        <DeleteButton id={id} name={`“${title}”`} />
      </div>
      {renaming.value && (
        <NameDialog
          heading="Rename"
          action="Rename"
          name={title}
          onName={rename}
          onClose={() => (renaming.value = false)}
        />
      )}
    </li>
  );
}

export function UnreadableRow({ id, reason }: Unreadable): JSX.Element {
  return (
    <li class="save-row">
      <p>{reason}</p>
      <div class="save-actions">
        <DeleteButton id={id} name="It" />
      </div>
    </li>
  );
}
