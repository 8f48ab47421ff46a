// The moves that a vessel has, and which of them leave it sea room.
import { type Course, courseOf, type Helm, helmsUpTo, overflownBy } from '../../rules/machina-vessels/course.ts';
import type { Field, Speed, Vessel } from '../../rules/machina-vessels/field.ts';
import { distanceAt, playableCards, turnAt } from '../../rules/machina-vessels/speed.ts';
import { SEAMANSHIP } from './weights.ts';

export interface Move {
  readonly helm: Helm;
  readonly speed: Speed;
  readonly course: Course;
  /** The vessel as the move leaves it. */
  readonly ended: Vessel;
  readonly overflown: readonly string[];
}

export const STRAIGHT: Helm = { first: 0, second: 0 };

export function moveOf(field: Field, vessel: Vessel, speed: Speed, helm: Helm): Move {
  const course = courseOf(field, vessel, speed, helm);
  const { at, heading } = course.end;
  const ended: Vessel = { ...vessel, at, heading, speed: course.ground || course.struck ? 'full-stop' : speed };
  return { helm, speed, course, ended, overflown: overflownBy(field, vessel, course) };
}

/** Straight on, and hard over each way. */
export function boldHelms(limit: number): Helm[] {
  return limit === 0 ? [STRAIGHT] : [0, -limit, limit].map((steps) => ({ first: steps, second: steps }));
}

/** Enough of the helms to judge a speed by. */
export function sampleHelms(limit: number): Helm[] {
  const sampled = (steps: number): boolean => limit < 2 || (limit - Math.abs(steps)) % 2 === 0 || steps === 0;
  return helmsUpTo(limit).filter(({ first, second }) => sampled(first) && sampled(second));
}

export function isClear({ ground, struck, offTheField }: Course): boolean {
  return !ground && !struck && !offTheField;
}

function staysClear(waters: Field, vessel: Vessel, turns: number, keepsWay: boolean): boolean {
  if (turns === 0) return true;
  return playableCards(vessel).some((speed) => {
    if (keepsWay && distanceAt(vessel, speed) <= 0 && distanceAt(vessel, vessel.speed) >= 0) return false;
    return boldHelms(turnAt(vessel, speed)).some((helm) => {
      const { course, ended } = moveOf(waters, vessel, speed, helm);
      return isClear(course) && staysClear(waters, ended, turns - 1, keepsWay);
    });
  });
}

/** What it costs to be left so, for the turns to come. Other vessels will have moved, so only the chart counts. */
function wantOfSeaRoom(field: Field, vessel: Vessel): number {
  const waters = { ...field, figures: [] };
  const { turnsAhead, tight, cornered, doomed } = SEAMANSHIP;
  // A hit on the rudder may come between choosing a speed and steering.
  if (staysClear(waters, { ...vessel, rudderHits: vessel.rudderHits + 1 }, turnsAhead, true)) return 0;
  if (staysClear(waters, vessel, turnsAhead, true)) return tight;
  return staysClear(waters, vessel, turnsAhead + 1, false) ? cornered : doomed;
}

function costOfWreck({ ground, offTheField }: Course): number {
  return (ground ? SEAMANSHIP.aground : 0) + (offTheField ? SEAMANSHIP.offTheField : 0);
}

export interface Scored {
  readonly move: Move;
  readonly value: number;
}

/** The best `count` moves once sea room is allowed for. That is slow to find, so it is found only for those that might make the list. */
export function safestOf(field: Field, moves: readonly Move[], count: number, score: (move: Move) => number): Scored[] {
  const byValue = (a: Scored, b: Scored): number => b.value - a.value;
  const ranked = moves.map((move) => ({ move, value: score(move) - costOfWreck(move.course) })).toSorted(byValue);
  let best: Scored[] = [];
  for (const { move, value } of ranked) {
    if (best.length === count && value <= best.at(-1)!.value) break;
    best = [...best, { move, value: value - wantOfSeaRoom(field, move.ended) }].toSorted(byValue).slice(0, count);
  }
  return best;
}
