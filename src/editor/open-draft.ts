// A draft that this tab has in hand: its undo steps, and its autosave. It outlives the screen that shows it.
import { batch, signal } from '@preact/signals';
import { whyStorageFailed } from '../battle/storage/database.ts';
import { InputError } from '../rules/input-error.ts';
import { freshId, type Listing, loadDraft, removeDraft, storedDrafts, storeDraft } from './draft-store.ts';
import type { Draft } from './draft.ts';

const MOST_STEPS = 200;

const inHand = new Set<OpenDraft>();

export class OpenDraft {
  readonly id = signal('');
  readonly file;
  readonly past = signal<readonly Draft[]>([]);
  readonly future = signal<readonly Draft[]>([]);
  /** `untouched` is a built-in scenario or an empty field, which is not worth keeping yet. */
  readonly state = signal<'untouched' | 'saving' | 'saved' | 'failed'>('untouched');
  /** Why the last save failed, as a clause. */
  readonly failure = signal('');
  /** Another tab changed the draft too, so this one has become a second draft. */
  readonly forked = signal(false);
  revision = '';
  private writing: Promise<void> | null = null;
  private lastTopic: string | undefined;

  constructor(file: Draft, id = freshId(), revision?: string) {
    this.file = signal(file);
    this.id.value = id;
    if (revision === undefined) return;
    this.revision = revision;
    this.state.value = 'saved';
    inHand.add(this);
  }

  /** Changes that follow one another with the same `topic`, such as the letters of a name, are undone as one. */
  change(next: Draft, topic?: string): void {
    const before = this.file.peek();
    if (next === before) return;
    const merges = topic !== undefined && topic === this.lastTopic;
    this.step(merges ? this.past.peek() : [...this.past.peek(), before].slice(-MOST_STEPS), next, []);
    this.lastTopic = topic;
  }

  undo(): void {
    const past = this.past.peek();
    if (past.length > 0) this.step(past.slice(0, -1), past.at(-1)!, [this.file.peek(), ...this.future.peek()]);
  }

  redo(): void {
    const [next, ...future] = this.future.peek();
    if (next) this.step([...this.past.peek(), this.file.peek()], next, future);
  }

  /** Settles once the latest change is stored or has failed to be. It never rejects. */
  save(): Promise<void> {
    inHand.add(this);
    return (this.writing ??= this.write().finally(() => (this.writing = null)));
  }

  /** Waits for a save that is under way. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private step(past: readonly Draft[], file: Draft, future: readonly Draft[]): void {
    this.lastTopic = undefined;
    batch(() => {
      [this.past.value, this.file.value, this.future.value] = [past, file, future];
      void this.save();
    });
  }

  private async write(): Promise<void> {
    if (this.state.peek() !== 'failed') this.state.value = 'saving';
    try {
      for (let written: Draft | null = null; written !== this.file.peek();) {
        written = this.file.peek();
        const { id, revision } = await storeDraft({ id: this.id.peek(), revision: this.revision }, written);
        this.revision = revision;
        if (id !== this.id.peek()) [this.forked.value, this.id.value] = [true, id];
      }
      this.state.value = 'saved';
    } catch (error) {
      [this.failure.value, this.state.value] = [whyStorageFailed(error), 'failed'];
    }
  }
}

function unsaved(): OpenDraft[] {
  return [...inHand].filter(({ state }) => state.peek() !== 'saved');
}

/** Whether closing the tab now would lose anything. */
export function hasUnsavedWork(): boolean {
  return unsaved().length > 0;
}

function heldAs(id: string): OpenDraft | undefined {
  return [...inHand].find((open) => open.id.peek() === id);
}

/** With its undo steps, unless another tab has changed it since. Throws an InputError that names the cause. */
export async function openDraft(id: string): Promise<OpenDraft> {
  const held = heldAs(id);
  await held?.settled();
  if (held?.state.peek() === 'failed') return held;
  const stored = await loadDraft(id).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    if (held) return null;
    throw new InputError(`The draft cannot be read, because ${whyStorageFailed(error)}.`);
  });
  if (held && (!stored || stored.revision === held.revision)) return held;
  if (!stored)
    throw new InputError('This browser has no such draft. To send a scenario, use Export and then Copy link.');
  if (held) inHand.delete(held);
  return new OpenDraft(stored.file, id, stored.revision);
}

export interface Shelf extends Listing {
  /** Why storage cannot be read, as a clause. */
  readonly failure: string | null;
}

/** The latest first. One that only this tab has, because it could not be stored, has no revision. */
export async function listDrafts(): Promise<Shelf> {
  await Promise.all([...inHand].map((open) => open.settled()));
  const shelf = await storedDrafts().then(
    (listing): Shelf => ({ ...listing, failure: null }),
    (error: unknown): Shelf => ({ drafts: [], unreadable: [], failure: whyStorageFailed(error) }),
  );
  const own = unsaved().map(({ id, file }) => ({
    id: id.peek(),
    revision: '',
    savedAt: Date.now(),
    file: file.peek(),
  }));
  const others = shelf.drafts.filter(({ id }) => !own.some((draft) => draft.id === id));
  return { ...shelf, drafts: [...own, ...others.toSorted((a, b) => b.savedAt - a.savedAt)] };
}

export async function deleteDraft(id: string): Promise<void> {
  const held = heldAs(id);
  await held?.settled();
  if (!held || held.revision !== '') await removeDraft(id);
  if (held) inHand.delete(held);
}
