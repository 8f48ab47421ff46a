import type { StoredDraft } from '../../editor/draft-store.ts';
import { listDrafts } from '../../editor/open-draft.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { InputError } from '../../rules/input-error.ts';
import { Memo } from '../../rules/memo.ts';
import { detailOfDraft } from '../editor/open.ts';
import { BUILT_IN_ENTRIES, chosenEntry, type Entry, ownEntries } from './entries.ts';

/** By revision, so that an unchanged draft is not checked and painted again. */
const known = new Memo<string, Entry[]>(200);

function ifPlayable({ id, file }: StoredDraft): Entry[] {
  try {
    return [{ key: detailOfDraft(id), scenario: checkScenario(file), file, own: true }];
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
  const { own, key, scenario } = chosenEntry.peek();
  ownEntries.value = entries;
  if (!own) return;
  chosenEntry.value =
    entries.find((entry) => entry.key === key) ??
    BUILT_IN_ENTRIES.find((entry) => entry.scenario.system === scenario.system)!;
}
