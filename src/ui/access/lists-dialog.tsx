import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised, percent } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Portrait } from '../parts/painting.tsx';
import { focusBoard } from './focus.ts';
import { mostUseful, remembering } from './lists.ts';
import type { Entry, Reader } from './reader.ts';
import { listed, sentences } from './spoken.ts';

function Row({ entry, current, onChoose }: { entry: Entry; current: boolean; onChoose: () => void }): JSX.Element {
  const { name, look, where, facts, chance } = entry;
  const odds = chance === undefined ? null : percent(chance);
  return (
    <button
      role="option"
      aria-selected={current}
      aria-label={sentences(listed(name, where, odds), facts)}
      tabIndex={current ? 0 : -1}
      onClick={onChoose}
    >
      {look && <Portrait look={look} />}
      <span class="entry-words">
        <b>{capitalised(name)}</b> <span>{where}</span>
        <small>{facts}</small>
      </span>
      {odds && <strong>{odds}</strong>}
    </button>
  );
}

/** Up and down go through a list, and left and right from one list to the next. */
export function ListsDialog({ reader }: { reader: Reader }): JSX.Element {
  const lists = useComputed(() => reader.lists().map(remembering));
  const picked = useSignal<number | null>(null);
  const tab = useComputed(() => Math.min(picked.value ?? mostUseful(lists.value), lists.value.length - 1));
  const entries = useComputed(() => lists.value[tab.value]?.entries() ?? []).value;
  const wanted = useSignal(0);
  const row = Math.min(wanted.value, entries.length - 1);
  const panel = useRef<HTMLDivElement>(null);
  const list = lists.value[tab.value];
  useLayoutEffect(() => {
    // After the dialog has opened, which is later than this at first.
    queueMicrotask(() => panel.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  }, [tab.value, row]);
  // The dialog hands the focus back to its button, where Enter would open it again.
  useLayoutEffect(() => () => queueMicrotask(focusBoard), []);
  const close = (): void => void (reader.listing.value = false);
  const open = (index: number): void => {
    picked.value = (index + lists.value.length) % lists.value.length;
    wanted.value = 0;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const actions: Record<string, () => unknown> = {
      ArrowLeft: () => open(tab.value - 1),
      ArrowRight: () => open(tab.value + 1),
      ArrowUp: () => (wanted.value = Math.max(0, row - 1)),
      ArrowDown: () => (wanted.value = row + 1),
      Home: () => (wanted.value = 0),
      End: () => (wanted.value = entries.length),
      ...Object.fromEntries(lists.value.map((_, i) => [i + 1, () => open(i)])),
      j: close,
    };
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actions[event.key];
    action?.();
    if (action) event.preventDefault();
  };
  return (
    <Dialog label="Go to" kind="lists" onClose={close}>
      <div class="list-tabs" role="tablist" aria-label="Lists" onKeyDown={onKeyDown}>
        {lists.value.map(({ title }, i) => (
          <button key={title} role="tab" aria-selected={i === tab.value} tabIndex={-1} onClick={() => open(i)}>
            {title}
          </button>
        ))}
      </div>
      <div
        ref={panel}
        key={list?.title}
        class="list-panel"
        role="tabpanel"
        aria-label={list?.title}
        onKeyDown={onKeyDown}
      >
        <div
          role="listbox"
          aria-label={list?.title}
          aria-description="The left and right arrows lead to the other lists"
        >
          {entries.map((entry, i) => (
            <Row key={i} entry={entry} current={i === row} onChoose={() => (close(), entry.choose())} />
          ))}
          {entries.length === 0 && (
            <p role="option" aria-selected={false} aria-disabled tabIndex={0}>
              {list?.empty}
            </p>
          )}
        </div>
      </div>
      <div class="buttons">
        <small aria-hidden="true">
          <kbd>← →</kbd> list <kbd>↑ ↓</kbd> entry <kbd>Enter</kbd> put the cursor there
        </small>
        <button onClick={close}>Close</button>
      </div>
    </Dialog>
  );
}
