// The Combat Turn: announcing, then in each phase the actions and the movement.
import { floodFrom } from '../board/flood.ts';
import { scoreRound, settle } from '../match/referee.ts';
import type { SideId } from '../match/table.ts';
import { waysToAct } from './choices.ts';
import {
  boardFor,
  type Fighter,
  isFleeing,
  isStanding,
  occupantOf,
  piecesOf,
  standingAllies,
  type Step,
} from './field.ts';
import { mayStep, walkRoutes } from './movement.ts';
import { dueNow } from './orders.ts';
import { CYCLE_LENGTH, PHASES, sidesInOrder } from './phases.ts';
import type { Play } from './play.ts';
import { sufferEffect } from './special-effects.ts';

function judge(play: Play, turnEnded: boolean): void {
  play.heed(settle(play.field, piecesOf(play.field), turnEnded));
}

function beginStep({ field }: Play, step: Step): void {
  field.step = step;
  field.waiting = step === 'announce' ? field.sides.flatMap(({ id, out }) => (out ? [] : id)) : sidesInOrder(field);
}

/** cyborg/reinforcements: on its own square, or the nearest free one. With none, it waits a turn. */
function arrive(play: Play, fighter: Fighter): void {
  const free = floodFrom(boardFor(play.field), fighter.at).squares.find((square) => !occupantOf(play.field, square));
  if (!free) return;
  fighter.at = { x: free.x, y: free.y };
  fighter.status = 'standing';
  play.tell({ type: 'arrival', rule: 'cyborg/reinforcements', figure: fighter.id, at: fighter.at });
}

export function beginTurn(play: Play): void {
  const { field } = play;
  field.phase = 1;
  play.tell({ type: 'turn', rule: 'cyborg/phases', turn: field.round });
  for (const fighter of field.figures) {
    if (fighter.status === 'awaited' && fighter.arrives <= field.round) arrive(play, fighter);
    if (fighter.marks.fleesIn.includes(field.round - 1) || isFleeing(field, fighter)) fighter.route = [];
    if (fighter.marks.prone) play.mark(fighter, { prone: false });
    Object.assign(fighter, { lastOrders: fighter.orders, orders: [], moved: 0, announcing: isStanding(fighter) });
  }
  beginStep(play, 'announce');
}

function endTurn(play: Play): void {
  play.heed(scoreRound(play.field, piecesOf(play.field)));
  judge(play, true);
  if (play.field.outcome) return;
  play.field.round++;
  beginTurn(play);
}

/** cyborg/announce: everything is shown together. */
function showAnnouncements(play: Play): void {
  const revised = play.field.step === 'revise';
  const speakers = play.field.figures.filter((fighter) => fighter.announcing && isStanding(fighter));
  for (const fighter of play.field.figures) fighter.announcing = fighter.mayRevise = false;
  const all = speakers.map(({ id, orders }) => ({ figure: id, orders }));
  if (all.length > 0)
    play.tell({ type: 'announcements', rule: revised ? 'cyborg/forgo' : 'cyborg/announce', revised, all });
}

function beginPhase(play: Play): void {
  play.tell({ type: 'phase', rule: 'cyborg/phases', phase: play.field.phase });
  for (const fighter of play.field.figures) {
    const [next] = isStanding(fighter) && fighter.marks.stunned ? dueNow(play.field, fighter) : [];
    if (!next) continue;
    play.mark(fighter, { stunned: false });
    play.drop(fighter, next, 'stunned');
  }
  beginStep(play, 'act');
}

/** cyborg/simultaneous: nobody falls, and no special effect takes hold, until every attack of the phase is made. */
function endActions(play: Play): void {
  const { field } = play;
  for (const fighter of field.figures.filter((figure) => isStanding(figure) && figure.ip === 0)) {
    fighter.status = 'out';
    play.tell({ type: 'out', rule: 'cyborg/damage', figure: fighter.id });
  }
  for (const aftermath of field.aftermath)
    if (isStanding(play.fighter(aftermath.figure))) sufferEffect(play, aftermath);
  field.aftermath = [];
  judge(play, false);
  if (!field.outcome) beginStep(play, 'move');
}

function endPhase(play: Play): void {
  const { field } = play;
  judge(play, false);
  if (field.outcome) return;
  if (field.phase === PHASES) return endTurn(play);
  field.phase++;
  if (field.phase === CYCLE_LENGTH + 1) beginStep(play, 'revise');
  else beginPhase(play);
}

function endStep(play: Play): void {
  if (play.field.step === 'act') return endActions(play);
  if (play.field.step === 'move') return endPhase(play);
  showAnnouncements(play);
  beginPhase(play);
}

/** An action that has nothing to be done to is forgone without asking. */
function forgoTheUseless(play: Play, fighter: Fighter): void {
  for (const order of dueNow(play.field, fighter)) {
    if (waysToAct(play.field, fighter, order.action).length === 0) play.drop(fighter, order, 'useless');
  }
}

function hasChoice(play: Play, side: SideId): boolean {
  const { field } = play;
  const fighters = standingAllies(field, side);
  switch (field.step) {
    case 'announce':
      return true;
    case 'revise':
      return fighters.some(({ mayRevise, announcing }) => mayRevise || announcing);
    case 'act':
      for (const fighter of fighters) forgoTheUseless(play, fighter);
      return fighters.some((fighter) => dueNow(field, fighter).length > 0);
    case 'move':
      return fighters.some((fighter) => mayStep(field, fighter) && !isFleeing(field, fighter));
  }
}

/** The side to act has finished its part of the step. */
export function finishPart(play: Play): void {
  const { field } = play;
  const side = field.waiting[0]!;
  field.waiting = field.waiting.slice(1);
  for (const fighter of field.figures) fighter.redrawn = false;
  if (field.step !== 'move') return;
  const { walks, doors } = walkRoutes(field, side);
  for (const door of doors) play.tell({ type: 'door', rule: 'board/thin-walls', door });
  if (walks.length > 0) play.tell({ type: 'move', rule: 'cyborg/movement', phase: field.phase, walks });
}

/** Plays on up to the next choice. */
export function playOn(play: Play): void {
  while (!play.field.outcome) {
    const [side] = play.field.waiting;
    if (side === undefined) endStep(play);
    else if (hasChoice(play, side)) return;
    else finishPart(play);
  }
}
