// From one choice to the next: the same on foot and in vessels.
import type { Piece } from '../../match/objectives.ts';
import { rankWithRolls } from '../../match/order.ts';
import { scoreRound, settle, type TableEvent } from '../../match/referee.ts';
import { type CardUse, type CoreTask, subjectOf } from './agenda.ts';
import { defend, harm, rollToHit } from './attack-chain.ts';
import { type CardPlay, isStanding } from './card-play.ts';
import { closeTurn, layCards, mustBeAsked } from './placing.ts';

/** What a game adds to the flow. */
export interface Flow<P extends CardPlay, Task> {
  pieces(play: P): Piece[];
  reflexOf(play: P, fighter: string): number;
  takeEffect(play: P, use: CardUse): void;
  /** The fighters without whom one of its own tasks comes to nothing. */
  involved(task: Task): string[];
  /** Whether one of its own tasks is a choice that is still to be made. */
  asks?(play: P, task: Task): boolean;
  run(play: P, task: Task): void;
  activate(play: P, fighter: string): void;
  openTurn(play: P): void;
}

const CORE_TASKS: readonly string[] = [
  'place',
  'moment',
  'card',
  'attack',
  'missed',
  'defend',
  'harm',
  'lay-cards',
  'order',
] satisfies CoreTask['do'][];

function isCore(task: unknown): task is CoreTask {
  return CORE_TASKS.includes((task as CoreTask).do);
}

/** A side may concede in the middle of a command. What it had under way, or what was aimed at it, comes to nothing. */
function hasLapsed<P extends CardPlay, Task>(play: P, flow: Flow<P, Task>, task: unknown): boolean {
  const anyOut = (...ids: (string | null | undefined)[]): boolean =>
    ids.some((id) => id && !isStanding(play.fighter(id)));
  if (!isCore(task)) return anyOut(...flow.involved(task as Task));
  if (task.do === 'moment') return hasLapsed(play, flow, subjectOf(play.field.agenda as CoreTask[]));
  if (task.do === 'card')
    return play.field.sides.some(({ id, out }) => id === task.side && out) || anyOut(task.figure, task.target);
  return 'attack' in task && anyOut(task.attack.attacker, task.attack.target);
}

/** machina/advantage: by Reflex, with ties rolled afresh each turn. */
function setOrder<P extends CardPlay, Task>(play: P, flow: Flow<P, Task>): void {
  const { field } = play;
  const reflexOf = (id: string): number =>
    field.haste.reduce(
      (sum, { side, amount }) => sum + (side === play.fighter(id).side ? amount : 0),
      flow.reflexOf(play, id),
    );
  const roll = (figure: string): number => {
    const face = play.cup.die(20);
    play.tell({ type: 'tie-break', rule: 'machina/advantage', figure, face });
    // All of this game's rolls are better low.
    return -face;
  };
  field.order = rankWithRolls(
    field.figures.filter(isStanding).map(({ id }) => id),
    reflexOf,
    roll,
  );
  for (const figure of field.figures) figure.active = isStanding(figure);
}

function run<P extends CardPlay, Task>(play: P, flow: Flow<P, Task>, task: unknown): void {
  if (!isCore(task)) return flow.run(play, task as Task);
  switch (task.do) {
    case 'card': {
      const { do: _, ...use } = task;
      return flow.takeEffect(play, use);
    }
    case 'attack':
      return rollToHit(play, task);
    case 'defend':
      return defend(play, task);
    case 'harm':
      return harm(play, task.attack);
    case 'lay-cards':
      return layCards(play);
    case 'order':
      return setOrder(play, flow);
    // A miss that nobody answered, and the choices of a side that has no cards.
    case 'missed':
    case 'moment':
    case 'place':
      return;
  }
}

/** Tells the referee's news. A side that is out of a battle that goes on leaves the field. */
export function heed(play: CardPlay, news: readonly TableEvent[]): void {
  for (const event of news) {
    play.tell(event);
    if (event.type === 'outcome') Object.assign(play.field, { turn: null, agenda: [] });
    if (event.type !== 'side-out') continue;
    play.changeSeat(event.side, { laying: [] });
    for (const figure of play.field.figures.filter((one) => one.side === event.side && isStanding(one))) {
      figure.vitality = 0;
      play.tell({ type: 'out', rule: 'board/objectives', figure: figure.id });
    }
  }
}

function nextTurn<P extends CardPlay, Task>(play: P, flow: Flow<P, Task>): void {
  const { field } = play;
  closeTurn(play);
  heed(play, [...scoreRound(field, flow.pieces(play)), ...settle(field, flow.pieces(play), true)]);
  if (field.outcome) return;
  field.round++;
  field.order = [];
  flow.openTurn(play);
}

function asks<P extends CardPlay, Task>(play: P, flow: Flow<P, Task>, task: unknown): boolean {
  if (!isCore(task)) return flow.asks?.(play, task as Task) ?? false;
  return (task.do === 'moment' || task.do === 'place') && mustBeAsked(play, task.side);
}

/** Plays on until somebody has a choice to make, or the battle is over. */
export function playToNextChoice<P extends CardPlay, Task>(play: P, flow: Flow<P, Task>): void {
  const { field } = play;
  while (!field.outcome) {
    const [task] = field.agenda;
    if (task) {
      const lapsed = hasLapsed(play, flow, task);
      if (!lapsed && asks(play, flow, task)) return;
      play.takeTask();
      if (!lapsed) run(play, flow, task);
      continue;
    }
    const news = settle(field, flow.pieces(play), false);
    heed(play, news);
    // The fighters of a side that has just left may be somebody's objective.
    if (news.length > 0) continue;
    if (field.turn && isStanding(play.fighter(field.turn.figure))) return;
    field.turn = null;
    const next = field.order.find((id) => play.fighter(id).active && isStanding(play.fighter(id)));
    if (next) flow.activate(play, next);
    else nextTurn(play, flow);
  }
}
