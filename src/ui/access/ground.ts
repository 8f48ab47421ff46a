// A square of the grid in words, and the places on the board that are worth going to.
import type { Overlay } from '../../game/stage.ts';
import { type Board, onBoard, squaresAround, terrainAt, thinWallsBetween } from '../../rules/board/board.ts';
import { contactWithWall } from '../../rules/board/geometry.ts';
import { dropBetween, metresAt } from '../../rules/board/ledges.ts';
import { isLit } from '../../rules/board/light.ts';
import { inArea, sameSquare, type Segment, shifted, type Square } from '../../rules/board/square.ts';
import { STRAIGHT_STEPS } from '../../rules/board/steps.ts';
import type { View } from '../../rules/match/table.ts';
import { objectiveGround, squaresOfGoal } from '../hud/overlays.ts';
import { direction } from './bearings.ts';
import { listed, sentences, type Words } from './spoken.ts';

const GROUND_NAMES: Readonly<Record<string, string>> = { floor: 'open ground', rough: 'rough ground' };
const HAZARD_NAMES = { fire: 'on fire', rail: 'a live rail' } as const;
const FIXTURE_NAMES = { lever: 'lever', valve: 'steam valve', terminal: 'terminal' } as const;

export interface Landmark {
  readonly name: string;
  readonly squares: readonly Square[];
  /** It is worked from beside it, and not stood in. */
  readonly isObject: boolean;
}

export function zoneName(view: View, { goal, seat }: ReturnType<typeof objectiveGround>[number]): string {
  const name = goal.type === 'exit' ? 'exit' : 'zone to hold';
  if (seat === null) return `the ${name}`;
  return view.sides[seat]!.id === view.side ? `your ${name}` : `the enemy’s ${name}`;
}

/** The objectives' ground, and the machines among the overlays. A map that is being edited has no view. */
export function landmarksOf(view: View | null, board: Board, overlays: readonly Overlay[]): Landmark[] {
  return [
    ...(view ? objectiveGround(view) : []).map((ground) => ({
      name: zoneName(view!, ground),
      squares: squaresOfGoal(board, ground.goal),
      isObject: false,
    })),
    ...overlays.flatMap((overlay) =>
      overlay.kind === 'fixture' ? { name: FIXTURE_NAMES[overlay.fixture], squares: [overlay.at], isObject: true } : [],
    ),
  ];
}

function edgeBetween(board: Board, from: Square, to: Square): Words {
  if (!onBoard(board, to)) return 'edge of the map';
  const { map, changes } = board;
  const step: Segment = [from.x + 0.5, from.y + 0.5, to.x + 0.5, to.y + 0.5];
  const [door, gate] = [map.doors, map.gates].map((lines) => lines.findIndex((line) => contactWithWall(step, line)));
  if (door! >= 0) return changes.openDoors.includes(door!) ? 'open door' : 'closed door';
  if (gate! >= 0) return changes.openGates.includes(gate!) ? 'open gate' : 'shut gate';
  if (thinWallsBetween(board, from, to).length > 0) return 'wall';
  const drop = dropBetween(map, from, to);
  return drop !== 0 && `ledge ${Math.abs(drop)} m ${drop > 0 ? 'down' : 'up'}`;
}

/** The squares on either side of each shut door or gate. */
export function doorsOf(board: Board): Landmark[] {
  const { map, changes } = board;
  const shut = (name: string, lines: readonly Segment[], open: readonly number[]): Landmark[] =>
    lines.flatMap(([x1, y1, x2, y2], i) => {
      if (open.includes(i)) return [];
      const middle = { x: Math.floor((x1 + x2) / 2), y: Math.floor((y1 + y2) / 2) };
      const squares = squaresAround(board, middle, 1).filter((square) =>
        STRAIGHT_STEPS.some((step) => edgeBetween(board, square, shifted(square, step)) === name),
      );
      return squares.length > 0 ? { name: `a ${name}`, squares, isObject: false } : [];
    });
  return [...shut('closed door', map.doors, changes.openDoors), ...shut('shut gate', map.gates, changes.openGates)];
}

export function describeGround(view: View | null, board: Board, overlays: readonly Overlay[], square: Square): string {
  const { map, changes } = board;
  const { name, cost, cover, blocksSight } = terrainAt(board, square);
  const isHere = (other: Square): boolean => sameSquare(other, square);
  const hazard = map.hazards?.find(({ area }) => inArea(square, area));
  const landmarks = landmarksOf(view, board, overlays).filter(({ squares }) => squares.some(isHere));
  const edges = STRAIGHT_STEPS.map((step) => shifted(square, step)).map((next) => {
    const edge = edgeBetween(board, square, next);
    return edge && `${edge} to the ${direction(square, next)}`;
  });
  return sentences(
    listed(
      landmarks.find(({ isObject }) => isObject)?.name ?? GROUND_NAMES[name] ?? name,
      cost === 0 && 'impassable',
      cost > 1 && `costs ${cost}`,
      cover > 0 && 'gives cover',
      blocksSight && 'blocks sight',
      hazard && HAZARD_NAMES[hazard.kind],
      map.stairs?.some((area) => inArea(square, area)) && 'stairs',
      metresAt(map, square) > 0 && `${metresAt(map, square)} m up`,
      changes.smoke.some(isHere) && 'in smoke',
      map.dark && (isLit(board, square) ? 'lit' : 'dark'),
      overlays.some((overlay) => overlay.kind === 'mine' && isHere(overlay.at)) && 'mined',
      ...landmarks.map((landmark) => !landmark.isObject && `in ${landmark.name}`),
    ),
    listed(...edges),
  );
}
