// A character changes its square: by its declared move, or by a Shove.
import { onBoard, terrainAt, thinWallsBetween } from '../board/board.ts';
import { withDoorsOpened } from '../board/grid-map.ts';
import { dropBetween } from '../board/ledges.ts';
import type { Square } from '../board/square.ts';
import { doorsAlong } from '../board/steps.ts';
import { fallOf, landsOfFall } from './fall.ts';
import { boardFor, type Character, type Field, occupantOf } from './field.ts';
import { addHits, isBesideWater, meetHazard, putOut } from './harm.ts';
import type { Play } from './play.ts';
import { endOfMove, hazardAt, wayTo } from './reach.ts';

function arrive(play: Play, character: Character, path: readonly Square[]): void {
  const { x, y } = path.at(-1)!;
  character.at = { x, y };
  for (const square of path) meetHazard(play, character, hazardAt(play.field, square));
  if (isBesideWater(play.field, character)) putOut(play, character);
}

/** china/movement */
export function makeMove(play: Play, character: Character): void {
  const { field } = play;
  const { declaration, moved, at: from } = character;
  character.moved = true;
  if (moved || !declaration?.to) return;
  const path = wayTo(
    field,
    character,
    endOfMove(field, character, declaration.to, declaration.sprint),
    declaration.sprint,
  );
  if (path.length === 0) return;
  const doors = doorsAlong(boardFor(field), from, path);
  field.changes = withDoorsOpened(field.changes, doors);
  for (const door of doors) play.tell({ type: 'door', rule: 'board/thin-walls', door });
  play.tell({ type: 'move', rule: 'china/movement', figure: character.id, from, path });
  arrive(play, character, path);
}

/** Where a Shove from one square sends whoever is on the next, and how far down that is. Null if something is in the way. */
export function shoveOutcome(field: Field, from: Square, at: Square): { to: Square; metres: number } | null {
  const board = boardFor(field);
  const to = { x: 2 * at.x - from.x, y: 2 * at.y - from.y };
  const open = (square: Square): boolean =>
    onBoard(board, square) && terrainAt(board, square).cost > 0 && dropBetween(field.map, at, square) >= 0;
  // board/corners: nobody squeezes between two obstacles, or two roofs, that touch at a corner.
  const room = open(to) && (open({ x: to.x, y: at.y }) || open({ x: at.x, y: to.y }));
  if (!room || occupantOf(field, to) || thinWallsBetween(board, at, to).length > 0) return null;
  return { to, metres: dropBetween(field.map, at, to) };
}

/** china/falling. One who goes over a ledge loses its move. */
export function shove(play: Play, shover: Character, target: Character): void {
  const { to = null, metres = 0 } = shoveOutcome(play.field, shover.at, target.at) ?? {};
  play.tell({ type: 'shoved', rule: 'china/falling', figure: target.id, to, metres });
  if (!to) return;
  target.moved ||= metres > 0;
  const fall = fallOf(metres, play.field.options.solidity);
  if (fall.height > 0) {
    const dice = Array.from({ length: fall.height }, () => play.cup.die(10));
    const lands = landsOfFall(dice, fall.width);
    play.tell({ type: 'fall', rule: 'china/falling', figure: target.id, fall, dice, lands });
    addHits(
      play,
      ...lands.map((land) => ({ figure: target.id, land, source: 'fall', by: shover.id, part: null }) as const),
    );
  }
  arrive(play, target, [to]);
}
