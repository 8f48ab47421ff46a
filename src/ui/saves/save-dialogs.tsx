import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { acceptDrops } from '../import/take-files.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { leaveOnBack } from './going-back.ts';
import { followLinks } from './links.ts';
import { attempt, isShelfOpen, type Refusal, refusal } from './shelf.ts';

function RefusalDialog({ heading, reason, unstored }: Refusal): JSX.Element {
  const close = (): void => void (refusal.value = null);
  const opening = (way: 'goOn' | 'watch') => (): void => {
    close();
    attempt('This battle cannot be opened', async () => (await import('./opening.ts'))[way]({ record: unstored! }));
  };
  return (
    <Dialog label={heading} onClose={close}>
      <h2>{heading}</h2>
      <p role="alert">{reason}</p>
      <div class="buttons">
        {unstored && <button onClick={opening('goOn')}>Play it</button>}
        {unstored && <button onClick={opening('watch')}>Watch it</button>}
        <button class="primary" onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

function Shelf(): JSX.Element | null {
  const loaded = useLoaded(() => import('./saved-battles.tsx'));
  const close = (): void => void (isShelfOpen.value = false);
  if (loaded instanceof Error) return <FailureDialog error={loaded} action="Close" onClose={close} />;
  return loaded && <loaded.SavedBattles onClose={close} />;
}

/** Follows links, and shows the dialogs of saves, files and links over whichever screen is up. */
export function SaveDialogs(): JSX.Element {
  useEffect(leaveOnBack, []);
  useEffect(acceptDrops, []);
  useEffect(followLinks, []);
  return (
    <>
      {isShelfOpen.value && <Shelf />}
      {refusal.value && <RefusalDialog {...refusal.value} />}
    </>
  );
}
