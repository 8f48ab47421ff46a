import type { Board } from '../../rules/board/board.ts';
import { sees } from '../../rules/board/sight.ts';
import { distance } from '../../rules/board/square.ts';
import { fullHp } from '../../rules/crimson-blues/attributes.ts';
import { blastVictims } from '../../rules/crimson-blues/blast.ts';
import { bestStrike, type MeleeMode, strikeForecast } from '../../rules/crimson-blues/blows.ts';
import type { Weapon } from '../../rules/crimson-blues/content.ts';
import { boardFor, type CrimsonView, figureById } from '../../rules/crimson-blues/field.ts';
import type { Arm, Figure } from '../../rules/crimson-blues/figure.ts';
import type { Victim } from '../../rules/crimson-blues/forecast.ts';
import type { HarmOdds } from '../../rules/crimson-blues/harm-odds.ts';
import { BANDS } from '../../rules/crimson-blues/range-bands.ts';
import {
  type Aim,
  harmOnHit,
  lineUp,
  type Shot,
  shotCheck,
  shotRefusal,
  shotsOf,
} from '../../rules/crimson-blues/shot.ts';
import { Memo, perObject } from '../../rules/memo.ts';
import { mostOf, sumOf } from '../best.ts';
import { WEIGHTS } from './weights.ts';

/** Whether the weapon can attack now, or will again once it is reloaded. */
export function isUsable({ weapon, loaded, reloads }: Arm): boolean {
  return loaded !== 0 || (weapon.kind !== 'thrown' && reloads !== 0);
}

const gunsAmong = perObject((arms: readonly Arm[]) => arms.filter((arm) => arm.weapon.kind === 'gun' && isUsable(arm)));

export function gunsOf({ arms }: Figure): readonly Arm[] {
  return gunsAmong(arms);
}

/** Turns the rules' exact odds into points of Threat, for one view. */
export class Appraiser {
  readonly board: Board;
  private readonly view: CrimsonView;
  private readonly keyFigures: ReadonlySet<string | undefined>;
  private readonly hits = new Memo<string, Memo<string, number[]>>(Infinity);
  private readonly known = new Memo<string, number>(Infinity);

  constructor(view: CrimsonView) {
    this.view = view;
    this.board = boardFor(view);
    const objectives = view.sides.flatMap((side) => side.objectives);
    this.keyFigures = new Set(objectives.map((goal) => ('figure' in goal ? goal.figure : undefined)));
  }

  worth({ id, creature }: Figure): number {
    return creature.threat * (this.keyFigures.has(id) ? WEIGHTS.keyFigure : 1);
  }

  worthOfHp(figure: Figure): number {
    return (this.worth(figure) * (1 - WEIGHTS.standing)) / fullHp(figure.creature);
  }

  /** Downing a figure takes all that is left of it, however few its HP: this is what focuses fire. */
  harm(target: Figure, { mean, down }: HarmOdds): number {
    const wounds = Math.max(down * target.hp, Math.min(mean, ((1 + down) * target.hp) / 2));
    return down * this.worth(target) * WEIGHTS.standing + wounds * this.worthOfHp(target);
  }

  victims(victims: readonly Victim[]): number {
    return sumOf(
      victims,
      (victim) =>
        this.harm(figureById(this.view, victim.figure)!, victim) * (victim.friendly ? -WEIGHTS.friendlyFire : 1),
    );
  }

  /** The shot, if the rules allow it. */
  lineUp(aim: Aim): Shot | null {
    const { firer, target, weapon } = aim;
    if (distance(firer.at, target.at) > BANDS[weapon.longest].reach || !sees(this.board, target.at, firer.at))
      return null;
    const shot = lineUp(this.board, aim);
    return shotRefusal(shot) ? null : shot;
  }

  shot(shot: Shot | null): number {
    if (!shot) return 0;
    const { weapon, target } = shot;
    // Two look-ups by id are several times as fast as building a key.
    const byTarget = this.hits.get(weapon.id, () => new Memo(Infinity));
    const onHit = (byTarget.get(target.id, () => [])[shotsOf(shot)] ??= this.hit(shot));
    return shotCheck(shot).chance * onHit;
  }

  /** The best Aimed Fire that one figure has at another. */
  aimedFire(firer: Figure, target: Figure): number {
    return mostOf(gunsOf(firer), ({ weapon }) => this.shot(this.lineUp({ firer, weapon, target, mode: 'aimed-fire' })));
  }

  strike(attacker: Figure, weapon: Weapon, target: Figure, mode: MeleeMode): number {
    return this.known.get(`${mode} ${attacker.id} ${weapon.id} ${target.id}`, () =>
      this.harm(target, strikeForecast(this.view, bestStrike({ mode, attacker, weapon, target })).victims[0]!),
    );
  }

  private hit(shot: Shot): number {
    const { firer, weapon } = shot;
    if (!weapon.burst) return this.harm(shot.target, harmOnHit(shot, this.view.options.criticalsAllToChp));
    const { at } = figureById(this.view, shot.target.id)!;
    return this.victims(blastVictims(this.view, firer.side, weapon, [[1, at]]));
  }
}
