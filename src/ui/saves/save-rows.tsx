import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { renameOperation } from '../../battle/storage/operations.ts';
import type { Save, SavedOperation, Unreadable } from '../../battle/storage/save-list.ts';
import { deleteSave, loadSave, renameSave, type Loaded } from '../../battle/storage/saves.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { Dialog } from '../parts/dialog.tsx';
import { downloadRecord } from './download.ts';
import { NameDialog } from './name-dialog.tsx';
import { goOn, goOnWithOperation, showOperation, watch } from './opening.ts';
import { playersOf, progressOf, stageOf, timeOf, titleOf } from './save-text.ts';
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

function RenameButton({ name, rename }: { name: string; rename: (title: string) => Promise<void> }): JSX.Element {
  const renaming = useSignal(false);
  const close = (): void => void (renaming.value = false);
  const confirm = (title: string): void => {
    close();
    attempt('This save cannot be renamed', () => rename(title));
  };
  return (
    <>
      <button onClick={() => (renaming.value = true)}>Rename</button>
      {renaming.value && <NameDialog heading="Rename" action="Rename" name={name} onName={confirm} onClose={close} />}
    </>
  );
}

export function OperationRow(saved: SavedOperation): JSX.Element {
  const { id, head } = saved;
  const title = head.title || head.name;
  const download = async (): Promise<void> => (await import('../operations/doors.ts')).exportSaved(id);
  return (
    <li class="save-row" data-theme={MENU_THEMES[head.system]}>
      <div>
        <b>{title}</b>
        <small>{[head.title && head.name, stageOf(saved)].filter(Boolean).join(' · ')}</small>
        <small>{timeOf(head)}</small>
      </div>
      <div class="save-actions" role="group" aria-label={title}>
        {!head.over && (
          <button class="opens" onClick={() => attempt('This operation cannot be opened', () => goOnWithOperation(id))}>
            Continue
          </button>
        )}
        <button class="opens" onClick={() => showOperation(id)}>
          Map and replays
        </button>
        <RenameButton name={title} rename={(name) => renameOperation(id, name)} />
        <button onClick={() => attempt('This operation cannot be exported', download)}>Export</button>
        <DeleteButton id={id} name={`“${title}”, with all its battles,`} />
      </div>
    </li>
  );
}

export function SaveRow({ id, head }: Save): JSX.Element {
  const loadAnd = (use: (loaded: Loaded) => void) => (): void =>
    attempt('This battle cannot be opened', () => loadSave(id).then(use));
  const title = titleOf(head);
  return (
    <li class="save-row" data-theme={MENU_THEMES[head.system]}>
      <div>
        <b>{title}</b>
        <small>{[head.title && head.scenario, progressOf(head), playersOf(head)].filter(Boolean).join(' · ')}</small>
        <small>{timeOf(head)}</small>
      </div>
      <div class="save-actions" role="group" aria-label={title}>
        {head.outcome === null && (
          <button class="opens" onClick={loadAnd(goOn)}>
            Continue
          </button>
        )}
        <button class="opens" onClick={loadAnd(watch)}>
          Watch
        </button>
        <RenameButton name={title} rename={(name) => renameSave(id, name)} />
        <button onClick={loadAnd(({ record }) => downloadRecord(record))}>Export</button>
        <DeleteButton id={id} name={`“${title}”`} />
      </div>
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
