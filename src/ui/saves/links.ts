// Opening the battle that a link holds.
import { namesAPage } from '../pages/href.ts';
import { go } from '../places.ts';
import { explain } from './explain.ts';
import { isBattleAtRisk } from './going-back.ts';
import { refusal } from './shelf.ts';

const heading = 'This link cannot be opened';
const AT_RISK = 'The battle in this tab is not saved, and would be lost. Open the link in another tab.';

async function openLink(): Promise<void> {
  const { hash, pathname, search } = location;
  if (hash === '' || hash === '#/' || namesAPage(hash)) return;
  const { placeOfLink } = await import('./opening.ts');
  if (location.hash !== hash) return;
  // Or else a reload would open it again, over whatever has been played since.
  history.replaceState(history.state, '', pathname + search);
  const place = placeOfLink(hash);
  refusal.value = isBattleAtRisk() ? { heading, reason: AT_RISK } : null;
  if (!refusal.value) go(place);
}

function followLink(): void {
  openLink().catch((error: unknown) => (refusal.value = { heading, reason: explain(error) }));
}

/** The one in the address now, and any other until the returned function is called. */
export function followLinks(): () => void {
  followLink();
  addEventListener('hashchange', followLink);
  return () => removeEventListener('hashchange', followLink);
}
