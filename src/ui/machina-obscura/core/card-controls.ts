import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { textOf } from '../../../rules/machina-obscura/core/card.ts';
import type { Shapes } from '../../../rules/match/rule-system.ts';
import { sentences } from '../../access/spoken.ts';
import { counted } from '../../format.ts';
import { GridControls, type KeyActions } from '../../hud/grid-controls.ts';
import type { CardView } from './card-view.ts';
import type { Holding } from './holdings.ts';
import type { Intent, Wish } from './intent.ts';

interface CardShapes extends Shapes {
  view: CardView;
}

type Phase = 'ringing' | 'placing' | 'answering' | 'acting';

/** Choosing, laying and hiding cards, and choosing chores: the same on foot and in vessels. */
export abstract class CardControls<
  S extends CardShapes = CardShapes,
  Chore extends string = string,
> extends GridControls<S> {
  protected readonly chosen = signal<Wish<Chore>>(null);
  private readonly marked = signal<readonly Holding[]>([]);

  readonly holdings: ReadonlySignal<readonly Holding[]> = computed(() => this.holdingsOf(this.view));

  // A card that was chosen in another view, such as one that has since been veiled, is not chosen in this one.
  readonly wish: ReadonlySignal<Wish<Chore>> = computed(() => {
    const wish = this.chosen.value;
    return wish && 'holding' in wish && !this.holdings.value.includes(wish.holding) ? null : wish;
  });

  readonly chosenCard: ReadonlySignal<Holding | null> = computed(() => {
    const wish = this.wish.value;
    return wish && 'holding' in wish ? wish.holding : null;
  });

  /** The cards that would be laid face down. */
  readonly laying: ReadonlySignal<readonly Holding[]> = computed(() =>
    this.marked.value.filter((one) => this.holdings.value.includes(one)),
  );

  /** What the viewer is asked for, if anything. */
  readonly phase: ReadonlySignal<Phase | null> = computed(() =>
    this.desk.myTurn.value ? this.phaseOf(this.view) : null,
  );

  abstract readonly plan: ReadonlySignal<Intent<S['command']> | null>;

  protected abstract holdingsOf(view: S['view']): readonly Holding[];
  protected abstract phaseOf(view: S['view']): Phase;
  protected abstract planChore(chore: Chore): Intent<S['command']>;

  /** The title and the command that lay the marked cards. */
  protected get placing(): readonly [string, { type: 'place'; cards: string[] }] {
    const cards = this.laying.value.map(({ card }) => card.id);
    return [cards.length > 0 ? `Lay ${counted(cards.length, 'card')}` : 'Lay none', { type: 'place', cards }];
  }

  keysFor(chores: Readonly<Record<Chore, string>>): KeyActions {
    return Object.fromEntries([
      ...this.holdings.value.map((holding) => [holding.key, (): void => this.chooseCard(holding)]),
      ...Object.entries<string>(chores).map(([chore, key]) => [
        key.toLowerCase(),
        (): void => this.chooseChore(chore as Chore),
      ]),
      ['h', (): void => this.toggleVeil()],
    ]) as KeyActions;
  }

  toggleVeil(): void {
    if (this.desk.veiled.value) this.desk.unveil();
    else if (this.desk.shared) this.desk.veil();
  }

  cancel(): boolean {
    const anything = this.pinned.value !== null || this.wish.value !== null || this.laying.value.length > 0;
    this.reset();
    return anything;
  }

  /** Choosing a card again plays it, or takes it back if it was to be laid. */
  chooseCard(holding: Holding): void {
    if (holding.barred)
      return this.desk.notify(sentences(`${holding.card.name}: ${textOf(holding.card)}`, holding.barred));
    if (!this.phase.value) return;
    const laying = this.laying.value;
    if (this.phase.value === 'placing') {
      this.marked.value = laying.includes(holding) ? laying.filter((other) => other !== holding) : [...laying, holding];
    } else if (this.chosenCard.value === holding) void this.commit();
    else this.choose({ holding });
  }

  chooseChore(chore: Chore): void {
    if (this.phase.value !== 'acting') return;
    const wish = this.wish.value;
    const { title, refusal } = this.planChore(chore);
    if (refusal) this.desk.notify(`${title}: ${refusal}`);
    else if (wish && 'chore' in wish && wish.chore === chore) void this.commit();
    else this.choose({ chore });
  }

  async commit(): Promise<void> {
    const plan = this.plan.value;
    if (plan?.refusal) this.desk.notify(plan.refusal);
    if (!plan?.ready || !plan.command) return;
    this.reset();
    await this.desk.give(plan.command);
  }

  protected choose(wish: Wish<Chore>): void {
    batch(() => {
      this.chosen.value = wish;
      this.pinned.value = null;
    });
  }

  protected reset(): void {
    batch(() => {
      this.choose(null);
      this.marked.value = [];
    });
  }
}
