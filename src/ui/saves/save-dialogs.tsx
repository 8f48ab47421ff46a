import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { beginRecord } from '../../battle/recording.ts';
import type { Setup } from '../../battle/setup.ts';
import { recordIn } from '../../formats/record-link.ts';
import { acceptDrops } from '../import/take-files.ts';
import { namesAPage } from '../pages/href.ts';
import { Dialog } from '../parts/dialog.tsx';
import { go } from '../places.ts';
import { copyLink, type Uncopied, UncopiedDialog } from './copy-link.tsx';
import { explain } from './explain.ts';
import { isBattleAtRisk, leaveOnBack } from './going-back.ts';
import { goOn, placeOfLinked, watch } from './opening.ts';
import { SavedBattles } from './saved-battles.tsx';
import { isShelfOpen, type Refusal, refusal } from './shelf.ts';

const uncopied = signal<Uncopied | null>(null);

/** Whether the link to a battle that has yet to begin is now on the clipboard. */
export async function copyLinkTo(setup: Setup): Promise<boolean> {
  uncopied.value = await copyLink(beginRecord(setup));
  return uncopied.value === null;
}

function followLink(): void {
  const { hash, pathname, search } = location;
  if (hash === '' || hash === '#/' || namesAPage(hash)) return;
  // Or else a reload would open it again, over whatever has been played since.
  history.replaceState(history.state, '', pathname + search);
  const heading = 'This link cannot be opened';
  try {
    const place = placeOfLinked(recordIn(hash));
    const reason = 'The battle in this tab is not saved, and would be lost. Open the link in another tab.';
    refusal.value = isBattleAtRisk() ? { heading, reason } : null;
    if (!refusal.value) go(place);
  } catch (error) {
    refusal.value = { heading, reason: explain(error) };
  }
}

function RefusalDialog({ heading, reason, unstored }: Refusal): JSX.Element {
  const close = (): void => void (refusal.value = null);
  const opening = (open: typeof goOn) => (): void => {
    close();
    open({ record: unstored! });
  };
  return (
    <Dialog label={heading} kind="saving" onClose={close}>
      <h2>{heading}</h2>
      <p role="alert">{reason}</p>
      <div class="buttons">
        {unstored && <button onClick={opening(goOn)}>Play it</button>}
        {unstored && <button onClick={opening(watch)}>Watch it</button>}
        <button class="primary" onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

/** Follows links, and shows the dialogs of saves, files and links over whichever screen is up. */
export function SaveDialogs(): JSX.Element {
  useEffect(leaveOnBack, []);
  useEffect(acceptDrops, []);
  useEffect(() => {
    followLink();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, []);
  return (
    <>
      {isShelfOpen.value && <SavedBattles onClose={() => (isShelfOpen.value = false)} />}
      {uncopied.value && <UncopiedDialog {...uncopied.value} onClose={() => (uncopied.value = null)} />}
      {refusal.value && <RefusalDialog {...refusal.value} />}
    </>
  );
}
