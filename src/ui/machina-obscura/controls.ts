import { computed, type ReadonlySignal } from '@preact/signals';
import { onBoard, squaresAround } from '../../rules/board/board.ts';
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import { EFFECTS } from '../../rules/machina-obscura/cards/effects.ts';
import {
  actorOf,
  boardFor,
  type Character,
  type MachinaView,
  occupantOf,
  standingAllies,
  standingEnemies,
} from '../../rules/machina-obscura/field.ts';
import type { MachinaShapes } from '../../rules/machina-obscura/system.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import { after, type KeyActions } from '../hud/grid-controls.ts';
import { CardControls } from './core/card-controls.ts';
import type { Holding } from './core/holdings.ts';
import { holdingsOf } from './holdings.ts';
import { type Chore, objectCommand, type Plan, planChore, planned, planOf } from './plan.ts';
import { prospectsOf, usefulLeft } from './prospects.ts';

export const CHORE_KEYS: Readonly<Record<Chore, string>> = { reload: 'L', 'change-weapon': 'W', 'buy-card': 'B' };

/** The card or chore that the player has chosen, and the plan that it makes with the square pointed at. */
export class Controls extends CardControls<MachinaShapes, Chore> {
  readonly actor: ReadonlySignal<Character | null> = computed(() => actorOf(this.view) ?? null);
  readonly plan: ReadonlySignal<Plan | null> = computed(() => {
    if (this.phase.value !== 'placing')
      return this.phase.value && planOf(this.view, this.wish.value, this.square.value);
    return planned(this.view, ...this.placing);
  });

  protected holdingsOf(view: MachinaView): readonly Holding[] {
    return holdingsOf(view);
  }

  protected phaseOf(view: MachinaView): ReturnType<typeof phaseOf> {
    return phaseOf(view);
  }

  protected onField(square: Square): boolean {
    return onBoard(boardFor(this.view), square);
  }

  /** What the chosen card must be aimed at, if anything. */
  get aim(): 'square' | 'ally' | undefined {
    const chosen = this.chosenCard.value;
    return chosen ? EFFECTS[chosen.card.id]?.aim : undefined;
  }

  protected figureAt(square: Square): string | undefined {
    return occupantOf(this.view, square)?.id;
  }

  protected planChore(chore: Chore): Plan {
    return planChore(this.view, this.actor.value!, chore);
  }

  protected ownKeys(): KeyActions {
    return this.keysFor(CHORE_KEYS);
  }

  protected override isPoised(square: Square): boolean {
    return this.phase.value === 'acting' && this.isPinned(square) && Boolean(this.plan.value?.ready);
  }

  pick(square: Square): void {
    const again = this.isPinned(square);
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

  /** Enemies within reach, then objects at hand, then the other enemies; for healing, the side's own. */
  nextTarget(step: number): void {
    const { view } = this;
    const actor = this.actor.value;
    if (!actor) return;
    const inReach = prospectsOf(view).flatMap(({ enemy, attack }) => (attack ? [enemy] : []));
    const byDistance = (figures: Character[]): Square[] =>
      figures.map(({ at }) => at).toSorted((a, b) => distance(actor.at, a) - distance(actor.at, b));
    const objects = squaresAround(boardFor(view), actor.at, 1).filter((square) => objectCommand(view, square));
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
}
