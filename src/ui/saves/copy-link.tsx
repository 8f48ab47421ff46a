import type { JSX } from 'preact';
import { fragmentFor } from '../../formats/record-link.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { linkTo } from '../install/links.ts';
import { Dialog } from '../parts/dialog.tsx';
import { copyText, LinkDialog } from '../parts/link-dialog.tsx';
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
  const link = linkTo(fragment);
  return (await copyText(link)) ? null : { record, link };
}

export function UncopiedDialog({ record, link, onClose }: Uncopied & { onClose: () => void }): JSX.Element {
  if (link) return <LinkDialog link={link} onClose={onClose} />;
  return (
    <Dialog label="Too long for a link" kind="saving" onClose={onClose}>
      <h2>Too long for a link</h2>
      <p>This battle does not fit in an address. Send it as a file.</p>
      <div class="buttons">
        <button onClick={onClose}>Close</button>
        <button class="primary" onClick={() => downloadRecord(record)}>
          Export the file
        </button>
      </div>
    </Dialog>
  );
}
