import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadSave, type Save, type SavedOperation, saveToContinue } from '../../battle/storage/saves.ts';
import { stop } from '../pages/address.ts';
import { goOn, goOnWithOperation } from './opening.ts';
import { progressOf, stageOf, titleOf } from './save-text.ts';
import { attempt, isShelfOpen, refreshShelf, shelf } from './shelf.ts';

function ContinueButton({ save }: { save: Save | SavedOperation }): JSX.Element {
  const [title, progress, open] =
    'battle' in save
      ? [save.head.title || save.head.name, stageOf(save), () => goOnWithOperation(save.id)]
      : [titleOf(save.head), progressOf(save.head), () => loadSave(save.id).then(goOn)];
  return (
    <button type="button" class="primary continue" onClick={() => attempt('This battle cannot be opened', open)}>
      Continue
      <small>
        <span>{title}</span> · {progress}
      </small>
    </button>
  );
}

/** Continue and Saved battles. */
export function MenuSaves(): JSX.Element {
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    // Another tab may have played on.
    addEventListener('focus', () => void refreshShelf(), { signal });
    return () => {
      lifetime.abort();
      isShelfOpen.value = false;
      shelf.value = null;
    };
  }, []);
  // An operation's page may have changed the saves.
  const covered = stop.value.sheets.length > 0;
  useEffect(() => {
    if (!covered) void refreshShelf();
  }, [covered]);
  const list = typeof shelf.value === 'string' ? null : shelf.value;
  const latest = list && saveToContinue(list.saves, list.operations);
  return (
    <>
      {latest && <ContinueButton save={latest} />}
      <button type="button" onClick={() => (isShelfOpen.value = true)}>
        Saved battles
      </button>
    </>
  );
}
