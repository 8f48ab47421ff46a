import type { StoredDraft } from '../../editor/draft-store.ts';
import { listDrafts } from '../../editor/open-draft.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { InputError } from '../../rules/input-error.ts';
import { Memo } from '../../rules/memo.ts';
import { detailOfDraft } from '../editor/open.ts';
import { chosenEntry, type Entry, firstEntryOf, ownEntries } from './entries.ts';
import { listingOf } from './listing.ts';

/** By revision, so that an unchanged draft is not checked and painted again. */
const known = new Memo<string, Entry[]>(200);

function ifPlayable({ id, file }: StoredDraft): Entry[] {
  try {
    const scenario = checkScenario(file);
    return [{ ...listingOf(scenario), key: detailOfDraft(id), own: { scenario, file } }];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function refreshOwnEntries(): Promise<void> {
  const { drafts } = await listDrafts();
  const entries = drafts.flatMap((draft) =>
    draft.revision ? known.get(draft.revision, () => ifPlayable(draft)) : ifPlayable(draft),
  );
  const { own, key, system } = chosenEntry.peek();
  ownEntries.value = entries;
  if (own) chosenEntry.value = entries.find((entry) => entry.key === key) ?? firstEntryOf(system);
}
