import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { StageInput } from '../../game/stage.ts';
import { sameSquare, shifted, type Square } from '../../rules/board/square.ts';
import type { Shapes } from '../../rules/match/rule-system.ts';
import { systemById } from '../../rules/systems.ts';
import { ARROWS } from '../battle/keys.ts';
import { changeSettings, setting, settings } from '../settings/store.ts';
import type { Desk, Question } from '../system-screen.ts';
import { series } from '../format.ts';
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
  ['Enter', 'Move or attack, as the gold button says'],
  ['T, Shift + T', 'Next and last target'],
  ['E', 'End the turn'],
] as const;

export const LENS_KEYS = ['V, X, R', 'Show sight, danger, ranges'] as const;

/** Pointing at the field, in any system. A first click pins a square, and a second commits. */
export abstract class GridControls<S extends Shapes = Shapes> {
  readonly desk: Desk<S>;
  readonly hovered = signal<Square | null>(null);
  readonly pinned = signal<Square | null>(null);
  /** A new object whenever the turn comes or goes. */
  private readonly spell = computed(() => ({ mine: this.desk.myTurn.value }));
  private readonly glance = signal<{ readonly at: Square; readonly spell: object } | null>(null);
  /** A cursor that only looks. It does not outlast the wait, so that Enter never acts on an old glance. */
  readonly looked: ReadonlySignal<Square | null> = computed(() =>
    this.glance.value && this.glance.value.spell === this.spell.value ? this.glance.value.at : null,
  );
  readonly cursor: ReadonlySignal<Square | null> = computed(() => this.pinned.value ?? this.looked.value);
  readonly square: ReadonlySignal<Square | null> = computed(() => this.cursor.value ?? this.hovered.value);
  /** True while the lists of targets and places are open. */
  readonly listing = signal(false);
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
    if (square) this.look(null);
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

  look(at: Square | null): void {
    batch(() => {
      this.glance.value = at && { at, spell: this.spell.peek() };
      if (at) this.pinned.value = null;
    });
    if (at) this.desk.reveal(at);
  }

  /** Puts the cursor there: ready to commit on the viewer's turn, and only to look at any other time. */
  point(square: Square): void {
    if (this.desk.myTurn.value) this.pin(square);
    else this.look(square);
  }

  inspect(id: string | undefined): void {
    this.inspected.value = id ?? null;
  }

  toggle(lens: keyof Lenses): void {
    changeSettings({ [lens]: !this.lenses.value[lens] });
  }

  /** Says whether it used the key. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    if (key === 'Escape') return this.stopLooking() || this.cancel();
    const square = this.square.value;
    const arrow = ARROWS[key];
    const anyTime: KeyActions = {
      v: () => this.toggle('sight'),
      x: () => this.toggle('danger'),
      r: () => this.toggle('ranges'),
      i: () => this.inspect((square && this.figureAt(square)) ?? this.actor.value?.id),
      j: () => (this.listing.value = true),
      ...(arrow && { [key.toLowerCase()]: () => this.moveCursor(arrow) }),
    };
    const onMyTurn: KeyActions = {
      enter: () => void this.commit(),
      e: () => void this.endTurn(),
      t: () => this.nextTarget(shiftKey ? -1 : 1),
    };
    const action = { ...anyTime, ...(this.desk.myTurn.value && { ...onMyTurn, ...this.ownKeys() }) }[key.toLowerCase()];
    action?.();
    return action !== undefined;
  }

  /** Says whether to go on. It asks only if there are ideas. */
  protected async mayEndTurn(name: string, ap: number, ideas: readonly string[]): Promise<boolean> {
    if (ideas.length === 0) return true;
    const lines = [`With ${ap} AP left, ${name} could still ${series(ideas, 'or')}.`];
    return this.mayLeaveUndone({ title: `End ${name}’s turn?`, lines, yes: 'End turn', no: 'Keep playing' });
  }

  /** Asks whether to go on with something useful left undone, unless the settings say not to. */
  protected async mayLeaveUndone(question: Question): Promise<boolean> {
    return !settings.value.confirmEndTurn || this.desk.ask(question);
  }

  protected stopLooking(): boolean {
    const was = this.looked.value !== null;
    this.look(null);
    return was;
  }

  /** Where the cursor sets out from. */
  protected get home(): Square | undefined {
    const { view } = this;
    const own = systemById(view.system)
      .pieces(view)
      .find(({ side, standing }) => side === view.side && standing);
    return this.actor.value?.at ?? own?.at ?? undefined;
  }

  protected moveCursor(step: Square): void {
    const from = this.cursor.value ?? this.home;
    const to = from && shifted(from, step);
    if (to && this.onField(to)) this.point(to);
    else this.desk.notify('That is the edge of the field.');
  }
}
