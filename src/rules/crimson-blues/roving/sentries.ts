// crimson/roving: what the enemy does while the party Roves.
import type { Board } from '../../board/board.ts';
import { sees } from '../../board/sight.ts';
import { distance, sameSquare } from '../../board/square.ts';
import type { SideId } from '../../match/table.ts';
import { type Check, contest } from '../check.ts';
import { startEngagement } from '../engagement.ts';
import { standingAllies, standingEnemies } from '../field.ts';
import { type Figure, isStanding } from '../figure.ts';
import type { Play } from '../play.ts';
import { BANDS } from '../range-bands.ts';
import { concealmentModifiers } from '../shot.ts';
import { expose } from '../spotting.ts';
import { stepTowards } from '../walking.ts';

export const NOTICE_RANGE = BANDS.average.reach;

export function couldNotice(board: Board, sentry: Figure, intruder: Pick<Figure, 'at'>): boolean {
  return distance(sentry.at, intruder.at) <= NOTICE_RANGE && sees(board, sentry.at, intruder.at);
}

export function noticeCheck(board: Board, sentry: Figure, intruder: Figure): Check {
  return contest([sentry, 'per'], [intruder, 'dex'], concealmentModifiers(board, sentry.at, intruder));
}

export function raiseAlarm(play: Play, sentry: Figure, intruder: Figure): void {
  expose(play, sentry);
  expose(play, intruder);
  sentry.engaged = true;
  startEngagement(play, 'noticed', null);
}

export function patrol(play: Play, party: SideId): void {
  for (const sentry of standingEnemies(play.field, party)) {
    if (sameSquare(sentry.at, sentry.beat[sentry.waypoint]!))
      sentry.waypoint = (sentry.waypoint + 1) % sentry.beat.length;
    if (isStanding(sentry)) stepTowards(play, sentry, sentry.beat[sentry.waypoint]!);
  }
}

/**
 * Each sentry rolls against whoever is easiest to notice: once a round, and again only when its chance improves.
 * A roll for every step would make even the best approach hopeless.
 */
export function keepWatch(play: Play, party: SideId): void {
  const { field, board } = play;
  for (const sentry of standingEnemies(field, party)) {
    if (sentry.distractedUntil >= field.round) continue;
    const [best] = standingAllies(field, party)
      .filter((intruder) => couldNotice(board, sentry, intruder))
      .map((intruder) => ({ intruder, check: noticeCheck(board, sentry, intruder) }))
      .toSorted((a, b) => b.check.chance - a.check.chance);
    if (!best || best.check.chance <= sentry.lookedWith) continue;
    sentry.lookedWith = best.check.chance;
    if (play.test(sentry, best.check, 'notice', 'crimson/roving', best.intruder))
      return raiseAlarm(play, sentry, best.intruder);
  }
}
