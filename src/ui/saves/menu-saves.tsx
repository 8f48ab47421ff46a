import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadSave, saveToContinue } from '../../battle/storage/saves.ts';
import { goOn } from './opening.ts';
import { progressOf, titleOf } from './save-text.ts';
import { attempt, isShelfOpen, refreshShelf, shelf } from './shelf.ts';

/** Continue and Saved battles. */
export function MenuSaves(): JSX.Element {
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    void refreshShelf();
    // Another tab may have played on.
    addEventListener('focus', () => void refreshShelf(), { signal });
    return () => {
      lifetime.abort();
      isShelfOpen.value = false;
      shelf.value = null;
    };
  }, []);
  const latest = typeof shelf.value === 'string' ? undefined : saveToContinue(shelf.value?.saves ?? []);
  return (
    <>
      {latest && (
        <button
          type="button"
          class="primary continue"
          onClick={() => attempt('This battle cannot be opened', () => loadSave(latest.id).then(goOn))}
        >
          Continue
          <small>
            <span>{titleOf(latest.head)}</span> · {progressOf(latest.head)}
          </small>
        </button>
      )}
      <button type="button" onClick={() => (isShelfOpen.value = true)}>
        Saved battles
      </button>
    </>
  );
}
