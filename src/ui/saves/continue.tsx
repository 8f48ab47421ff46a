import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Save, type SavedOperation, saveToContinue } from '../../battle/storage/save-list.ts';
import { loadBattleCode } from '../load-battle.ts';
import { useCovered } from '../pages/layer.tsx';
import { progressOf, stageOf, titleOf } from './save-text.ts';
import { attempt, isShelfOpen, refreshShelf, shelf } from './shelf.ts';

/** Keeps the shelf up to date for as long as the caller is mounted. */
export function useSaveToContinue(): Save | SavedOperation | undefined {
  // A page may have changed the saves, and so may another tab.
  const covered = useCovered().value;
  useEffect(() => {
    if (!covered) void refreshShelf();
  }, [covered]);
  useEffect(() => {
    const refresh = (): void => void refreshShelf();
    addEventListener('focus', refresh);
    return () => {
      removeEventListener('focus', refresh);
      isShelfOpen.value = false;
      shelf.value = null;
    };
  }, []);
  const list = shelf.value;
  return list === null || typeof list === 'string' ? undefined : saveToContinue(list.saves, list.operations);
}

async function resume(save: Save | SavedOperation): Promise<void> {
  const [{ goOnWithOperation, goOnWithSave }] = await Promise.all([
    import('./opening.ts'),
    // A save of an unknown system is refused, with the reason, as it is read.
    loadBattleCode(save.head.system).catch(() => {}),
  ]);
  await ('battle' in save ? goOnWithOperation : goOnWithSave)(save.id);
}

export function ContinueButton({ save }: { save: Save | SavedOperation }): JSX.Element {
  const [title, progress] =
    'battle' in save ? [save.head.title || save.head.name, stageOf(save)] : [titleOf(save.head), progressOf(save.head)];
  return (
    <button class="primary" onClick={() => attempt('This battle cannot be opened', () => resume(save))}>
      Continue
      <small>
        {title} · {progress}
      </small>
    </button>
  );
}
