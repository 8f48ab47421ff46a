// The scene on screen, with undo, redo and its link.
import { batch, computed, signal } from '@preact/signals';
import { InputError } from '../../rules/input-error.ts';
import { detailOf } from '../../sandbox/link.ts';
import type { Scene } from '../../sandbox/scene.ts';
import type { LogEntry } from '../battle/log.tsx';

interface Moment {
  readonly scene: Scene;
  readonly log: readonly LogEntry[];
  readonly detail: string;
}

export type Change = (scene: Scene) => Scene;

const MOST_STEPS = 200;

export class SceneHistory {
  readonly past = signal<readonly Moment[]>([]);
  readonly future = signal<readonly Moment[]>([]);
  readonly notice = signal<{ readonly message: string } | null>(null);
  readonly present;
  /** The scene as it would be if what is being dragged were let go. */
  private readonly draft = signal<Scene | null>(null);
  readonly scene = computed((): Scene => this.draft.value ?? this.present.value.scene);

  constructor(scene: Scene, detail: string) {
    this.present = signal<Moment>({ scene, log: [], detail });
  }

  notify(message: string): void {
    this.notice.value = { message };
  }

  /** Shows a change without making it. Returns why it cannot be, or null. */
  preview(change: Change): string | null {
    return refusalOf(() => (this.draft.value = change(this.present.value.scene)));
  }

  /** Makes the change that is being shown. */
  keepPreview(): void {
    const draft = this.draft.value;
    if (draft) this.edit(() => draft);
  }

  /** A step that can be undone. Says whether it was allowed, and tells the person if not. */
  edit(change: Change, log = this.present.value.log): boolean {
    const before = this.present.value;
    return batch(() => {
      if (!this.ask(change, log)) return false;
      if (this.present.value.detail === before.detail && log === before.log) return true;
      this.past.value = [...this.past.value.slice(1 - MOST_STEPS), before];
      this.future.value = [];
      return true;
    });
  }

  /** A change to what is asked of the scene, which undo passes over. */
  ask(change: Change, log = this.present.value.log): boolean {
    return batch(() => {
      this.draft.value = null;
      const refusal = refusalOf(() => {
        const scene = change(this.present.value.scene);
        this.present.value = { scene, log, detail: detailOf(scene) };
      });
      this.notice.value = refusal === null ? null : { message: refusal };
      return refusal === null;
    });
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: SceneHistory['past'], to: SceneHistory['past']): void {
    const moment = from.value.at(-1);
    if (!moment) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.present.value];
      this.present.value = moment;
      this.draft.value = null;
    });
  }
}

export function refusalOf(attempt: () => unknown): string | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
