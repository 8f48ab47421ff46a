import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SaveList } from '../../battle/storage/save-list.ts';
import { FileButton } from '../import/file-button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { OperationRow, SaveRow, UnreadableRow } from './save-rows.tsx';
import './saves.css';
import { importFile, shelf } from './shelf.ts';

function Group({ heading, rows }: { heading: string; rows: JSX.Element[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h3 class="heading">{heading}</h3>
      <ul>{rows}</ul>
    </section>
  );
}

function Lists({ saves, operations, unreadable }: SaveList): JSX.Element {
  const rowsOf = (kind: string): JSX.Element[] =>
    saves.filter(({ head }) => head.kind === kind).map((save) => <SaveRow key={save.id} {...save} />);
  if (saves.length + operations.length + unreadable.length === 0)
    return <p>Nothing yet. Every battle is saved here as it is played.</p>;
  return (
    <>
      <Group
        heading="Operations"
        rows={operations.map((saved) => (
          <OperationRow key={saved.id} {...saved} />
        ))}
      />
      <Group heading="Named saves" rows={rowsOf('named')} />
      <Group heading="Autosaves" rows={rowsOf('autosave')} />
      <Group
        heading="Cannot be read"
        rows={unreadable.map((entry) => (
          <UnreadableRow key={entry.id} {...entry} />
        ))}
      />
    </>
  );
}

export function SavedBattles({ onClose }: { onClose: () => void }): JSX.Element {
  const list = shelf.value;
  const close = useRef<HTMLButtonElement>(null);
  // A deleted row takes the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) close.current!.focus();
  }, [list]);
  return (
    <Dialog label="Saved battles" kind="saved-battles" onClose={onClose}>
      <h2>Saved battles</h2>
      <div class="save-lists">{typeof list === 'string' ? <p class="bad">{list}</p> : list && <Lists {...list} />}</div>
      <div class="buttons">
        <FileButton onPick={(files) => files.forEach(importFile)}>Import a file…</FileButton>
        <button ref={close} class="primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
