// The small dialogs on the way to a map.
import type { JSX } from 'preact';
import { baseName, type Companion } from '../../formats/maps/companion.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FileButton } from './file-button.tsx';

export interface AboutFile {
  readonly name: string;
  readonly onClose: () => void;
}

export function ReadingDialog({ name, onClose }: AboutFile): JSX.Element {
  return (
    <Dialog label={`Reading ${name}`} kind="import-notice" onClose={onClose}>
      <p role="status">Reading {name}…</p>
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}

export function RefusalDialog({ name, reason, onClose }: AboutFile & { reason: string }): JSX.Element {
  return (
    <Dialog label={`${name} cannot be opened`} kind="import-notice" onClose={onClose}>
      <h2>{name} cannot be opened</h2>
      <p role="alert">{reason}</p>
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

interface MissingProps extends AboutFile {
  readonly wanted: readonly Companion[];
  /** What was wrong with the last answer. */
  readonly fault?: string;
  readonly onPick: (files: readonly File[], path: string) => void;
}

export function MissingDialog({ name, wanted, fault, onPick, onClose }: MissingProps): JSX.Element {
  const heading = `${name} needs ${wanted.length > 1 ? `${wanted.length} more files` : `its ${wanted[0]!.kind}`}`;
  return (
    <Dialog label={heading} kind="import-notice" onClose={onClose}>
      <h2>{heading}</h2>
      <p>
        A page can read only the files that you give it. Choose{' '}
        {wanted.length > 1 ? 'them, or drop them' : 'it, or drop it'} here.
      </p>
      <ul class="wanted">
        {wanted.map(({ path, kind }) => (
          <li key={path} class="buttons">
            <span>
              <b>{baseName(path)}</b>
              <small>{path === baseName(path) ? `A ${kind}, beside the map` : `A ${kind}, at ${path}`}</small>
            </span>
            <FileButton primary label={`Choose ${baseName(path)}`} onPick={(files) => onPick(files, path)}>
              Choose…
            </FileButton>
          </li>
        ))}
      </ul>
      {fault && (
        <p class="bad" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}
