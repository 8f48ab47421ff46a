// The end of a round and of the battle, in an Engagement and while Roving alike.
import { judge, scoringSides, whyOut } from '../match/objectives.ts';
import type { Outcome, Side } from '../match/table.ts';
import { piecesOf } from './field.ts';
import { isStanding } from './figure.ts';
import { setCondition } from './harm.ts';
import { EVERYONE, type Play } from './play.ts';
import { liftClouds } from './smoke.ts';

const RULE = 'board/objectives';

export function finish(play: Play, outcome: Outcome): void {
  play.field.outcome = outcome;
  play.field.turn = null;
  play.tell(EVERYONE, { type: 'outcome', rule: RULE, outcome });
}

/** Takes a side out of a battle that others fight on. */
export function withdraw(play: Play, side: Side, reason: string): void {
  const { field } = play;
  field.sides = field.sides.map((other) => (other.id === side.id ? { ...other, out: true } : other));
  play.tell(EVERYONE, { type: 'side-out', rule: RULE, side: side.id, reason });
  for (const figure of field.figures)
    if (figure.side === side.id && isStanding(figure)) setCondition(play, figure, 'gone');
}

/** Ends the battle if it is decided, and says whether it is over. */
export function decide(play: Play, roundEnded: boolean): boolean {
  const { field } = play;
  if (field.outcome) return true;
  const pieces = piecesOf(field);
  const outcome = judge(field, pieces, roundEnded);
  if (outcome) finish(play, outcome);
  else {
    for (const side of field.sides) {
      const reason = side.out ? null : whyOut(side, pieces);
      if (reason) withdraw(play, side, reason);
    }
  }
  return outcome !== null;
}

/** Scores the round and, unless that ends the battle, starts the next. */
export function endRound(play: Play): void {
  const { field } = play;
  for (const side of scoringSides(field, piecesOf(field))) {
    field.sides = field.sides.map((other) => (other.id === side.id ? { ...side, score: side.score + 1 } : other));
    play.tell(EVERYONE, { type: 'score', rule: RULE, side: side.id, score: side.score + 1 });
  }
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
