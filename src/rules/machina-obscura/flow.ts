// From one choice to the next.
import { rankWithRolls } from '../match/order.ts';
import { scoreRound, settle, type TableEvent } from '../match/referee.ts';
import { EFFECTS } from './cards/effects.ts';
import type { CoreTask } from './core/agenda.ts';
import { defend, harm, rollToHit } from './core/attack-chain.ts';
import { closeTurn, layCards, mustBeAsked, openTurn } from './core/placing.ts';
import { actorOf, type Character, type FootTask, isStanding, piecesOf } from './field.ts';
import { aim, walk } from './fighting.ts';
import { hasLapsed } from './lapsing.ts';
import type { Play } from './play.ts';

/** machina/advantage: by Reflex, with ties rolled afresh each turn. */
function setOrder(play: Play): void {
  const { field } = play;
  const reflexOf = ({ profile, side }: Character): number =>
    field.haste.reduce((sum, haste) => sum + (haste.side === side ? haste.amount : 0), profile.reflex);
  const roll = ({ id }: Character): number => {
    const face = play.cup.die(20);
    play.tell({ type: 'tie-break', rule: 'machina/advantage', figure: id, face });
    // All of this game's rolls are better low.
    return -face;
  };
  field.order = rankWithRolls(field.figures.filter(isStanding), reflexOf, roll).map(({ id }) => id);
  for (const figure of field.figures) figure.active = isStanding(figure);
}

function run(play: Play, task: CoreTask | FootTask): void {
  switch (task.do) {
    case 'card': {
      const { do: _, ...use } = task;
      return EFFECTS[task.card]!.apply(play, use, play.field.cards.kinds[task.card]!);
    }
    case 'walk':
      return walk(play, task);
    case 'aim':
      return aim(play, task);
    case 'attack':
      return rollToHit(play, task);
    case 'defend':
      return defend(play, task);
    case 'harm':
      return harm(play, task.attack);
    case 'lay-cards':
      return layCards(play);
    case 'order':
      return setOrder(play);
    // A miss that nobody answered, and the choices of a side that has no cards.
    case 'missed':
    case 'moment':
    case 'place':
      return;
  }
}

/** Tells the referee's news. A side that is out of a battle that goes on leaves the field. */
export function heed(play: Play, news: readonly TableEvent[]): void {
  for (const event of news) {
    play.tell(event);
    if (event.type === 'outcome') Object.assign(play.field, { turn: null, agenda: [] });
    if (event.type !== 'side-out') continue;
    play.changeSeat(event.side, { laying: [] });
    for (const figure of play.field.figures.filter(
      (candidate) => candidate.side === event.side && isStanding(candidate),
    )) {
      figure.vitality = 0;
      play.tell({ type: 'out', rule: 'board/objectives', figure: figure.id });
    }
  }
}

function liftClouds(play: Play, lifts: (maker: Character) => boolean): void {
  const staying = play.field.clouds.filter(({ maker }) => !lifts(play.fighter(maker)));
  if (staying.length < play.field.clouds.length) play.setClouds(staying);
}

function activate(play: Play, character: Character): void {
  const { ap, movement } = character.profile;
  liftClouds(play, (maker) => maker === character);
  play.field.turn = { figure: character.id, ap, movement, hasSpentAp: false, boosts: [], featsUsed: [] };
  play.tell({ type: 'turn', rule: 'machina/advantage', figure: character.id });
}

function nextTurn(play: Play): void {
  const { field } = play;
  closeTurn(play);
  liftClouds(play, (maker) => !isStanding(maker));
  heed(play, [...scoreRound(field, piecesOf(field)), ...settle(field, piecesOf(field), true)]);
  if (field.outcome) return;
  field.round++;
  field.order = [];
  openTurn(play);
}

/** Plays on until somebody has a choice to make, or the battle is over. */
export function playOn(play: Play): void {
  const { field } = play;
  while (!field.outcome) {
    const [task] = field.agenda;
    if (task && hasLapsed(field, task)) {
      play.takeTask();
      continue;
    }
    if (task) {
      if ((task.do === 'moment' || task.do === 'place') && mustBeAsked(play, task.side)) return;
      run(play, play.takeTask()!);
      continue;
    }
    const news = settle(field, piecesOf(field), false);
    heed(play, news);
    // The characters of a side that has just left may be somebody's objective.
    if (news.length > 0) continue;
    const actor = actorOf(field);
    if (actor && isStanding(actor)) return;
    field.turn = null;
    const next = field.order.map((id) => play.fighter(id)).find((figure) => figure.active && isStanding(figure));
    if (next) activate(play, next);
    else nextTurn(play);
  }
}
