import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { onBoard } from '../../rules/board/board.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { CrimsonEvent } from '../../rules/crimson-blues/events.ts';
import { actorOf, boardFor, occupantOf, standingAllies, standingEnemies } from '../../rules/crimson-blues/field.ts';
import { type Figure, isStanding } from '../../rules/crimson-blues/figure.ts';
import type { CrimsonShapes } from '../../rules/crimson-blues/system.ts';
import { after, GridControls, type KeyActions } from '../hud/grid-controls.ts';
import { type Group, groupsOf } from './planning/groups.ts';
import { type Plan, planOf, type Wish } from './planning/plan.ts';
import { prospectsOf } from './planning/prospects.ts';
import { usefulLeft } from './planning/unspent.ts';

/** Whether a move met something that should make the player think again before the next. */
function wasEventful(events: readonly CrimsonEvent[]): boolean {
  return events.some(({ type }) => type !== 'move' && type !== 'door');
}

/** The action that the player has chosen, and the plan that it makes with the square pointed at. */
export class Controls extends GridControls<CrimsonShapes> {
  readonly wish = signal<Wish>({});
  private readonly leader = signal<string | null>(null);

  /** The figure whose turn it is; while Roving, the chosen member of the party. */
  readonly actor: ReadonlySignal<Figure | null> = computed(() => {
    const { view } = this;
    if (view.engagement || view.outcome) return actorOf(view) ?? null;
    const party = standingAllies(view, view.party ?? view.side);
    return party.find(({ id }) => id === this.leader.value) ?? party[0] ?? null;
  });

  readonly groups: ReadonlySignal<readonly Group[]> = computed(() => {
    const actor = this.actor.value;
    return actor?.side === this.view.side ? groupsOf(this.view, actor.id) : [];
  });

  readonly plan: ReadonlySignal<Plan | null> = computed(() => {
    const actor = this.actor.value;
    return actor && this.desk.myTurn.value ? planOf(this.view, actor.id, this.wish.value, this.square.value) : null;
  });

  protected onField(square: Square): boolean {
    return onBoard(boardFor(this.view), square);
  }

  protected figureAt(square: Square): string | undefined {
    return occupantOf(this.view, square)?.id;
  }

  protected ownKeys(): KeyActions {
    const groups = this.groups.value.map((group) => [group.key, (): void => this.choose(group)] as const);
    return { w: () => this.nextWeapon(), n: () => this.nextLeader(), ...Object.fromEntries(groups) };
  }

  protected override isPoised(square: Square): boolean {
    return this.isPinned(square) && Boolean(this.plan.value?.commands.length);
  }

  pick(square: Square): void {
    const occupant = occupantOf(this.view, square);
    const again = this.isPinned(square);
    if (occupant?.side === this.view.side && isStanding(occupant) && !this.view.engagement)
      return this.lead(occupant.id);
    if (this.plan.value?.group.aim === 'none' && this.wish.value.group) this.wish.value = {};
    else if (again && this.plan.value?.commands.length) return void this.commit();
    this.pinned.value = square;
    const plan = this.plan.value;
    if (plan?.commands.length) return;
    // A square that cannot be acted on is not held, so that pointing goes on working; a figure's card stays up.
    if (again || !occupant) this.pinned.value = null;
    if (plan?.refusal && (!occupant || plan.group.aim !== 'route')) this.desk.notify(plan.refusal);
  }

  lead(id: string): void {
    batch(() => {
      this.leader.value = id;
      this.pinned.value = null;
    });
  }

  cancel(): boolean {
    const chosen = this.pinned.value !== null || this.wish.value.group !== undefined;
    batch(() => {
      if (!this.pinned.value || this.plan.value?.group.aim !== 'square') this.wish.value = {};
      this.pinned.value = null;
    });
    return chosen;
  }

  /** Choosing a group again commits an action that needs no aim, and otherwise moves on to the group's next kind. */
  choose(group: Group): void {
    if (group.barred) return this.desk.notify(`${group.name}: ${group.barred}`);
    const plan = this.plan.value;
    const again = plan?.group.id === group.id && (this.wish.value.group === group.id || this.pinned.value !== null);
    if (again && group.aim === 'none') return void this.commit();
    if (again) {
      const types = [...new Set(group.choices.filter(({ barred }) => !barred).map(({ type }) => type))];
      return this.refine({ type: after(types, plan.choice.type) });
    }
    batch(() => {
      this.wish.value = { group: group.id };
      if (group.aim === 'none' || group.aim === 'route' || !plan?.target) this.pinned.value = null;
    });
  }

  refine(change: Wish): void {
    const group = this.plan.value?.group.id;
    this.wish.value = { ...(this.wish.value.group === group && this.wish.value), group, ...change };
  }

  nextWeapon(): void {
    const plan = this.plan.value;
    const weapons = [...new Set(plan?.group.choices.flatMap(({ arm }) => arm?.weapon.id ?? []))];
    if (weapons.length > 1) this.refine({ weapon: after(weapons, plan?.choice.arm?.weapon.id), type: undefined });
  }

  /** Enemies that can be attacked come first, the nearest first; for aid, it goes through the side's own. */
  nextTarget(step: number): void {
    const { view } = this;
    const actor = this.actor.value;
    if (!actor) return;
    const open = new Set(prospectsOf(view).flatMap(({ enemy, attack, later }) => (attack && !later ? [enemy.id] : [])));
    const rank = ({ id, at }: Figure): number => distance(actor.at, at) - (open.has(id) ? 1000 : 0);
    const figures =
      this.plan.value?.group.aim === 'ally'
        ? view.figures.filter(({ side }) => side === view.side)
        : standingEnemies(view, view.side);
    const current = this.pinned.value && occupantOf(view, this.pinned.value);
    const next = after(
      figures.toSorted((a, b) => rank(a) - rank(b)),
      current ?? undefined,
      step,
    );
    if (next) this.pin(next.at);
  }

  nextLeader(): void {
    const next = after(standingAllies(this.view, this.view.side), this.actor.value ?? undefined);
    if (!next || this.view.engagement) return;
    this.lead(next.id);
    this.desk.reveal(next.at);
  }

  override pin(square: Square): void {
    if (this.plan.value?.group.aim === 'none') this.wish.value = {};
    super.pin(square);
  }

  async commit(): Promise<void> {
    const plan = this.plan.value;
    if (plan?.refusal) this.desk.notify(plan.refusal);
    if (!plan?.commands.length) return;
    this.reset(plan.group.id === 'alone' ? { group: 'alone' } : {});
    for (const command of plan.commands) {
      // oxlint-disable-next-line no-await-in-loop -- each Move waits to see how the one before it went
      const events = await this.desk.give(command);
      if (!events || wasEventful(events)) return;
    }
  }

  async endTurn(): Promise<void> {
    const { view } = this;
    const actor = this.actor.value;
    if (!this.desk.myTurn.value || !view.turn || !actor) return;
    if (!(await this.mayEndTurn(actor.name, view.turn.ap, usefulLeft(view)))) return;
    this.reset({});
    await this.desk.give({ type: 'end-turn' });
  }

  private reset(wish: Wish): void {
    batch(() => {
      this.wish.value = wish;
      this.pinned.value = null;
    });
  }
}
