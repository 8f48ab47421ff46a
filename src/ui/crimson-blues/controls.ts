import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { onBoard } from '../../rules/board/board.ts';
import { distance, sameSquare, shifted, type Square } from '../../rules/board/square.ts';
import type { CrimsonEvent } from '../../rules/crimson-blues/events.ts';
import {
  actorOf,
  boardFor,
  type CrimsonView,
  figureById,
  occupantOf,
  standingAllies,
  standingEnemies,
} from '../../rules/crimson-blues/field.ts';
import { type Figure, isStanding } from '../../rules/crimson-blues/figure.ts';
import type { CrimsonShapes } from '../../rules/crimson-blues/system.ts';
import type { Desk } from '../system-screen.ts';
import type { Lenses } from './overlays/all-overlays.ts';
import { type Group, groupsOf } from './planning/groups.ts';
import { type Plan, planOf, type Wish } from './planning/plan.ts';
import { prospectsOf } from './planning/prospects.ts';
import { usefulLeft } from './planning/unspent.ts';

function after<Item>(items: readonly Item[], current: Item | undefined, step = 1): Item | undefined {
  const index = items.findIndex((item) => item === current);
  return items.at(index < 0 && step < 0 ? -1 : (index + step) % items.length);
}

/** Whether a move met something that should make the player think again before the next. */
function wasEventful(events: readonly CrimsonEvent[]): boolean {
  return events.some(({ type }) => type !== 'move' && type !== 'door');
}

/** What the player has chosen and is pointing at. A first click pins a square, and a second commits. */
export class Controls {
  readonly desk: Desk<CrimsonShapes>;
  readonly wish = signal<Wish>({});
  readonly hovered = signal<Square | null>(null);
  readonly pinned = signal<Square | null>(null);
  readonly lenses = signal<Lenses>({ sight: false, danger: false, ranges: false });
  /** The figure whose whole sheet is open. */
  readonly inspected = signal<string | null>(null);
  private readonly leader = signal<string | null>(null);
  readonly square: ReadonlySignal<Square | null> = computed(() => this.pinned.value ?? this.hovered.value);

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

  constructor(desk: Desk<CrimsonShapes>) {
    this.desk = desk;
  }

  get view(): CrimsonView {
    return this.desk.view.value;
  }

  hover(square: Square | null): void {
    this.hovered.value = square;
  }

  pick(square: Square): void {
    const occupant = occupantOf(this.view, square);
    const again = this.pinned.value !== null && sameSquare(this.pinned.value, square);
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

  /** Takes back the last choice, and says whether there was one. */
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

  moveCursor(step: Square): void {
    const from = this.pinned.value ?? this.actor.value?.at;
    const to = from && shifted(from, step);
    if (to && onBoard(boardFor(this.view), to)) this.pin(to);
  }

  pin(square: Square): void {
    batch(() => {
      if (this.plan.value?.group.aim === 'none') this.wish.value = {};
      this.pinned.value = square;
    });
    this.desk.reveal(square);
  }

  inspect(id: string | undefined): void {
    if (id && figureById(this.view, id)) this.inspected.value = id;
  }

  toggle(lens: keyof Lenses): void {
    this.lenses.value = { ...this.lenses.value, [lens]: !this.lenses.value[lens] };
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
    const left = usefulLeft(view);
    const ideas = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(left);
    const question = {
      title: `End ${actor.name}’s turn?`,
      lines: [`With ${view.turn.ap} AP left, ${actor.name} could still ${ideas}.`],
      yes: 'End turn',
      no: 'Keep playing',
    };
    if (left.length > 0 && !(await this.desk.ask(question))) return;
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
