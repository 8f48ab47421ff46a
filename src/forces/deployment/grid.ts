import { boardOf } from '../../rules/board/board.ts';
import { floodFrom } from '../../rules/board/flood.ts';
import { perilousMapSchema } from '../../rules/board/map-schema.ts';
import { groundFault } from '../../rules/board/placement.ts';
import { distance, inArea, type Square, squaresOf } from '../../rules/board/square.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import { perObject } from '../../rules/memo.ts';
import { sidesOf } from '../sides.ts';
import { type Deployment, standOfSeat } from './deployment.ts';

const mapOf = perObject((written: object) => parseOrRefuse(perilousMapSchema, written, 'The map is not valid'));

export const onGrid: Deployment = {
  standFor(file, _figure, _own, near) {
    const map = mapOf(file.map as object);
    const board = boardOf(map);
    const { width, height } = board;
    const [x, y] = (typeof near === 'number' ? standOfSeat(near, width, height, 1) : near).at;
    const taken = new Set(
      sidesOf(file).flatMap(({ figures, mines = [] }) => [...figures.map(({ at }) => at), ...mines].map(String)),
    );
    const isFree = (square: Square): boolean =>
      !groundFault(board, square) &&
      !taken.has(`${square.x},${square.y}`) &&
      !map.hazards?.some(({ area }) => inArea(square, area));
    // By the way that one would walk, so that nobody is put behind a wall.
    const walked = groundFault(board, { x, y }) ? undefined : floodFrom(board, { x, y }).squares.find(isFree);
    const found =
      walked ??
      squaresOf([0, 0, width, height])
        .filter(isFree)
        .toSorted((a, b) => distance(a, { x, y }) - distance(b, { x, y }))[0];
    if (!found) throw new InputError('The map has no free square left.');
    return { at: [found.x, found.y] };
  },
};
