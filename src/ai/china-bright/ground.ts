// What it is worth to end the round on a square.
import { floodTowards } from '../../rules/board/flood.ts';
import { distance, sameSquare, shifted, type Square, squaresOf } from '../../rules/board/square.ts';
import { STRAIGHT_STEPS } from '../../rules/board/steps.ts';
import {
  alliesOf,
  boardFor,
  type Character,
  type ChinaView,
  enemiesOf,
  isStanding,
} from '../../rules/china-bright/field.ts';
import { isBesideWater } from '../../rules/china-bright/harm.ts';
import { MOVE, placeDeclared, reachRefusal, wayTo } from '../../rules/china-bright/reach.ts';
import { mostOf, sumOf } from '../best.ts';
import { objectivesOf } from '../mission.ts';
import type { Temper } from '../temper.ts';
import { power } from '../steady-maths.ts';
import { type Errand, errandOf } from './errand.ts';
import type { Gunsight } from './gunsight.ts';
import { hazardLoss, shoveLoss } from './perils.ts';
import {
  AFTER_WALKING,
  AT_EXIT,
  BARRING_THE_WAY,
  CAUTION,
  FITNESS,
  IMPATIENCE,
  IN_ZONE,
  PULL,
  SHOVE_RISK,
} from './weights.ts';
import { worthOf } from './worth.ts';

/** Whether an enemy who is bound for an exit would have much farther to go round the square that it stands on. */
function barsTheWay(view: ChinaView, actor: Character): boolean {
  const board = boardFor(view);
  return enemiesOf(view, actor.side).some((enemy) =>
    objectivesOf(view, enemy.side).some((goal) => {
      if (goal.type !== 'exit' || (goal.figure ?? enemy.id) !== enemy.id || !isStanding(enemy)) return false;
      const wayRound = (blocked: Square[]): number =>
        floodTowards(board, squaresOf(goal.area), blocked).costAt(enemy.at);
      return wayRound([actor.at]) > wayRound([]) + MOVE / 2;
    }),
  );
}

export class Ground {
  private readonly view: ChinaView;
  private readonly actor: Character;
  private readonly gunsight: Gunsight;
  private readonly temper: Temper;
  private readonly errand: Errand;
  private readonly enemies: readonly Character[];
  /** That an enemy picks this character, of all its side. */
  readonly share: number;

  constructor(view: ChinaView, actor: Character, gunsight: Gunsight, temper: Temper) {
    this.temper = temper;
    this.view = view;
    this.actor = actor;
    this.gunsight = gunsight;
    this.errand = errandOf(view, actor, true);
    this.enemies = enemiesOf(view, actor.side).filter(isStanding);
    const others = alliesOf(view, actor.side).filter((ally) => ally.id !== actor.id && isStanding(ally));
    this.share = worthOf(view, actor) / sumOf([actor, ...others], (ally) => worthOf(view, ally));
  }

  valueAt(square: Square): number {
    const { view, actor } = this;
    const caution = this.temper.foresight * CAUTION.first * power(CAUTION.fading, view.round - 1) * this.share;
    const exposure = sumOf(this.enemies, (enemy) => this.lossTo(enemy, square)) + this.shoveRisk(square);
    const doused = actor.burn && isBesideWater(view, { at: square }) ? 2 * FITNESS.burn : 0;
    const fitness = doused - caution * exposure - hazardLoss(view, actor, [square]);
    return worthOf(view, actor) * fitness + this.temper.drive * this.missionAt(square);
  }

  /** What fire and rails cost on the way there. */
  tollTo(square: Square, sprint: boolean): number {
    const { view, actor } = this;
    if (!view.map.hazards?.length) return 0;
    return worthOf(view, actor) * hazardLoss(view, actor, wayTo(view, actor, square, sprint));
  }

  private missionAt(square: Square): number {
    const { view, actor } = this;
    const { mission, way } = this.errand;
    const left = way.costAt(square);
    if (left === Infinity) return 0;
    const pull = PULL[mission.kind] * (1 + IMPATIENCE * view.round);
    if (mission.kind === 'exit') return left === 0 ? AT_EXIT : -pull * left;
    if (mission.kind === 'hold') return left === 0 ? IN_ZONE : -pull * left;
    const barring = sameSquare(square, actor.at) && barsTheWay(view, actor) ? BARRING_THE_WAY : 0;
    const halfRange = mostOf(actor.arms, ({ weapon }) => weapon.range) / 2;
    const isInTouch = mission.goals.some((goal) => !reachRefusal(view, square, halfRange, goal));
    return barring - pull * (isInTouch ? Math.min(left, MOVE) : left);
  }

  /** By its attack in the next round. Walking is reckoned to bring it into range, but not round the cover. */
  private lossTo(enemy: Character, square: Square): number {
    const from = placeDeclared(enemy);
    const standing = this.gunsight.best(enemy, from, this.actor, square).gain;
    const apart = Math.max(1, distance(from, square));
    const share = Math.min(MOVE - 1, apart - 1) / apart;
    const nearer = {
      x: Math.round(from.x + share * (square.x - from.x)),
      y: Math.round(from.y + share * (square.y - from.y)),
    };
    return Math.max(standing, AFTER_WALKING * this.gunsight.best(enemy, nearer, this.actor, square).gain);
  }

  private shoveRisk(square: Square): number {
    const { view, actor } = this;
    if (!view.map.heights && !view.map.hazards) return 0;
    const shovers = this.enemies.map(placeDeclared).filter((from) => distance(from, square) <= MOVE + 1);
    if (shovers.length === 0) return 0;
    const sides = STRAIGHT_STEPS.map((step) => shifted(square, step));
    return SHOVE_RISK * mostOf(sides, (from) => shoveLoss(view, actor, from, square));
  }
}
