import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Board, squaresAround } from '../../rules/board/board.ts';
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import { EFFECTS } from '../../rules/machina-obscura/cards/effects.ts';
import {
  actorOf,
  boardFor,
  type Character,
  occupantOf,
  standingAllies,
  standingEnemies,
} from '../../rules/machina-obscura/field.ts';
import type { MachinaShapes } from '../../rules/machina-obscura/system.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import { counted } from '../format.ts';
import { after, GridControls, type KeyActions } from '../hud/grid-controls.ts';
import { type Holding, holdingsOf } from './holdings.ts';
import { type Chore, objectCommand, type Plan, planChore, planned, planOf, type Wish } from './plan.ts';
import { prospectsOf, usefulLeft } from './prospects.ts';

export const CHORE_KEYS: Readonly<Record<Chore, string>> = { reload: 'L', 'change-weapon': 'W', 'buy-card': 'B' };

/** The card or chore that the player has chosen, and the plan that it makes with the square pointed at. */
export class Controls extends GridControls<MachinaShapes> {
  private readonly chosen = signal<Wish>(null);
  private readonly marked = signal<readonly Holding[]>([]);

  readonly actor: ReadonlySignal<Character | null> = computed(() => actorOf(this.view) ?? null);
  readonly holdings: ReadonlySignal<readonly Holding[]> = computed(() => holdingsOf(this.view));

  // A card that was chosen in another view, such as one that has since been veiled, is not chosen in this one.
  readonly wish: ReadonlySignal<Wish> = computed(() => {
    const wish = this.chosen.value;
    return wish && 'holding' in wish && !this.holdings.value.includes(wish.holding) ? null : wish;
  });

  /** The cards that would be laid face down. */
  readonly laying: ReadonlySignal<readonly Holding[]> = computed(() =>
    this.marked.value.filter((one) => this.holdings.value.includes(one)),
  );

  /** What the viewer is asked for, if anything. */
  readonly phase: ReadonlySignal<ReturnType<typeof phaseOf> | null> = computed(() =>
    this.desk.myTurn.value ? phaseOf(this.view) : null,
  );

  readonly plan: ReadonlySignal<Plan | null> = computed(() => {
    if (this.phase.value !== 'placing')
      return this.phase.value && planOf(this.view, this.wish.value, this.square.value);
    const cards = this.laying.value.map(({ card }) => card.id);
    return planned(this.view, cards.length > 0 ? `Lay ${counted(cards.length, 'card')}` : 'Lay none', {
      type: 'place',
      cards,
    });
  });

  protected get board(): Board {
    return boardFor(this.view);
  }

  /** What the chosen card must be aimed at, if anything. */
  get aim(): 'square' | 'ally' | undefined {
    const wish = this.wish.value;
    return wish && 'holding' in wish ? EFFECTS[wish.holding.card.id]?.aim : undefined;
  }

  protected figureAt(square: Square): string | undefined {
    return occupantOf(this.view, square)?.id;
  }

  protected ownKeys(): KeyActions {
    return Object.fromEntries([
      ...this.holdings.value.map((holding) => [holding.key, (): void => this.chooseCard(holding)]),
      ...Object.entries(CHORE_KEYS).map(([chore, key]) => [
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

  pick(square: Square): void {
    const again = this.pinned.value !== null && sameSquare(this.pinned.value, square);
    const acting = this.phase.value === 'acting';
    if (acting && this.wish.value && !this.aim) this.chosen.value = null;
    else if (acting && again && this.plan.value?.ready) return void this.commit();
    this.pinned.value = square;
    const plan = acting ? this.plan.value : null;
    if (plan?.ready) return;
    // A square that cannot be acted on is not held, so that pointing goes on working; a figure's card stays up.
    if (again || !occupantOf(this.view, square)) this.pinned.value = null;
    if (plan?.refusal) this.desk.notify(plan.refusal);
    else if (this.phase.value === 'placing' && !this.pinned.value)
      this.desk.notify('First lay your face-down cards, or none.');
  }

  override pin(square: Square): void {
    if (!this.aim) this.chosen.value = null;
    super.pin(square);
  }

  cancel(): boolean {
    const anything = this.pinned.value !== null || this.wish.value !== null || this.laying.value.length > 0;
    this.reset();
    return anything;
  }

  /** Choosing a card again plays it, or takes it back if it was to be laid. */
  chooseCard(holding: Holding): void {
    if (holding.barred) return this.desk.notify(`${holding.card.name}: ${holding.barred.replace(/\.$/, '')}.`);
    if (!this.phase.value) return;
    const [wish, laying] = [this.wish.value, this.laying.value];
    if (this.phase.value === 'placing') {
      this.marked.value = laying.includes(holding) ? laying.filter((other) => other !== holding) : [...laying, holding];
    } else if (wish && 'holding' in wish && wish.holding === holding) void this.commit();
    else this.choose({ holding });
  }

  chooseChore(chore: Chore): void {
    if (this.phase.value !== 'acting') return;
    const wish = this.wish.value;
    const { title, refusal } = planChore(this.view, this.actor.value!, chore);
    if (refusal) this.desk.notify(`${title}: ${refusal}`);
    else if (wish && 'chore' in wish && wish.chore === chore) void this.commit();
    else this.choose({ chore });
  }

  /** Enemies within reach, then objects at hand, then the other enemies; for healing, the side's own. */
  nextTarget(step: number): void {
    const { view } = this;
    const actor = this.actor.value;
    if (!actor) return;
    const inReach = prospectsOf(view).flatMap(({ enemy, attack }) => (attack ? [enemy] : []));
    const byDistance = (figures: Character[]): Square[] =>
      figures.map(({ at }) => at).toSorted((a, b) => distance(actor.at, a) - distance(actor.at, b));
    const objects = squaresAround(this.board, actor.at, 1).filter((square) => objectCommand(view, square));
    const squares =
      this.aim === 'ally'
        ? byDistance(standingAllies(view, view.side))
        : [
            ...byDistance(inReach),
            ...objects,
            ...byDistance(standingEnemies(view, view.side).filter((enemy) => !inReach.includes(enemy))),
          ];
    const pinned = this.pinned.value;
    const next = after(
      squares,
      squares.find((square) => pinned && sameSquare(square, pinned)),
      step,
    );
    if (next) this.pin(next);
  }

  async commit(): Promise<void> {
    const plan = this.plan.value;
    if (plan?.refusal) this.desk.notify(plan.refusal);
    if (!plan?.ready || !plan.command) return;
    this.reset();
    await this.desk.give(plan.command);
  }

  async endTurn(): Promise<void> {
    const { view } = this;
    if (
      this.phase.value !== 'acting' ||
      !(await this.mayEndTurn(this.actor.value!.name, view.turn!.ap, usefulLeft(view)))
    )
      return;
    this.reset();
    await this.desk.give({ type: 'end-turn' });
  }

  private choose(wish: Wish): void {
    batch(() => {
      this.chosen.value = wish;
      this.pinned.value = null;
    });
  }

  private reset(): void {
    batch(() => {
      this.choose(null);
      this.marked.value = [];
    });
  }
}
