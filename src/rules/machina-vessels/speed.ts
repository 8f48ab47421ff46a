// vessels/changing-speed and vessels/moving: which card may be played, and what it gives.
import { LENGTH } from '../open-field/chart.ts';
import { type Speed, SPEEDS, type Vessel } from './field.ts';

export const SPEED_NAMES: Readonly<Record<Speed, string>> = {
  'full-aback': 'Full aback',
  'half-aback': '½ aback',
  'full-stop': 'Full stop',
  'quarter-ahead': '¼ ahead',
  'half-ahead': 'Half ahead',
  'three-quarters-ahead': '¾ ahead',
  'full-ahead': 'Full ahead',
};

/** Each card's share of the top speed. Aback, a vessel makes a third of it. */
const SHARES = [-1 / 3, -1 / 6, 0, 1 / 4, 1 / 2, 3 / 4, 1];
const STOP = SPEEDS.indexOf('full-stop');

/** In hundredths; negative aback. */
export function distanceAt({ design }: Pick<Vessel, 'design'>, speed: Speed): number {
  return Math.round(SHARES[SPEEDS.indexOf(speed)]! * design.speed * LENGTH);
}

/** vessels/collision: a die for each quarter of the speed ahead; aback, one or two. */
export function quartersOf(speed: Speed): number {
  return Math.abs(SPEEDS.indexOf(speed) - STOP);
}

/** Engine damage takes cards off the top, and under water Half ahead is the most. */
export function topCard({ engineHits, level }: Vessel): Speed {
  const cap = level === 'under' ? SPEEDS.indexOf('half-ahead') : SPEEDS.length - 1;
  return SPEEDS[Math.min(cap, SPEEDS.length - 1 - engineHits)]!;
}

/** The card so many places further ahead, or the nearest that the vessel is allowed. */
export function shiftedCard(vessel: Vessel, speed: Speed, by: number): Speed {
  return SPEEDS[Math.max(0, Math.min(SPEEDS.indexOf(topCard(vessel)), SPEEDS.indexOf(speed) + by))]!;
}

function isWithinAStep(vessel: Vessel, speed: Speed): boolean {
  const [from, to] = [SPEEDS.indexOf(vessel.speed), SPEEDS.indexOf(speed)];
  const slowing = (from > to && to >= STOP) || (from < to && to <= STOP);
  return Math.abs(to - from) <= (slowing && vessel.design.nimble ? 2 : 1);
}

/** From its last speed, which is no secret. If damage or diving leaves no card, it is the nearest allowed. */
export function playableCards(vessel: Vessel): Speed[] {
  const allowed = SPEEDS.slice(0, SPEEDS.indexOf(topCard(vessel)) + 1);
  const playable = allowed.filter((speed) => isWithinAStep(vessel, speed));
  return playable.length > 0 ? playable : [topCard(vessel)];
}

export function speedRefusal(vessel: Vessel, speed: Speed): string | null {
  if (playableCards(vessel).includes(speed)) return null;
  if (SPEEDS.indexOf(speed) <= SPEEDS.indexOf(topCard(vessel)))
    return `Too far from last turn’s ${SPEED_NAMES[vessel.speed]}.`;
  return vessel.level === 'under' && topCard(vessel) === 'half-ahead'
    ? 'Under water, Half ahead is the most.'
    : 'The engine is damaged.';
}

/** The steps of 15° by which it may turn, at the start and again halfway. */
export function turnAt({ design, rudderHits }: Vessel, speed: Speed): number {
  if (speed === 'full-stop' && design.kind !== 'airship' && design.kind !== 'tracked') return 0;
  return Math.max(0, design.turn - rudderHits - (speed === 'full-ahead' ? 1 : 0));
}
