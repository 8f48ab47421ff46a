import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { sameSquare, shifted, type Square } from '../../rules/board/square.ts';
import type { Shapes } from '../../rules/match/rule-system.ts';
import type { StageInput } from '../../game/stage.ts';
import { ARROWS } from '../battle/keys.ts';
import { changeSettings, setting, settings } from '../settings/store.ts';
import type { Desk, Question } from '../system-screen.ts';
import type { Lenses } from './overlays.ts';

const [sight, danger, ranges] = [setting('sight'), setting('danger'), setting('ranges')];
const LENSES = computed((): Lenses => ({ sight: sight.value, danger: danger.value, ranges: ranges.value }));

/** The item after the current one, round and round. */
export function after<Item>(items: readonly Item[], current: Item | undefined, step = 1): Item | undefined {
  const index = items.findIndex((item) => item === current);
  return items.at(index < 0 && step < 0 ? -1 : (index + step) % items.length);
}

export type KeyActions = Readonly<Record<string, () => void>>;

export const GRID_KEYS = [
  ['Click twice, or Enter', 'Move or attack'],
  ['T, Shift + T', 'Next and last target'],
  ['Arrows', 'Move the cursor'],
  ['E', 'End the turn'],
  ['I', 'Inspect the figure pointed at'],
  ['V, X, R', 'Show sight, danger, ranges'],
] as const;

/** Pointing at the field, in any system. A first click pins a square, and a second commits. */
export abstract class GridControls<S extends Shapes = Shapes> {
  readonly desk: Desk<S>;
  readonly hovered = signal<Square | null>(null);
  readonly pinned = signal<Square | null>(null);
  readonly square: ReadonlySignal<Square | null> = computed(() => this.pinned.value ?? this.hovered.value);
  readonly lenses = LENSES;
  /** The figure whose whole sheet is open. */
  readonly inspected = signal<string | null>(null);
  readonly input: StageInput = {
    hover: (square) => this.hover(square),
    pick: (square, byMouse) => this.click(square, byMouse),
    cancel: () => void this.cancel(),
  };

  abstract readonly actor: ReadonlySignal<{ readonly id: string; readonly at: Square } | null>;

  constructor(desk: Desk<S>) {
    this.desk = desk;
  }

  get view(): S['view'] {
    return this.desk.view.value;
  }

  protected abstract onField(square: Square): boolean;
  protected abstract figureAt(square: Square): string | undefined;
  /** The system's own keys, in lower case. */
  protected abstract ownKeys(): KeyActions;
  abstract pick(square: Square): void;
  /** Takes back the last choice, and says whether there was one. */
  abstract cancel(): boolean;
  abstract nextTarget(step: number): void;
  abstract commit(): Promise<void>;
  abstract endTurn(): Promise<void>;

  hover(square: Square | null): void {
    this.hovered.value = square;
  }

  protected isPinned(square: Square): boolean {
    return this.pinned.value !== null && sameSquare(this.pinned.value, square);
  }

  /** Whether a second click on the square would give an order. */
  protected isPoised(_square: Square): boolean {
    return false;
  }

  private click(square: Square, byMouse = false): void {
    const poised = this.isPoised(square);
    this.pick(square);
    if (byMouse && !settings.value.confirmClicks && !poised && this.isPoised(square)) this.pick(square);
  }

  pin(square: Square): void {
    this.pinned.value = square;
    this.desk.reveal(square);
  }

  inspect(id: string | undefined): void {
    this.inspected.value = id ?? null;
  }

  toggle(lens: keyof Lenses): void {
    changeSettings({ [lens]: !this.lenses.value[lens] });
  }

  /** Says whether it used the key. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    if (key === 'Escape') return this.cancel();
    const square = this.square.value;
    const arrow = ARROWS[key];
    const anyTime: KeyActions = {
      v: () => this.toggle('sight'),
      x: () => this.toggle('danger'),
      r: () => this.toggle('ranges'),
      i: () => this.inspect((square && this.figureAt(square)) ?? this.actor.value?.id),
    };
    const onMyTurn: KeyActions = {
      enter: () => void this.commit(),
      e: () => void this.endTurn(),
      t: () => this.nextTarget(shiftKey ? -1 : 1),
      ...(arrow && { [key.toLowerCase()]: () => this.moveCursor(arrow) }),
      ...this.ownKeys(),
    };
    const action = anyTime[key.toLowerCase()] ?? (this.desk.myTurn.value ? onMyTurn[key.toLowerCase()] : undefined);
    action?.();
    return action !== undefined;
  }

  /** Says whether to go on. It asks only if there are ideas. */
  protected async mayEndTurn(name: string, ap: number, ideas: readonly string[]): Promise<boolean> {
    if (ideas.length === 0) return true;
    const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(ideas);
    const lines = [`With ${ap} AP left, ${name} could still ${list}.`];
    return this.mayLeaveUndone({ title: `End ${name}’s turn?`, lines, yes: 'End turn', no: 'Keep playing' });
  }

  /** Asks whether to go on with something useful left undone, unless the settings say not to. */
  protected async mayLeaveUndone(question: Question): Promise<boolean> {
    return !settings.value.confirmEndTurn || this.desk.ask(question);
  }

  private moveCursor(step: Square): void {
    const from = this.pinned.value ?? this.actor.value?.at;
    const to = from && shifted(from, step);
    if (to && this.onField(to)) this.pin(to);
  }
}
