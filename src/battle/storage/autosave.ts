import { type ReadonlySignal, signal } from '@preact/signals';
import type { BattleRecord } from '../../formats/record.ts';
import type { State } from '../../rules/match/table.ts';
import type { Keeper } from '../running-battle.ts';
import { whyStorageFailed } from './database.ts';
import { isUnsaved, rememberOwnSave } from './this-tab.ts';
import { createSave, extendSave, type SaveMark } from './write-save.ts';

/** How long play waits for storage, in milliseconds. */
const PATIENCE = 1000;
const FORKED = 'This battle’s save was changed in another tab or deleted, so it goes on in a new autosave.';

interface Change {
  readonly record: BattleRecord;
  readonly from: number;
  readonly state: State;
}

/** Keeps one battle in storage, one write at a time. */
export class Autosave implements Keeper {
  private readonly message = signal<string | null>(null);
  /** A sentence for the player. */
  readonly trouble: ReadonlySignal<string | null> = this.message;
  private seen: SaveMark | undefined;
  private unwritten: Change | undefined;
  private writing: Promise<void> | undefined;
  private hung = false;
  private forked = false;

  /** Goes on in that autosave, or else starts one. */
  constructor(save?: SaveMark) {
    this.seen = save;
  }

  /** Undefined while storage lags behind the battle, because nobody else could tell what it lacks. */
  get save(): SaveMark | undefined {
    return this.unwritten || this.writing ? undefined : this.seen;
  }

  keep(record: BattleRecord, from: number, state: State): Promise<void> {
    this.unwritten = { record, state, from: Math.min(from, this.unwritten?.from ?? from) };
    return this.flush();
  }

  /** Settles when everything has been written, or when storage has failed or hung. */
  async flush(): Promise<void> {
    if (this.unwritten) this.writing ??= this.writeAll();
    if (!this.writing || this.hung) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<'late'>((resolve) => (timer = setTimeout(resolve, PATIENCE, 'late')));
    if ((await Promise.race([this.writing, late])) === 'late') {
      this.hung = true;
      this.report('the browser’s storage does not answer');
    }
    clearTimeout(timer);
  }

  private report(failure: string | null): void {
    isUnsaved.value = failure !== null;
    if (failure) this.message.value = `This battle is not being saved: ${failure}. Export it to keep it.`;
    else this.message.value = this.forked ? FORKED : null;
  }

  private async writeAll(): Promise<void> {
    let failure: string | null = null;
    while (this.unwritten && !failure) {
      const change = this.unwritten;
      this.unwritten = undefined;
      try {
        await this.write(change);
      } catch (error) {
        failure = whyStorageFailed(error);
        this.putBack(change);
      }
    }
    this.writing = undefined;
    this.hung = false;
    this.report(failure);
  }

  /** Merges a change that was not written with any that has come since. */
  private putBack(change: Change): void {
    const latest = this.unwritten ?? change;
    this.unwritten = { ...latest, from: Math.min(latest.from, change.from) };
  }

  /** The live steps match the latest change's state, so they are read before anything is awaited. */
  private async write(change: Change): Promise<void> {
    const { record, from, state } = change;
    const written = await (this.seen
      ? extendSave(this.seen, record, from, state)
      : createSave(record, state, 'autosave'));
    this.seen = written ?? undefined;
    if (written) return rememberOwnSave(written.id);
    this.forked = true;
    this.putBack(change);
  }
}
