import type { JSX } from 'preact';
import { whyNotCopied } from '../install/links.ts';
import { Dialog } from './dialog.tsx';

/** Whether the text is on the clipboard, with nothing more to say. A link to a file on disk needs explaining. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return !text.startsWith('file:');
  } catch {
    return false;
  }
}

/** For a link that could not simply be copied. */
export function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  return (
    <Dialog label="Copy this link" onClose={onClose}>
      <h2>Copy this link</h2>
      <p>{whyNotCopied()}</p>
      <input type="text" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      <div class="buttons">
        <button onClick={onClose}>Close</button>
      </div>
    </Dialog>
  );
}
