import { type Board, boardOf, onBoard, terrainAt } from '../../rules/board/board.ts';
import { floodFrom } from '../../rules/board/flood.ts';
import { perilousMapSchema } from '../../rules/board/map-schema.ts';
import { sightOf } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { bandAt, BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import type { TerrainFlags } from '../import/assignment.ts';
import { loadMap } from '../sources.ts';
import { table } from '../table.ts';
import { note, type Report } from '../terminal.ts';

function readSquare(board: Board, text: string): Square {
  const written = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  if (!written) throw new InputError(`"${text}" is not a square; write X,Y, as in 3,4.`);
  const square = { x: Number(written[1]), y: Number(written[2]) };
  if (onBoard(board, square)) return square;
  throw new InputError(`${text} is outside the map, which runs from 0,0 to ${board.width - 1},${board.height - 1}.`);
}

function moveCost(board: Board, from: Square, to: Square): number | null {
  const cost = terrainAt(board, from).cost > 0 ? floodFrom(board, from).costAt(to) : Infinity;
  return cost < Infinity ? cost : null;
}

export async function measure(name: string, first: string, second: string, flags: TerrainFlags): Promise<Report> {
  const { map, notes } = await loadMap(name, flags);
  const board = boardOf(
    parseOrRefuse(perilousMapSchema, { ...map, picture: undefined }, `${name}: The map is not valid`),
  );
  const [from, to] = [readSquare(board, first), readSquare(board, second)];
  for (const sentence of notes) note(sentence);
  const { visible, cover } = sightOf(board, from, to);
  const squares = distance(from, to);
  const json = { distance: squares, band: bandAt(squares), moveCost: moveCost(board, from, to), visible, cover };
  return {
    json,
    lines: table([
      ['Distance', json.distance],
      ['Range band', BANDS[json.band].name],
      ['Move cost', json.moveCost ?? 'no route'],
      ['Visible', `${visible}%`],
      ['Cover', cover],
    ]),
  };
}
