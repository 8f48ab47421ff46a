// Walking a path square by square, through doors, past mines and under Overwatch.
import { floodTowards, stepsDown } from '../board/flood.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { withDoorsOpened } from '../board/grid-map.ts';
import { doorsCrossed } from '../board/steps.ts';
import type { Gait } from './events.ts';
import { occupantOf } from './field.ts';
import { type Figure, isStanding } from './figure.ts';
import { meetMines } from './mines.ts';
import { drawOverwatch } from './overwatch.ts';
import { EVERYONE, type Play } from './play.ts';
import { LOST_BY_MOVING, obstaclesFor } from './reach.ts';
import type { RuleId } from './rulebook.ts';
import { lookAround, reveal } from './spotting.ts';

const GAIT_RULES: Readonly<Record<Gait, RuleId>> = {
  move: 'crimson/action-points',
  sprint: 'crimson/stamina',
  charge: 'crimson/charge',
  pounce: 'crimson/abilities',
  rove: 'crimson/roving',
};

export function openDoors(play: Play, doors: readonly number[]): void {
  play.field.changes = withDoorsOpened(play.field.changes, doors);
  for (const door of doors) play.tell(EVERYONE, { type: 'door', rule: 'board/thin-walls', door });
}

/** Puts the figure on a square. Steps with nothing between them make one event. */
export function place(play: Play, figure: Figure, to: Square, gait: Gait): void {
  const last = play.events.at(-1);
  const continues = last?.type === 'move' && last.figure === figure.id && last.gait === gait;
  if (continues) play.events.pop();
  const from = continues ? last.from : figure.at;
  figure.at = { x: to.x, y: to.y };
  const path = [...(continues ? last.path : []), figure.at];
  play.dropStatuses(figure, ...LOST_BY_MOVING);
  play.tell(figure.knownTo, { type: 'move', rule: GAIT_RULES[gait], figure: figure.id, from, path, gait });
}

/** The next squares of a path, through any allies, up to the first on which the figure could stop. */
export function nextLeg(play: Play, figure: Figure, path: readonly Square[]): Square[] {
  const passable = (square: Square): boolean => {
    const occupant = occupantOf(play.field, square, figure);
    return occupant !== undefined && (occupant.side === figure.side || !isStanding(occupant));
  };
  return path.slice(0, path.findIndex((square) => !passable(square)) + 1);
}

/** Says whether somebody whom the figure did not reckon with is on the square. If so, it has found them. */
export function bumpsIntoEnemy(play: Play, figure: Figure, square: Square): boolean {
  const blocker = occupantOf(play.field, square, figure);
  if (!blocker) return false;
  reveal(play, blocker, figure.side);
  const audience = figure.knownTo.filter((side) => blocker.knownTo.includes(side));
  play.tell(audience, { type: 'blocked', rule: 'board/occupied', figure: figure.id, by: blocker.id });
  return true;
}

/** Walks one leg, and says whether the figure may go on. */
export function walkLeg(play: Play, figure: Figure, leg: readonly Square[], gait: Gait): boolean {
  const end = leg.at(-1);
  if (!end) return false;
  // A guard holds a door shut only while the party is Roving.
  if (play.field.engagement && leg.length === 1) openDoors(play, doorsCrossed(play.board, figure.at, end));
  if (bumpsIntoEnemy(play, figure, end)) return false;
  for (const square of leg) {
    openDoors(play, doorsCrossed(play.board, figure.at, square));
    place(play, figure, square, gait);
  }
  lookAround(play);
  if (meetMines(play, figure)) return false;
  drawOverwatch(play, figure);
  return isStanding(figure);
}

/** One step of a patrol or a follower, round whatever its side knows to be in the way. */
export function stepTowards(play: Play, figure: Figure, goal: Square): void {
  const obstacles = obstaclesFor(play.field, figure);
  const step = stepsDown(play.board, floodTowards(play.board, [goal], obstacles), figure.at).find(
    (square) => !occupantOf(play.field, square) && !obstacles.some((obstacle) => sameSquare(obstacle, square)),
  );
  if (step) walkLeg(play, figure, [step], 'rove');
}

/** Says whether the figure got to the end unhindered. */
export function walk(play: Play, figure: Figure, path: readonly Square[], gait: Gait): boolean {
  for (let rest = path; rest.length > 0;) {
    const leg = nextLeg(play, figure, rest);
    if (!walkLeg(play, figure, leg, gait)) return false;
    rest = rest.slice(leg.length);
  }
  return true;
}
