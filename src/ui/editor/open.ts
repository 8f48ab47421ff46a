import { asDraft } from '../../editor/draft.ts';
import { hasUnsavedWork, OpenDraft } from '../../editor/open-draft.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { visit } from '../pages/address.ts';

function warn(event: BeforeUnloadEvent): void {
  if (hasUnsavedWork()) event.preventDefault();
}

/** Makes the browser ask before it closes a tab that holds the only copy of a draft. */
export function guardUnsavedWork(): void {
  addEventListener('beforeunload', warn);
}

export function detailOfDraft(id: string): string {
  return `draft/${id}`;
}

/**
 * Keeps the file as a new draft, and shows it. It need not be playable, and its sides may be empty. Throws an
 * InputError if it lacks the shape of a scenario.
 */
export async function openInEditor(file: ScenarioFile): Promise<void> {
  const open = new OpenDraft(asDraft(file));
  guardUnsavedWork();
  await open.save();
  visit('editor', detailOfDraft(open.id.peek()));
}
