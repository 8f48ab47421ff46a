// Where a character can go.
import { type Flood, floodFrom } from '../board/flood.ts';
import { groundRefusal } from '../board/placement.ts';
import { sightOf } from '../board/sight.ts';
import { distance, type Square } from '../board/square.ts';
import type { Stride } from '../board/steps.ts';
import { boardFor, type Character, type Field, inHand, occupantOf, standingEnemies } from './field.ts';

/** board/occupied: a standing enemy blocks its square. */
export function obstaclesFor(field: Field, { side }: Character): Square[] {
  return standingEnemies(field, side).map(({ at }) => at);
}

export function reachOf(field: Field, character: Character, budget: number): Flood {
  return floodFrom(boardFor(field), character.at, { budget, blocked: obstaclesFor(field, character) });
}

export function stoppingPlaces(field: Field, flood: Flood): Stride[] {
  return flood.squares.filter((square) => !occupantOf(field, square));
}

/** Why no move can end on a square, however long it is. */
export function destinationRefusal(field: Field, to: Square): string | null {
  const ground = groundRefusal(boardFor(field), to);
  if (ground) return ground;
  const occupant = occupantOf(field, to);
  return occupant ? `${occupant.name} is there.` : null;
}

const DIVE_BUDGET = 2;

/** The neighbouring square that best spoils this shot, or null if none is better than staying. */
export function diveSquare(field: Field, shooter: Character, target: Character): Square | null {
  const shelter = (square: Square): number => {
    const { visible, cover } = sightOf(boardFor(field), shooter.at, square);
    return visible === 0 || distance(shooter.at, square) > inHand(shooter).weapon.reach ? Infinity : cover;
  };
  const near = stoppingPlaces(field, reachOf(field, target, DIVE_BUDGET)).filter(
    (square) => distance(square, target.at) === 1,
  );
  const best = near.reduce<Square>((found, square) => (shelter(square) > shelter(found) ? square : found), target.at);
  return best === target.at ? null : { x: best.x, y: best.y };
}
