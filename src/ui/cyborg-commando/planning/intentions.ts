// What a person has decided but the rules have not yet been told, and how the field would look if they had.
import { bestOf } from '../../../ai/best.ts';
import { terrainAt } from '../../../rules/board/board.ts';
import { floodTowards } from '../../../rules/board/flood.ts';
import { sameSquare, type Square } from '../../../rules/board/square.ts';
import {
  boardFor,
  type CyborgView,
  type Fighter,
  isFleeing,
  isStanding,
  type Order,
} from '../../../rules/cyborg-commando/field.ts';
import { destinationRefusal, reachOf, routeTo } from '../../../rules/cyborg-commando/movement.ts';
import { announcementRefusal, withOrder, withoutSecondCycle } from '../../../rules/cyborg-commando/orders.ts';
import { type Cycle, cycleOf, CYCLES } from '../../../rules/cyborg-commando/phases.ts';

export interface Wish {
  readonly action: string;
  readonly cycle: Cycle;
}

/** An announcement or revision in the making. */
export interface Draft {
  /** The step that it is for. */
  readonly step: string;
  /** By figure, oldest first. */
  readonly wishes: ReadonlyMap<string, readonly Wish[]>;
  /** The person has said that it is finished. */
  readonly sealed: boolean;
}

/** One side's. The maps go by figure. */
export interface Intentions {
  readonly draft: Draft;
  readonly destinations: ReadonlyMap<string, Square>;
  readonly targets: ReadonlyMap<string, string>;
  /** The most PAD to spend on a shot. */
  readonly pads: ReadonlyMap<string, number>;
  readonly picksTargets: boolean;
  readonly stopsToRevise: boolean;
}

export const UNDECIDED: Intentions = {
  draft: { step: '', wishes: new Map(), sealed: false },
  destinations: new Map(),
  targets: new Map(),
  pads: new Map(),
  picksTargets: false,
  stopsToRevise: true,
};

export function withEntry<Value>(map: ReadonlyMap<string, Value>, key: string, value: Value): Map<string, Value> {
  return new Map(map).set(key, value);
}

export function stepName({ round, phase, step }: CyborgView): string {
  return `${round} ${phase} ${step}`;
}

/** A draft for any other step is spent. */
export function draftFor(view: CyborgView, { draft }: Intentions): Draft {
  return draft.step === stepName(view) ? draft : { ...UNDECIDED.draft, step: stepName(view) };
}

export function mayAnnounce({ step, side, toAct }: CyborgView, fighter: Fighter): boolean {
  const asked = toAct === side && fighter.side === side && isStanding(fighter);
  return asked && (step === 'announce' || (step === 'revise' && (fighter.mayRevise || fighter.announcing)));
}

export function wishesFrom({ step }: CyborgView, orders: readonly Order[]): Wish[] {
  return orders
    .map(({ action, phase }) => ({ action, cycle: cycleOf(phase) }))
    .filter(({ cycle }) => step === 'announce' || cycle === 2);
}

export function wishesOf(view: CyborgView, intentions: Intentions, fighter: Fighter): readonly Wish[] {
  return draftFor(view, intentions).wishes.get(fighter.id) ?? wishesFrom(view, fighter.orders);
}

/** The figure with these as its announcement, and those of them that the rules would accept. */
export function granting(
  view: CyborgView,
  fighter: Fighter,
  wishes: readonly Wish[],
): { fighter: Fighter; granted: Wish[] } {
  const wished = { ...fighter, announcing: true, orders: view.step === 'revise' ? withoutSecondCycle(fighter) : [] };
  const granted = wishes.filter(({ action, cycle }) => {
    if (announcementRefusal(view, wished, action, cycle)) return false;
    wished.orders = withOrder(wished, action, cycle);
    return true;
  });
  return { fighter: wished, granted };
}

/** The wishes with the action once more in the cycle. In a full one it takes the place of the oldest other action. */
function withOneMore(view: CyborgView, fighter: Fighter, wishes: readonly Wish[], wish: Wish): readonly Wish[] {
  const oldest = wishes.findIndex(({ action, cycle }) => cycle === wish.cycle && action !== wish.action);
  const tries = [[...wishes, wish], ...(oldest < 0 ? [] : [[...wishes.toSpliced(oldest, 1), wish]])];
  return tries.find((tried) => granting(view, fighter, tried).granted.length === tried.length) ?? wishes;
}

export function adding(
  view: CyborgView,
  fighter: Fighter,
  wishes: readonly Wish[],
  action: string,
  cycles: readonly Cycle[] = CYCLES,
): readonly Wish[] {
  return cycles.reduce((sofar, cycle) => withOneMore(view, fighter, sofar, { action, cycle }), wishes);
}

/** The square itself or, if that is further than a route can be, as far towards it as one goes. Or else why not. */
export function routeEnd(view: CyborgView, fighter: Fighter, to: Square): Square | string {
  const refusal = destinationRefusal(view, fighter, to);
  if (!refusal) return to;
  const board = boardFor(view);
  if (isFleeing(view, fighter) || terrainAt(board, to).cost === 0) return refusal;
  const towards = floodTowards(board, [to]);
  if (towards.costAt(fighter.at) < Infinity)
    return bestOf(reachOf(view, fighter).squares, (end) => -towards.costAt(end))!;
  return view.map.gates.length > 0
    ? 'There is no way there until a blast door has been forced.'
    : 'There is no way there.';
}

/** Where the figure's route should end, if it does not end there yet. */
export function newDestination(view: CyborgView, { destinations }: Intentions, fighter: Fighter): Square | null {
  const wanted = destinations.get(fighter.id);
  const end = wanted && routeEnd(view, fighter, wanted);
  return typeof end === 'object' && !sameSquare(end, fighter.route.at(-1) ?? fighter.at) ? end : null;
}

export function asIntended(view: CyborgView, intentions: Intentions): CyborgView {
  const { wishes } = draftFor(view, intentions);
  const figures = view.figures.map((fighter) => {
    if (fighter.side !== view.side || !isStanding(fighter)) return fighter;
    const [to, wished] = [newDestination(view, intentions, fighter), wishes.get(fighter.id)];
    const orders = wished ? granting(view, fighter, wished).fighter.orders : fighter.orders;
    return { ...fighter, orders, route: to ? routeTo(view, fighter, to) : fighter.route };
  });
  return { ...view, figures };
}
