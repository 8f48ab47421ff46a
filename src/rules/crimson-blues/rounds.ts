// The end of a round and of the battle, in an Engagement and while Roving alike.
import { scoreRound, settle, type TableEvent } from '../match/referee.ts';
import { piecesOf, standingAllies } from './field.ts';
import { setCondition } from './harm.ts';
import { EVERYONE, type Play } from './play.ts';
import { liftClouds } from './smoke.ts';

/** Tells the referee's news. A side that is out of a battle that goes on leaves the field. */
export function heed(play: Play, news: readonly TableEvent[]): void {
  for (const event of news) {
    play.tell(EVERYONE, event);
    if (event.type === 'outcome') play.field.turn = null;
    if (event.type !== 'side-out') continue;
    for (const figure of standingAllies(play.field, event.side)) setCondition(play, figure, 'gone');
  }
}

/** Ends the battle if it is decided, and says whether it is over. */
export function decide(play: Play, roundEnded: boolean): boolean {
  heed(play, settle(play.field, piecesOf(play.field), roundEnded));
  return play.field.outcome !== null;
}

/** Scores the round and, unless that ends the battle, starts the next. */
export function endRound(play: Play): void {
  const { field } = play;
  heed(play, scoreRound(field, piecesOf(field)));
  if (decide(play, true)) return;
  liftClouds(play, ({ until }) => until <= field.round);
  field.round++;
  field.paces = 0;
  for (const figure of field.figures) {
    figure.active = field.engagement !== null;
    figure.lookedWith = 0;
  }
  play.tell(EVERYONE, { type: 'round', rule: 'crimson/initiative', round: field.round, surprise: null });
}
