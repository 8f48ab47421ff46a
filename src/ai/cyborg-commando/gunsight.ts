import type { Board } from '../../rules/board/board.ts';
import { sightOf } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { Weapon } from '../../rules/cyborg-commando/content.ts';
import { boardFor, type Field, type Fighter } from '../../rules/cyborg-commando/field.ts';
import { LONG_RANGE, PER_COVER, type Test, testOf } from '../../rules/cyborg-commando/shot.ts';
import { shareLost, worthOf } from './worth.ts';

export function usableWeapons({ arms, pu }: Fighter): Weapon[] {
  return arms.flatMap(({ weapon, uses, destroyed }) => (destroyed || uses === 0 || weapon.power > pu ? [] : weapon));
}

/** The harm that one figure's weapon does to another, quick enough to be asked of every pair of squares. */
export class Gunsight {
  readonly weapon: Weapon;
  private readonly board: Board;
  private readonly victim: Fighter;
  private readonly worth: number;
  private readonly pointBlank: Test;
  /** Copied out, because weapons come in many shapes, which V8 reads slowly. */
  private readonly range: number;
  private readonly perCover: number;
  private readonly whenFar: number;
  private readonly byPenalty: number[] = [];

  constructor(field: Field, attacker: Fighter, weapon: Weapon, victim: Fighter) {
    this.weapon = weapon;
    this.range = weapon.range;
    this.perCover = weapon.kind === 'physical' || weapon.form === 'sonic' || weapon.burst > 0 ? 0 : -PER_COVER;
    this.whenFar = weapon.kind === 'physical' ? 0 : -LONG_RANGE;
    this.board = boardFor(field);
    this.victim = victim;
    this.worth = worthOf(field, victim);
    // A physical attack has no modifiers for cover or range.
    this.pointBlank = testOf(field, { attacker, weapon: { ...weapon, kind: 'physical' }, target: victim, pad: 0 });
  }

  /** With so much taken off the roll for cover and range. */
  harmAt(penalty: number): number {
    const { pointBlank, victim, worth } = this;
    return (this.byPenalty[penalty] ??=
      worth * shareLost({ ...pointBlank, bonus: pointBlank.bonus - penalty }, victim));
  }

  /** cyborg/cover-range, or null if there is no shot. */
  penalty(from: Square, to: Square): number | null {
    const { range } = this;
    const apart = distance(from, to);
    if (apart > range) return null;
    const { visible, cover } = sightOf(this.board, from, to);
    if (visible === 0) return null;
    return this.perCover * cover + (2 * apart > range ? this.whenFar : 0);
  }

  harm(from: Square, to: Square): number {
    const penalty = this.penalty(from, to);
    return penalty === null ? 0 : this.harmAt(penalty);
  }
}
