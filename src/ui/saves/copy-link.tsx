import type { JSX } from 'preact';
import { fragmentFor } from '../../formats/record-link.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { Dialog } from '../parts/dialog.tsx';
import { downloadRecord } from './download.ts';
import './saves.css';

/** A link that the clipboard refused, or no link if the record is too long for one. */
export interface Uncopied {
  readonly record: BattleRecord;
  readonly link?: string;
}

/** Null once the link is on the clipboard. */
export async function copyLink(record: BattleRecord): Promise<Uncopied | null> {
  const fragment = fragmentFor(record);
  if (fragment === null) return { record };
  const link = location.origin + location.pathname + fragment;
  try {
    await navigator.clipboard.writeText(link);
    return null;
  } catch {
    return { record, link };
  }
}

export function UncopiedDialog({ record, link, onClose }: Uncopied & { onClose: () => void }): JSX.Element {
  const heading = link ? 'Copy this link' : 'Too long for a link';
  return (
    <Dialog label={heading} kind="saving" onClose={onClose}>
      <h2>{heading}</h2>
      <p>
        {link
          ? 'The browser does not let the game use the clipboard.'
          : 'This battle does not fit in an address. Send it as a file.'}
      </p>
      {link && (
        <input type="text" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      )}
      <div class="buttons">
        <button onClick={onClose}>Close</button>
        {!link && (
          <button class="primary" onClick={() => downloadRecord(record)}>
            Export the file
          </button>
        )}
      </div>
    </Dialog>
  );
}
