import { signal } from '@preact/signals';
import type { RemarkEvent } from '../../battle/remarks.ts';
import type { View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import type { LogEntry } from '../battle/log.tsx';

/** In ms. Two are up at a time, so at normal speed each can be read for at least twice the gap. */
const LEAST_GAP = 1400;
const LIFETIME = 5000;

export function entryOf({ side, figure, text }: RemarkEvent, view: View): LogEntry {
  const seat = view.sides.findIndex(({ id }) => id === side);
  const pieces = systemById(view.system).pieces(view);
  const name = (pieces.find(({ id }) => id === figure) ?? view.sides[seat])?.name ?? '';
  return { weight: 'remark', rule: '', text: [{ name, seat }, `${figure === undefined ? ':' : ''} ${text}`] };
}

/** The latest remarks, shown over the board for long enough to be read. */
export class Captions {
  readonly shown = signal<readonly LogEntry[]>([]);
  private lastAt = -Infinity;

  /** How long the next must wait, in ms at normal speed. */
  waitAt(speed: number): number {
    return Math.max(0, LEAST_GAP - (performance.now() - this.lastAt) * speed) || 0;
  }

  add(entries: readonly LogEntry[]): void {
    this.lastAt = performance.now();
    this.shown.value = [...this.shown.value, ...entries].slice(-2);
    setTimeout(() => (this.shown.value = this.shown.value.filter((entry) => !entries.includes(entry))), LIFETIME);
  }

  clear(): void {
    this.shown.value = [];
  }
}
