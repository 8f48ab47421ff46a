// crimson/roving: the party walks, a step at a time, until it arrives or something happens.
import { floodTowards } from '../../board/flood.ts';
import { findRoute } from '../../board/route.ts';
import type { Square } from '../../board/square.ts';
import type { SideId } from '../../match/table.ts';
import { movOf } from '../attributes.ts';
import { startEngagement } from '../engagement.ts';
import { boardFor, type Field, standingAllies } from '../field.ts';
import { type Figure, isStanding } from '../figure.ts';
import type { Play } from '../play.ts';
import { obstaclesFor } from '../reach.ts';
import { decide, endRound } from '../rounds.ts';
import { makeNoise } from '../spotting.ts';
import { nextLeg, stepTowards, walkLeg } from '../walking.ts';
import { keepWatch, patrol } from './sentries.ts';

/** Steps that a patrol takes while the party waits a round. */
const STEPS_IN_A_WAIT = 5;

export function rovingRoute(field: Field, leader: Figure, to: Square): Square[] | null {
  return findRoute(boardFor(field), leader.at, to, obstaclesFor(field, leader));
}

/** The enemy's answer to one step. Says whether the party is still Roving. */
function passStep(play: Play, party: SideId): boolean {
  patrol(play, party);
  if (decide(play, false)) return false;
  const blasts = play.events.filter((event) => event.type === 'blast');
  if (blasts.length > 0) startEngagement(play, 'noticed', null);
  else keepWatch(play, party);
  // A mine that went off while nobody could be drawn in is heard now.
  for (const { at } of blasts) makeNoise(play, at);
  return !play.field.engagement;
}

function somethingTurnedUp(play: Play, party: SideId): boolean {
  return play.events.some(
    (event) =>
      (event.type === 'spotted' && event.by === party) ||
      (event.type === 'mine-found' && play.figure(event.figure).side === party),
  );
}

/** Each of the others takes a step towards the leader, the nearest first. */
function follow(play: Play, leader: Figure): void {
  const toLeader = floodTowards(play.board, [leader.at], obstaclesFor(play.field, leader));
  const others = standingAllies(play.field, leader.side).filter((ally) => ally !== leader);
  for (const follower of others.toSorted((a, b) => toLeader.costAt(a.at) - toLeader.costAt(b.at) || 0)) {
    if (isStanding(follower)) stepTowards(play, follower, leader.at);
  }
}

export function travel(play: Play, leader: Figure, route: readonly Square[], together: boolean): void {
  const { field } = play;
  for (let rest = route; rest.length > 0;) {
    const leg = nextLeg(play, leader, rest);
    const unhindered = walkLeg(play, leader, leg, 'rove');
    rest = rest.slice(leg.length);
    for (const _ of leg) {
      if (together) follow(play, leader);
      if (!passStep(play, leader.side)) return;
      if (++field.paces >= movOf(leader)) endRound(play);
      if (field.outcome) return;
    }
    if (!unhindered || somethingTurnedUp(play, leader.side)) return;
  }
}

export function wait(play: Play, party: SideId): void {
  for (let step = 0; step < STEPS_IN_A_WAIT; step++) if (!passStep(play, party)) return;
  endRound(play);
}
