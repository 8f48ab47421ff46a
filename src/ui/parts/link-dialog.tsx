import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';

/** Whether the text is now on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** For a link that the clipboard refused. */
export function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  return (
    <Dialog label="Copy this link" kind="saving" onClose={onClose}>
      <h2>Copy this link</h2>
      <p>The browser does not let the game use the clipboard.</p>
      <input type="text" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      <div class="buttons">
        <button onClick={onClose}>Close</button>
      </div>
    </Dialog>
  );
}
