// Where the other vessels may be when it matters, judged from their last speeds alone.
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import { standingEnemies, type Vessel, type VesselView } from '../../rules/machina-vessels/field.ts';
import { lengthsBetween } from '../../rules/machina-vessels/gunnery.ts';
import { playableCards, shiftedCard, turnAt } from '../../rules/machina-vessels/speed.ts';
import { mostOf, sumOf } from '../best.ts';
import { boldHelms, isClear, type Move, moveOf, STRAIGHT } from './seamanship.ts';
import { volleyWorth } from './shots.ts';
import { CAUTION, SEAMANSHIP } from './weights.ts';

/** The vessel after holding its course for a turn. */
function carriedOn(view: VesselView, vessel: Vessel): Vessel {
  const { ended, course } = moveOf(view, vessel, shiftedCard(vessel, vessel.card ?? vessel.speed, 0), STRAIGHT);
  return course.offTheField ? vessel : ended;
}

/** At the start of a turn: the field as the vessel is likely to find it, once those with more Reflex have moved. */
export function whenItActs(view: VesselView, actor: Vessel): VesselView {
  return view.figures
    .filter((other) => isStanding(other) && other.design.reflex > actor.design.reflex)
    .reduce(
      (field, early) => ({
        ...field,
        figures: field.figures.map((one) => (one === early ? carriedOn(field, one) : one)),
      }),
      view,
    );
}

function boldMoves(view: VesselView, vessel: Vessel, speeds = playableCards(vessel)): Move[] {
  const moves = speeds.flatMap((speed) =>
    boldHelms(turnAt(vessel, speed)).map((helm) => moveOf(view, vessel, speed, helm)),
  );
  const clear = moves.filter(({ course }) => isClear(course));
  return clear.length > 0 ? clear : moves;
}

interface Foe {
  readonly likely: Vessel;
  readonly moves: readonly Move[];
}

export class Lookout {
  readonly foes: readonly Foe[];
  private readonly view: VesselView;
  /** The field with each enemy where it is likely to be a turn from now, and no friend in the way. */
  private readonly later: VesselView;

  constructor(view: VesselView) {
    const enemies = standingEnemies(view, view.side);
    const theirs = { ...view, figures: enemies };
    this.view = view;
    this.foes = enemies.map((enemy) => ({ likely: carriedOn(theirs, enemy), moves: boldMoves(theirs, enemy) }));
    this.later = { ...view, figures: this.foes.map(({ likely }) => likely) };
  }

  /** The harm to expect from every enemy's next move and volley. */
  reply(vessel: Vessel): number {
    return sumOf(this.foes, ({ moves }) => {
      const volleys = moves.map(({ ended }) => volleyWorth(this.view, ended, vessel));
      const mean = sumOf(volleys, (worth) => worth) / volleys.length;
      return mean + CAUTION.enemySkill * (Math.max(...volleys) - mean);
    });
  }

  /** The best volley that its next move offers. */
  prospect(vessel: Vessel): number {
    const near = this.later.figures.filter(
      (enemy) =>
        lengthsBetween(vessel, enemy) <= vessel.design.speed + mostOf(vessel.mounts, ({ weapon }) => weapon.reach),
    );
    if (near.length === 0) return 0;
    return mostOf(boldMoves(this.later, vessel, [shiftedCard(vessel, vessel.speed, 0)]), ({ ended, overflown }) =>
      mostOf(near, (enemy) => volleyWorth(this.view, ended, enemy, overflown)),
    );
  }

  /** The mean volley at an enemy whose move has just ended, for the enemy against which that is most. */
  passingShot(vessel: Vessel): number {
    return mostOf(
      this.foes,
      ({ moves }) => sumOf(moves, ({ ended }) => volleyWorth(this.view, vessel, ended)) / moves.length,
    );
  }
}

/** What it costs to end close aboard a friend. */
export function crowding(view: VesselView, vessel: Vessel): number {
  return sumOf(view.figures, (other) => {
    if (other.id === vessel.id || other.side !== vessel.side || other.level !== vessel.level || !isStanding(other))
      return 0;
    return (
      SEAMANSHIP.crowding *
      Math.max(0, (vessel.design.length + other.design.length) / 2 - lengthsBetween(vessel, other))
    );
  });
}
