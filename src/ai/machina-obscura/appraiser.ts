// What each character could do to each other in its next turn. One appraiser serves one field, and remembers.
import { type Board, indexOf } from '../../rules/board/board.ts';
import { sightOf } from '../../rules/board/sight.ts';
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import { attackOf, isRanged, reachRefusal } from '../../rules/machina-obscura/aiming.ts';
import type { Attack } from '../../rules/machina-obscura/core/attack.ts';
import {
  boardFor,
  type Character,
  type Field,
  inHand,
  standingAllies,
  standingEnemies,
} from '../../rules/machina-obscura/field.ts';
import { reachOf, stoppingPlaces } from '../../rules/machina-obscura/reach.ts';
import { Memo, perObject } from '../../rules/memo.ts';
import { mostOf, sumOf } from '../best.ts';
import { harmOfAll, stakeIn, worthOf } from './harm.ts';
import { attacksPerTurn, withInHand } from './routines.ts';
import { CAUTION } from './weights.ts';

export class Appraiser {
  readonly field: Field;
  readonly side: string;
  readonly board: Board;
  readonly friends: readonly Character[];
  readonly enemies: readonly Character[];
  private readonly stakes: ReadonlyMap<string, number>;
  private readonly threats = new Memo<string, number>(50_000);
  private readonly rivalTargets = new Memo<string, number>(10_000);
  private readonly rates = perObject(attacksPerTurn);

  /** Where a character could end its move, nearest first. */
  readonly rangeOf = perObject((character: Character): Square[] => [
    character.at,
    ...stoppingPlaces(this.field, reachOf(this.field, character, character.profile.movement)),
  ]);

  constructor(field: Field, side: string) {
    this.field = field;
    this.side = side;
    this.board = boardFor(field);
    this.friends = standingAllies(field, side);
    this.enemies = standingEnemies(field, side);
    this.stakes = new Map(field.figures.map((figure) => [figure.id, stakeIn(field, side, figure)]));
  }

  stake({ id }: Character): number {
    return this.stakes.get(id)!;
  }

  worth(attacks: readonly Attack[], target: Character): number {
    return worthOf(harmOfAll(attacks, target.vitality), this.stake(target));
  }

  /** Whether the weapon in hand reaches. The distance comes first only because it is quick. */
  reaches(attacker: Character, target: Character): boolean {
    return (
      distance(attacker.at, target.at) <= inHand(attacker).weapon.reach && !reachRefusal(this.board, attacker, target)
    );
  }

  /** One attack with the weapon in hand, from where it stands. */
  blow(attacker: Character, target: Character): number {
    if (inHand(attacker).loaded === 0 || !this.reaches(attacker, target)) return 0;
    return this.worth([attackOf(this.field, attacker, target)], target);
  }

  /** The attacker as it would stand, with that weapon in hand, to attack past the least cover. */
  poised(attacker: Character, arm: number, target: Character): Character | null {
    const { weapon } = attacker.arms[arm]!;
    if (distance(attacker.at, target.at) > weapon.reach + attacker.profile.movement) return null;
    let [best, leastCover]: [Square | null, number] = [null, Infinity];
    for (const at of this.rangeOf(attacker)) {
      if (distance(at, target.at) > weapon.reach || sameSquare(at, target.at)) continue;
      const { visible, cover } = sightOf(this.board, at, target.at);
      if (visible === 0 || cover >= leastCover) continue;
      [best, leastCover] = [at, cover];
      if (cover === 0 || !isRanged(weapon)) break;
    }
    const poised = best && { ...withInHand(attacker, arm), at: best };
    return poised && this.reaches(poised, target) ? poised : null;
  }

  /** The most that one of the field's characters could do to the target with a move and all its AP. */
  threat(attacker: Character, target: Character): number {
    const key = `${attacker.id} ${target.id} ${indexOf(this.board, target.at)} ${inHand(target).weapon.id}`;
    return this.threats.get(key, () =>
      Math.max(
        ...this.rates(attacker).map((times, arm) => {
          const poised = times > 0 && this.poised(attacker, arm, target);
          return poised ? this.worth(Array<Attack>(times).fill(attackOf(this.field, poised, target)), target) : 0;
        }),
      ),
    );
  }

  /** An enemy's threat, less the chance that it prefers somebody else. */
  reply(enemy: Character, target: Character): number {
    const threat = this.threat(enemy, target);
    if (threat === 0) return 0;
    const elsewhere = this.rivalTargets.get(`${enemy.id} ${target.id}`, () =>
      mostOf(standingEnemies(this.field, enemy.side), (other) =>
        other.id === target.id ? 0 : this.threat(enemy, other),
      ),
    );
    return threat * Math.max(CAUTION.leastAttention, threat / (threat + elsewhere));
  }

  /** What the side could do to its enemies, less what they could do to it, leaving out the attacks of one who has acted. */
  balance(spent: Character): number {
    const best = (attacker: Character, targets: readonly Character[]): number =>
      attacker.id === spent.id ? 0 : mostOf(targets, (target) => this.threat(attacker, target));
    return (
      sumOf(this.friends, (friend) => best(friend, this.enemies)) -
      sumOf(this.enemies, (enemy) => best(enemy, this.friends))
    );
  }
}
