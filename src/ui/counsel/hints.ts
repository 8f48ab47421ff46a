import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Explanation } from '../../ai/explain/explain.ts';
import { stillHolds } from '../../battle/following.ts';
import type { RecordedStep } from '../../formats/record.ts';
import type { Command, View } from '../../rules/match/table.ts';
import type { Desk, Hud } from '../system-screen.ts';

/** What hints need of a live battle. */
export interface HintDesk extends Pick<Desk, 'view' | 'myTurn' | 'veiled' | 'notify' | 'give'> {
  readonly hud: Pick<Hud, 'planning' | 'input'>;
  readonly record: { readonly steps: readonly RecordedStep[] };
  suggest(view: View): Promise<Explanation>;
}

interface Request {
  readonly position: View;
  readonly answer: Explanation | 'thinking';
}

/** A person's hints: asking for one, how long it stays, and following it. */
export class Hints {
  /** Gone as soon as the position or the person's plan changes, or anyone else may be looking. */
  readonly shown: ReadonlySignal<Request['answer'] | null>;
  private readonly desk: HintDesk;
  private readonly request = signal<Request | null>(null);
  private readonly position = computed(() => this.desk.hud.planning?.position() ?? this.desk.view.value);
  private following = { commands: [] as readonly Command[], from: 0 };

  constructor(desk: HintDesk) {
    this.desk = desk;
    this.shown = computed(() => {
      const request = this.request.value;
      return request && !this.refusal && request.position === this.position.value ? request.answer : null;
    });
  }

  get refusal(): string | null {
    const { myTurn, veiled, hud } = this.desk;
    if (!myTurn.value) return 'Wait for your turn.';
    return veiled.value ? 'It may name your cards, so look at them first.' : (hud.planning?.refusal?.() ?? null);
  }

  async ask(): Promise<void> {
    if (this.refusal) return this.desk.notify(`No hint. ${this.refusal}`);
    if (this.shown.value) return;
    const asked: Request = { position: this.position.value, answer: 'thinking' };
    this.request.value = asked;
    const answer = await this.desk.suggest(asked.position);
    if (this.request.value === asked) this.request.value = { ...asked, answer };
  }

  /** Says whether there was one. */
  dismiss(): boolean {
    const wasShown = this.shown.value !== null;
    this.request.value = null;
    return wasShown;
  }

  async take(): Promise<void> {
    const { desk } = this;
    const hint = this.shown.value;
    if (!hint || hint === 'thinking') return;
    this.dismiss();
    if (desk.hud.planning?.adopt(hint.commands)) return;
    desk.hud.input.cancel();
    const [first, ...commands] = hint.commands;
    this.following = { commands, from: desk.record.steps.length };
    await desk.give(first!);
    this.following = { commands: [], from: 0 };
  }

  /** The next command of the hint that was taken, unless something has come between. */
  nextCommand(view: View): Command | null {
    const { commands, from } = this.following;
    const [next, ...rest] = commands;
    const holds = next !== undefined && stillHolds(view, next, this.desk.record.steps.slice(from));
    this.following = { commands: holds ? rest : [], from };
    return holds ? next : null;
  }
}
