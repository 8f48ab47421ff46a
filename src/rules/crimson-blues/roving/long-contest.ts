// crimson/long-contest: three checks each, to slip past a sentry or force a guarded door.
import type { Board } from '../../board/board.ts';
import { distance } from '../../board/square.ts';
import { doorsCrossed, stepCost } from '../../board/steps.ts';
import { type Check, contest } from '../check.ts';
import { startEngagement } from '../engagement.ts';
import type { Field } from '../field.ts';
import type { Figure } from '../figure.ts';
import { canBeSuppressed, suppress } from '../firing.ts';
import { type CrimsonForecast, forecastOf } from '../forecast.ts';
import { successes } from '../harm-odds.ts';
import type { Play } from '../play.ts';
import { expose } from '../spotting.ts';
import { openDoors } from '../walking.ts';
import { NOTICE_RANGE, noticeCheck, raiseAlarm } from './sentries.ts';

const RULE = 'crimson/long-contest';
const CHECKS_EACH = 3;
/** Counting the one in which the contest is won. */
const ROUNDS_OVERLOOKED = 3;

export interface LongContest {
  readonly type: 'slip-past' | 'force-door';
  readonly figure: Figure;
  readonly guard: Figure;
}

function checksOf(board: Board, { type, figure, guard }: LongContest): [Check, Check] {
  return type === 'slip-past'
    ? [contest([figure, 'dex'], [guard, 'per']), noticeCheck(board, guard, figure)]
    : [contest([figure, 'str'], [guard, 'str']), contest([guard, 'str'], [figure, 'str'])];
}

function guardedDoors(board: Board, { figure, guard }: LongContest): number[] {
  const oneStep = Math.abs(figure.at.x - guard.at.x) + Math.abs(figure.at.y - guard.at.y) === 1;
  return oneStep && stepCost(board, figure.at, guard.at) < Infinity ? doorsCrossed(board, figure.at, guard.at) : [];
}

export function contestRefusal(field: Field, board: Board, attempt: LongContest): string | null {
  const { type, figure, guard } = attempt;
  if (type === 'force-door') {
    return guardedDoors(board, attempt).length > 0
      ? null
      : `${guard.name} is not holding a door against ${figure.name}.`;
  }
  if (guard.distractedUntil >= field.round) return `${guard.name} is already looking the other way.`;
  return distance(figure.at, guard.at) <= NOTICE_RANGE ? null : `${guard.name} is beyond Average range.`;
}

/** The defender wins ties. */
export function contestForecast(board: Board, attempt: LongContest): CrimsonForecast {
  const [mine, theirs] = checksOf(board, attempt);
  const against = successes(CHECKS_EACH, theirs.chance);
  const chance = successes(CHECKS_EACH, mine.chance).reduce(
    (sum, ofScore, score) => sum + ofScore * against.slice(0, score).reduce((a, b) => a + b, 0),
    0,
  );
  return forecastOf(chance, { check: mine, tries: CHECKS_EACH, others: [{ figure: attempt.guard.id, check: theirs }] });
}

export function winsContest(play: Play, attempt: LongContest): boolean {
  const { type, figure, guard } = attempt;
  const [mine, theirs] = checksOf(play.board, attempt);
  const score: [number, number] = [0, 0];
  for (let i = 0; i < CHECKS_EACH; i++) {
    score[0] += Number(play.test(figure, mine, type, RULE, guard));
    score[1] += Number(play.test(guard, theirs, type, RULE, figure));
  }
  play.tell(figure.knownTo, {
    type: 'long-contest',
    rule: RULE,
    purpose: type,
    figure: figure.id,
    other: guard.id,
    score,
  });
  return score[0] > score[1];
}

export function holdContest(play: Play, attempt: LongContest): void {
  const { type, figure, guard } = attempt;
  const won = winsContest(play, attempt);
  // A guard who has held the door throws it open to fight.
  if (type === 'force-door') openDoors(play, guardedDoors(play.board, attempt));
  if (!won) return raiseAlarm(play, guard, figure);
  if (type === 'slip-past') {
    guard.distractedUntil = play.field.round + ROUNDS_OVERLOOKED - 1;
    return;
  }
  expose(play, figure);
  if (canBeSuppressed(guard)) suppress(play, guard, RULE);
  startEngagement(play, 'opened', figure.side);
}
