// china/movement: where a character can go, and whom it can get at.
import { type Flood, floodFrom, floodTowards, routeOut } from '../board/flood.ts';
import { dropBetween } from '../board/ledges.ts';
import { groundRefusal } from '../board/placement.ts';
import { sees } from '../board/sight.ts';
import { distance, inArea, sameSquare, type Square, squaresOf } from '../board/square.ts';
import type { Stride } from '../board/steps.ts';
import { perObject } from '../memo.ts';
import { hamperOn } from './body.ts';
import { boardFor, type Character, enemiesOf, type Field, isStanding, occupantOf } from './field.ts';

export const MOVE = 4;
const CRAWL = 2;

export function hazardAt({ map }: Field, square: Square): 'fire' | 'rail' | undefined {
  return map.hazards?.find(({ area }) => inArea(square, area))?.kind;
}

const hazardSquares = perObject(
  (map: Field['map']): Square[] => map.hazards?.flatMap(({ area }) => squaresOf(area)) ?? [],
);

export function movePoints(character: Character, sprint: boolean): number {
  const points = Math.max(1, (isStanding(character) ? MOVE : CRAWL) - hamperOn(character, 'movement'));
  return sprint ? 2 * points : points;
}

function floodOf(field: Field, character: Character, sprint: boolean, avoided: readonly Square[]): Flood {
  const enemies = enemiesOf(field, character.side).filter(isStanding);
  const blocked = [...enemies.map(({ at }) => at), ...avoided];
  return floodFrom(boardFor(field), character.at, { budget: movePoints(character, sprint), blocked });
}

/** The squares that nobody else stands on now, its own first. */
export function placesInReach(field: Field, character: Character, sprint: boolean): Stride[] {
  return floodOf(field, character, sprint, []).squares.filter((square, i) => i === 0 || !occupantOf(field, square));
}

/** Round fire and rails if the move is long enough for that, and otherwise the shortest way. */
export function wayTo(field: Field, character: Character, to: Square, sprint: boolean): Square[] {
  const hazards = hazardSquares(field.map).filter((square) => !sameSquare(square, to));
  const safe = floodOf(field, character, sprint, hazards);
  return routeOut(boardFor(field), safe.costAt(to) < Infinity ? safe : floodOf(field, character, sprint, []), to);
}

/** The declared square if it can still be had, and otherwise the safe one nearest to it. */
export function endOfMove(field: Field, character: Character, to: Square, sprint: boolean): Square {
  const places = placesInReach(field, character, sprint);
  if (places.some((square) => sameSquare(square, to))) return to;
  const towards = floodTowards(boardFor(field), [to]);
  const safe = floodOf(field, character, sprint, hazardSquares(field.map));
  return places
    .filter((square) => safe.costAt(square) < Infinity)
    .reduce<Square>((best, square) => (towards.costAt(square) < towards.costAt(best) ? square : best), character.at);
}

export function destinationRefusal(field: Field, character: Character, to: Square, sprint: boolean): string | null {
  const ground = groundRefusal(boardFor(field), to);
  if (ground) return ground;
  const occupant = occupantOf(field, to);
  if (occupant) return `${occupant.name} is there.`;
  const inReach = floodOf(field, character, sprint, []).costAt(to) < Infinity;
  return inReach ? null : `That is more than ${movePoints(character, sprint)} points away.`;
}

/** Where it stands, or has declared that it will. */
export function placeDeclared({ at, declaration, moved }: Character): Square {
  return moved ? at : (declaration?.to ?? at);
}

/** A reach of 1 is an arm's, which does not go up or down a ledge. */
export function reachRefusal(field: Field, from: Square, range: number, to: Square): string | null {
  const apart = distance(from, to);
  if (apart > range)
    return range === 1 ? 'It is not on the next square.' : `Out of range: ${apart}, and it reaches ${range}.`;
  if (range === 1 && dropBetween(field.map, from, to) !== 0) return 'A ledge is in the way.';
  return sees(boardFor(field), from, to) ? null : 'Out of sight.';
}

/** Where an action is reckoned to find its target: where that is now or, if that is out of reach, is going. */
export function placeAimedAt(field: Field, actor: Character, range: number, target: Character): Square {
  if (target.id === actor.id) return placeDeclared(actor);
  const later = placeDeclared(target);
  const outOfReach = (to: Square): boolean => reachRefusal(field, placeDeclared(actor), range, to) !== null;
  return outOfReach(target.at) && !outOfReach(later) ? later : target.at;
}
