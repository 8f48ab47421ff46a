// vessels/diving: who knows where a submarine is.
import { isStanding } from '../machina-obscura/core/card-play.ts';
import type { SideId } from '../match/table.ts';
import { type Field, standingAllies, type Vessel } from './field.ts';
import { lengthsBetween } from './gunnery.ts';

const DETECTION_RANGE = 6;

export function isKnownTo(field: Field, vessel: Vessel, side: SideId): boolean {
  if (vessel.side === side || vessel.level !== 'under' || !isStanding(vessel)) return true;
  return standingAllies(field, side).some((other) => lengthsBetween(other, vessel) <= DETECTION_RANGE);
}

export function sidesThatKnow(field: Field, vessel: Vessel): SideId[] {
  return field.sides.map(({ id }) => id).filter((side) => isKnownTo(field, vessel, side));
}
