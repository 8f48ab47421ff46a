import { type ReadonlySignal, signal } from '@preact/signals';
import type { Square } from '../../../rules/board/square.ts';
import { type CyborgView, type Order, standingAllies } from '../../../rules/cyborg-commando/field.ts';
import { announcementRefusal } from '../../../rules/cyborg-commando/orders.ts';
import { cycleOf } from '../../../rules/cyborg-commando/phases.ts';
import { figureById } from '../../../rules/match/figures.ts';
import type { SideId } from '../../../rules/match/table.ts';
import {
  adding,
  draftFor,
  granting,
  type Intentions,
  mayAnnounce,
  UNDECIDED,
  type Wish,
  wishesFrom,
  wishesOf,
  withEntry,
} from './intentions.ts';

/** Each side's intentions. It is always open at the page of the side on screen. */
export class Notebook {
  private readonly pages = signal<ReadonlyMap<SideId, Intentions>>(new Map());
  private readonly view: ReadonlySignal<CyborgView>;

  constructor(view: ReadonlySignal<CyborgView>) {
    this.view = view;
  }

  pageOf(side: SideId): Intentions {
    return this.pages.value.get(side) ?? UNDECIDED;
  }

  get page(): Intentions {
    return this.pageOf(this.view.value.side);
  }

  write(change: Partial<Intentions>): void {
    this.pages.value = withEntry(this.pages.value, this.view.value.side, { ...this.page, ...change });
  }

  setDestination(figure: string, to: Square): void {
    this.write({ destinations: withEntry(this.page.destinations, figure, to) });
  }

  setTarget(figure: string, target: string): void {
    this.write({ targets: withEntry(this.page.targets, figure, target) });
  }

  setPad(figure: string, pad: number): void {
    this.write({ pads: withEntry(this.page.pads, figure, pad) });
  }

  /** The target and the PAD of an attack stand until they are changed. */
  keepAim(figure: string, target: string): void {
    this.setTarget(figure, target);
    this.setPad(figure, this.page.pads.get(figure) ?? 0);
  }

  /** Drafts the action for that phase, or else for both cycles. Says why not, if it cannot. */
  wish(figure: string, action: string, phase?: number): string | null {
    const view = this.view.value;
    const fighter = figureById(view, figure)!;
    if (!mayAnnounce(view, fighter))
      return view.step === 'revise'
        ? `${fighter.name} forwent nothing, and so cannot revise.`
        : 'Actions are announced at the start of a turn.';
    const before = wishesOf(view, this.page, fighter);
    const wishes = adding(view, fighter, before, action, phase ? [cycleOf(phase)] : undefined);
    if (wishes === before)
      return announcementRefusal(view, granting(view, fighter, before).fighter, action, cycleOf(phase ?? view.phase));
    this.draft(figure, wishes);
    return null;
  }

  /** Unlike `wish`, it takes the place of nothing. */
  addWish(figure: string, { action, cycle }: Wish): void {
    this.draft(figure, [
      ...wishesOf(this.view.value, this.page, figureById(this.view.value, figure)!),
      { action, cycle },
    ]);
  }

  unwish(figure: string, { action, phase }: Order): void {
    const wishes = wishesOf(this.view.value, this.page, figureById(this.view.value, figure)!);
    const index = wishes.findLastIndex((wish) => wish.action === action && wish.cycle === cycleOf(phase));
    if (index >= 0) this.draft(figure, wishes.toSpliced(index, 1));
  }

  /** As much of each figure's last announcement as it can still do. */
  repeatLastTurn(): void {
    const view = this.view.value;
    for (const ally of standingAllies(view, view.side)) {
      this.draft(ally.id, granting(view, ally, wishesFrom(view, ally.lastOrders)).granted);
    }
  }

  seal(): void {
    this.write({ draft: { ...draftFor(this.view.value, this.page), sealed: true } });
  }

  unseal(): void {
    this.pages.value = new Map(
      [...this.pages.value].map(([side, page]) => [side, { ...page, draft: { ...page.draft, sealed: false } }]),
    );
  }

  draft(figure: string, wishes: readonly Wish[]): void {
    const draft = draftFor(this.view.value, this.page);
    this.write({ draft: { ...draft, wishes: withEntry(draft.wishes, figure, wishes) } });
  }
}
