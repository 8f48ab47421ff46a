import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Draft } from '../../editor/draft.ts';
import { writeScenarioFile } from '../../formats/scenario-file.ts';
import { linkDetailFor } from '../../formats/scenario-link.ts';
import { linkTo, whyNotCopied } from '../install/links.ts';
import { hrefOf } from '../pages/href.ts';
import { Dialog } from '../parts/dialog.tsx';
import { copyText } from '../parts/link-dialog.tsx';
import { downloadText } from '../saves/download.ts';

/** Only letters, digits and hyphens, so that no name can make a path or another extension of it. */
function stemOf({ name }: Draft): string {
  return Array.from((name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['scenario']).join('-'))
    .slice(0, 50)
    .join('');
}

export function downloadDraft(draft: Draft): void {
  downloadText(`${stemOf(draft)}.json`, writeScenarioFile(draft), 'application/json');
}

export function ExportDialog({
  draft,
  playable,
  onClose,
}: {
  draft: Draft;
  playable: boolean;
  onClose: () => void;
}): JSX.Element {
  const detail = useMemo(() => linkDetailFor(draft), [draft]);
  const link = detail && linkTo(hrefOf('editor', detail));
  const told = useSignal('');
  const copy = async (): Promise<void> => {
    told.value = (await copyText(link!)) ? 'Link copied.' : `${whyNotCopied()} Copy the link from its box.`;
  };
  const tiled = async (form: 'tmx' | 'tmj'): Promise<void> => {
    try {
      const { writeTiled } = await import('../../formats/maps/tiled-export.ts');
      downloadText(
        `${stemOf(draft)}.${form}`,
        writeTiled(draft, form),
        form === 'tmx' ? 'application/xml' : 'application/json',
      );
    } catch (error) {
      told.value = error instanceof Error ? error.message : String(error);
    }
  };
  return (
    <Dialog label="Export" kind="exporting fields" onClose={onClose}>
      <h2>
        <small>Export</small>
        {draft.name}
      </h2>
      {!playable && <p>It still has faults. Whoever gets it can edit it, but not play it yet.</p>}
      <section>
        <h3 class="heading">
          Link<small>It holds the whole scenario</small>
        </h3>
        {link ? (
          <p class="beside">
            <input
              type="text"
              aria-label="Link"
              readOnly
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <button class="primary" onClick={() => void copy()}>
              Copy link
            </button>
          </p>
        ) : (
          <p>This scenario{draft.map?.picture && ', with its picture,'} is too large for a link. Send it as a file.</p>
        )}
      </section>
      <section>
        <h3 class="heading">File</h3>
        <p class="beside">
          <button onClick={() => downloadDraft(draft)}>Scenario file</button>
          {draft.map && <button onClick={() => void tiled('tmx')}>Tiled .tmx</button>}
          {draft.map && <button onClick={() => void tiled('tmj')}>Tiled .tmj</button>}
        </p>
      </section>
      <p role="status">{told.value}</p>
      <div class="buttons">
        <button onClick={onClose}>Close</button>
      </div>
    </Dialog>
  );
}
