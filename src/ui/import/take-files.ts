// The one way in for files that a person drops or picks. What reads and shows them loads only then.
import { h, render } from 'preact';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import './drop-target.css';

/** Takes maps with their tilesets, scenario files and records, and shows what comes of them over any screen. */
export function takeFiles(files: readonly File[]): void {
  if (files.length === 0) return;
  import('./desk.tsx').then(
    ({ receive }) => receive(files),
    (error: unknown) => {
      const host = document.body.appendChild(document.createElement('div'));
      render(h(FailureDialog, { error, action: 'Close', onClose: () => render(null, host) }), host);
    },
  );
}

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

/** Makes the whole window a drop target, until the returned function is called. */
export function acceptDrops(): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const mark = (isOver: boolean): boolean => document.documentElement.classList.toggle('file-over', isOver);
  const onDrop = (event: DragEvent): void => {
    mark(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    takeFiles([...event.dataTransfer!.files]);
  };
  addEventListener('dragover', (event) => mark(hasFiles(event)) && event.preventDefault(), { signal });
  addEventListener('dragleave', (event) => event.relatedTarget ?? mark(false), { signal });
  addEventListener('drop', onDrop, { signal });
  return () => lifetime.abort();
}
