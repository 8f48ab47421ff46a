// Moving and attacking, with the face-down cards that wait for them.
import { sees } from '../board/sight.ts';
import { distance, sameSquare, type Square } from '../board/square.ts';
import { stepCost } from '../board/steps.ts';
import { attackOf, isRanged, reachRefusal } from './aiming.ts';
import { type Character, type FootTask, inHand, isStanding, standingEnemies } from './field.ts';
import type { Play } from './play.ts';
import { diveSquare } from './reach.ts';

/** Uses up a shot, and gives the target its chance to Dive. A roll after that is no longer the command's own. */
export function declareAttack(
  play: Play,
  attacker: Character,
  target: Character,
  boosts: readonly string[],
  direct: boolean,
): void {
  const { weapon, loaded } = inHand(attacker);
  if (loaded !== null) play.load(attacker, loaded - 1);
  const dives =
    isRanged(weapon) &&
    play.seat(target.side).placed.includes('dive') &&
    diveSquare(play.field, attacker, target) !== null;
  play.doNext({ do: 'aim', attacker: attacker.id, target: target.id, boosts, direct: direct && !dives });
  if (dives) play.spring({ card: 'dive', side: target.side, figure: target.id, target: attacker.id });
}

export function aim(play: Play, task: Extract<FootTask, { do: 'aim' }>): void {
  const [attacker, target] = [play.fighter(task.attacker), play.fighter(task.target)];
  if (reachRefusal(play.board, attacker, target)) {
    return play.tell({ type: 'shot-lost', rule: 'machina/visibility', figure: attacker.id, target: target.id });
  }
  play.doNext({
    do: 'attack',
    attack: attackOf(play.field, attacker, target, task.boosts),
    direct: task.direct,
    again: false,
  });
}

/** At most one card springs for each step. */
function springTraps(play: Play, mover: Character, from: Square): void {
  const { board } = play;
  const beside = (enemy: Character, square: Square): boolean =>
    distance(enemy.at, square) === 1 && sees(board, enemy.at, square);
  const springs =
    (card: string) =>
    (enemy: Character): boolean =>
      play.spring({ card, side: enemy.side, figure: enemy.id, target: mover.id });
  const enemies = standingEnemies(play.field, mover.side);
  if (enemies.filter((enemy) => beside(enemy, mover.at) && !beside(enemy, from)).some(springs('tripwire'))) return;
  enemies.filter((enemy) => inHand(enemy).loaded && !reachRefusal(board, enemy, mover)).some(springs('ambush'));
}

/** Walks on to the next square on which the character could stop, paying as it goes. */
export function walk(play: Play, { figure, path }: Extract<FootTask, { do: 'walk' }>): void {
  const mover = play.fighter(figure);
  const others = play.field.figures.filter((other) => other !== mover && isStanding(other));
  const length = path.findIndex((square) => !others.some(({ at }) => sameSquare(at, square))) + 1;
  if (length === 0) return;
  const [from, leg] = [mover.at, path.slice(0, length)];
  for (const square of leg) {
    play.changeTurn({ movement: play.field.turn!.movement - stepCost(play.board, mover.at, square) });
    play.step(mover, square);
  }
  play.doNext({ do: 'walk', figure, path: path.slice(length) });
  springTraps(play, mover, from);
}
