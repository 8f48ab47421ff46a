// The veteran between Engagements: it sneaks, and picks its moment to strike.
import { floodTowards, routeOut } from '../../rules/board/flood.ts';
import { isLit } from '../../rules/board/light.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { movOf } from '../../rules/crimson-blues/attributes.ts';
import type { RovingCommand } from '../../rules/crimson-blues/commands.ts';
import { boardFor, type CrimsonView, standingAllies, standingEnemies } from '../../rules/crimson-blues/field.ts';
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import { BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { movedTo, reachOf, stoppingPlaces } from '../../rules/crimson-blues/reach.ts';
import { rovingForecast, rovingRefusal } from '../../rules/crimson-blues/roving/orders.ts';
import { couldNotice, noticeCheck } from '../../rules/crimson-blues/roving/sentries.ts';
import { DiceCup, seededRng } from '../../rules/dice/dice-cup.ts';
import { bestOf, mostOf, sumOf, topOf } from '../best.ts';
import { Appraiser } from './appraiser.ts';
import { missionOf } from './errand.ts';

/** In movement points: the detour that avoids being noticed for certain, and one that avoids a step in lamplight. */
const NOTICE_DETOUR = 12;
const LAMPLIGHT_DETOUR = 1;
/** Enough chance in the choice of a square that two raids do not take the same way. */
const WHIM = 2;
const LEGS_REHEARSED = 4;
/** A leg that goes unnoticed this often is simply walked. */
const SAFE_ENOUGH = 0.9;
/** A free turn is worth taking when the party's shots add up to this many times the target's worth. */
const SURE_KILL = 0.8;
const FAIR_KILL = 0.5;
/** Rounds kept in hand for the fight, beyond the walk itself. */
const ROUNDS_TO_FIGHT = 12;

interface Leg {
  readonly command: RovingCommand;
  readonly unnoticed: number;
}

function chanceOf(view: CrimsonView, command: RovingCommand): number {
  return rovingForecast(view, command)?.chance ?? 1;
}

/** The best walk of about a round that gets the party nearer to its goal. */
function nextLeg(view: CrimsonView, leader: Figure, cup: DiceCup): Leg | undefined {
  const board = boardFor(view);
  const sentries = standingEnemies(view, view.side).filter(({ distractedUntil }) => distractedUntil < view.round);
  const toGoal = floodTowards(board, missionOf(view, leader).goals);
  const flood = reachOf(view, leader, movOf(leader));
  const exposure = (at: Square): number =>
    mostOf(sentries, (sentry) =>
      couldNotice(board, sentry, { at }) ? noticeCheck(board, sentry, movedTo(leader, at)).chance : 0,
    );
  const ends = stoppingPlaces(view, flood)
    .filter((end) => toGoal.costAt(end) < toGoal.costAt(leader.at))
    .map((end) => {
      const path = routeOut(board, flood, end);
      const lit = board.map.dark ? path.filter((at) => isLit(board, at)).length : 0;
      const appeal = (WHIM * cup.die(100)) / 100 - toGoal.costAt(end) - LAMPLIGHT_DETOUR * lit;
      return { to: { x: end.x, y: end.y }, appeal, exposed: mostOf(path, exposure) };
    });
  const together = standingAllies(view, view.side).length > 1;
  const legs = topOf(ends, LEGS_REHEARSED, ({ appeal, exposed }) => appeal - NOTICE_DETOUR * exposed).map(
    ({ to, appeal }) => {
      const command = { type: 'rove', figure: leader.id, to, together } as const;
      return { command, appeal, unnoticed: chanceOf(view, command) };
    },
  );
  return bestOf(legs, ({ appeal, unnoticed }) => appeal + NOTICE_DETOUR * unnoticed);
}

/** What a free turn of moving and firing would do to the enemy, as a share of its worth. */
function openingBlow(view: CrimsonView, appraiser: Appraiser, enemy: Figure): number {
  const bestShot = (raider: Figure): number => {
    const squares = topOf(
      reachOf(view, raider, movOf(raider)).squares,
      LEGS_REHEARSED * 3,
      (at) => -distance(at, enemy.at),
    );
    return mostOf(squares, (at) => appraiser.aimedFire(movedTo(raider, at), enemy));
  };
  return sumOf(standingAllies(view, view.side), bestShot) / appraiser.worth(enemy);
}

export function rove(view: CrimsonView, seed: string, forbidden: readonly string[]): RovingCommand {
  const allowed = (command: RovingCommand): boolean =>
    !forbidden.includes(command.type) && !rovingRefusal(view, command);
  const [party, enemies] = [standingAllies(view, view.side), standingEnemies(view, view.side)];
  const contest = (type: 'slip-past' | 'force-door', guards: readonly Figure[]): RovingCommand | undefined =>
    bestOf(
      party.flatMap(({ id }) => guards.map((guard) => ({ type, figure: id, target: guard.id }))).filter(allowed),
      (command) => chanceOf(view, command),
    );
  const forcing = contest('force-door', enemies);
  if (forcing) return forcing;

  const board = boardFor(view);
  const wayOf = (figure: Figure): number => floodTowards(board, missionOf(view, figure).goals).costAt(figure.at);
  const cup = new DiceCup(seededRng(seed));
  const leaders = topOf(party, party.length, (figure) => -Math.min(wayOf(figure), Number.MAX_SAFE_INTEGER));
  const leg = leaders.reduce<Leg | undefined>((found, leader) => found ?? nextLeg(view, leader, cup), undefined);
  const engage = { type: 'engage' } as const;
  const wait = { type: 'wait' } as const;
  if (!leg) return allowed(engage) && missionOf(view, leaders[0]!).kind !== 'hold' ? engage : wait;

  const appraiser = new Appraiser(view);
  const blow = (targets: readonly Figure[]): number =>
    allowed(engage) ? mostOf(targets, (enemy) => openingBlow(view, appraiser, enemy)) : 0;
  const wanted = enemies.filter((enemy) => appraiser.worth(enemy) > enemy.creature.threat);
  const atQuarry = blow(wanted);
  const arrived = wayOf(leaders[0]!) <= BANDS.close.reach;
  if (atQuarry >= FAIR_KILL || (atQuarry > 0 && arrived)) return engage;
  if (leg.unnoticed >= SAFE_ENOUGH) return leg.command;

  const watching = new Set(rovingForecast(view, leg.command)?.others.map(({ figure }) => figure));
  const watchers = enemies.filter(({ id }) => watching.has(id));
  const opening = blow(watchers);
  if (opening >= SURE_KILL) return engage;
  const slip = contest('slip-past', watchers);
  if (slip && chanceOf(view, slip) > leg.unnoticed) return slip;
  const roundsInHand = view.roundLimit.rounds - view.round - wayOf(leaders[0]!) / movOf(leaders[0]!) - ROUNDS_TO_FIGHT;
  const mayWalkOff = watchers.some(({ beat }) => beat.length > 1);
  // Waiting is left to chance, so that it ends though nothing remembers how long it has lasted.
  if (roundsInHand > 0 && mayWalkOff && allowed(wait) && chanceOf(view, wait) >= SAFE_ENOUGH && cup.die(2) === 1)
    return wait;
  return opening >= FAIR_KILL ? engage : leg.command;
}
