import { signal } from '@preact/signals';
import type { CyborgCommand } from '../../../rules/cyborg-commando/commands.ts';
import type { CyborgView } from '../../../rules/cyborg-commando/field.ts';
import { stepName } from './intentions.ts';
import type { Notebook } from './notebook.ts';
import { standingOrder } from './standing-orders.ts';

/** Whether the phases run on by themselves. */
export class Film {
  readonly paused = signal(false);
  /** The phases at whose movement it pauses, once. */
  readonly stops = signal<readonly number[]>([]);
  private readonly notebook: Notebook;
  /** The movement that has been let through a pause. It may take several commands. */
  private released = '';

  constructor(notebook: Notebook) {
    this.notebook = notebook;
  }

  toggleStop(phase: number): void {
    const others = this.stops.value.filter((stop) => stop !== phase);
    this.stops.value = others.length < this.stops.value.length ? others : [...others, phase];
  }

  nextCommand(view: CyborgView): CyborgCommand | null {
    const due = view.step === 'move' ? this.stops.value.filter((stop) => stop === view.phase) : [];
    for (const stop of due) this.toggleStop(stop);
    this.paused.value ||= due.length > 0;
    const planning = view.step === 'announce' || view.step === 'revise';
    const held = this.paused.value && !planning && this.released !== `${view.side} ${stepName(view)}`;
    return held ? null : standingOrder(view, this.notebook.pageOf(view.side));
  }

  release(view: CyborgView): CyborgCommand | null {
    if (view.step === 'move') this.released = `${view.side} ${stepName(view)}`;
    return standingOrder(view, this.notebook.pageOf(view.side));
  }
}
