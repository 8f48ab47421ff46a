// The veteran's plan for one vessel's turn: a move, what its AP will buy there, and the level to end on.
import { otherLevel } from '../../rules/machina-vessels/actions.ts';
import type { ActionCommand } from '../../rules/machina-vessels/commands.ts';
import type { Helm } from '../../rules/machina-vessels/course.ts';
import { halfAp, type Speed, type Vessel, type VesselView } from '../../rules/machina-vessels/field.ts';
import { TURNS_OF_AIR } from '../../rules/machina-vessels/flow.ts';
import { blockerOn } from '../../rules/machina-vessels/sailing.ts';
import { bestOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { type Deed, gunnery, spend, type Spending, upkeep } from './deeds.ts';
import { type Errand, errandOf, progressOf } from './errand.ts';
import { crowding, Lookout } from './lookout.ts';
import { type Move, moveOf, safestOf, type Scored } from './seamanship.ts';
import { collisionWorth } from './shots.ts';
import { CAUTION, NEXT_TURN, UPKEEP } from './weights.ts';

function cautionOf({ roundLimit, round, side }: VesselView): number {
  const urgency = roundLimit.winner === side ? 0 : round / roundLimit.rounds;
  return CAUTION.usual * (1 - CAUTION.lostByTheLimit * urgency);
}

function worthOfLevel({ level, design, air }: Vessel): number {
  if (level === 'under') return UPKEEP.submerged;
  if (level === 'high') return UPKEEP.high;
  return design.kind === 'submarine' ? UPKEEP.air * (TURNS_OF_AIR - air) : 0;
}

export class Captain {
  readonly view: VesselView;
  readonly vessel: Vessel;
  readonly lookout: Lookout;
  private readonly temper: Temper;
  private readonly errand: Errand;
  private readonly chores: readonly Deed[];

  constructor(view: VesselView, vessel: Vessel, temper: Temper) {
    this.view = view;
    this.vessel = vessel;
    this.temper = temper;
    this.lookout = new Lookout(view);
    this.errand = errandOf(view, vessel);
    this.chores = upkeep(view, vessel).map((deed) => ({ ...deed, value: temper.craft * deed.value }));
  }

  /** The `count` most promising moves, weighed in full, best first. */
  bestMoves(speed: Speed, helms: readonly Helm[], ap: number, count: number): Scored[] {
    const { view } = this;
    const moves = helms.map((helm) => moveOf(view, this.vessel, speed, helm));
    const atOnce = new Map<Move, number>();
    const promise = (move: Move): number => {
      const { ended, overflown } = move;
      const other = this.onOtherLevel(ended, ap);
      const now = this.spending(ended, overflown, ap).value;
      atOnce.set(move, other ? Math.max(now, this.spending(other, overflown, ap - halfAp(ended)).value) : now);
      return (
        atOnce.get(move)! +
        this.temper.drive * progressOf(view, this.errand, ended) +
        collisionWorth(view, move) -
        crowding(view, ended)
      );
    };
    return safestOf(view, moves, count, promise)
      .map(({ move, value }) => ({
        move,
        value: value - atOnce.get(move)! + this.afterMoving(move.ended, move.overflown, ap).value,
      }))
      .toSorted((a, b) => b.value - a.value);
  }

  /** The best use of the AP, with what the vessel may then do and suffer before it next acts. */
  afterMoving(vessel: Vessel, overflown: readonly string[], ap: number): Spending {
    const staying = this.spending(vessel, overflown, ap);
    const plans: Spending[] = [{ ...staying, value: staying.value + this.outlook(vessel) }];
    const other = this.onOtherLevel(vessel, ap);
    if (other) {
      const change: ActionCommand = { type: 'change-level', level: other.level };
      const [before, after] = [vessel, other].map((one) => this.spending(one, overflown, ap - halfAp(vessel)));
      const outlook = this.outlook(other);
      plans.push(
        { value: before!.value + outlook, first: before!.first ?? change },
        { value: after!.value + outlook, first: change },
      );
    }
    return bestOf(plans, ({ value }) => value)!;
  }

  private spending(vessel: Vessel, overflown: readonly string[], ap: number): Spending {
    const deeds = [...gunnery(this.view, vessel, overflown), ...this.chores];
    return spend(
      deeds.filter(({ command }) => !this.temper.forbidden.includes(command.type)),
      ap,
    );
  }

  private onOtherLevel(vessel: Vessel, ap: number): Vessel | null {
    const level = otherLevel(vessel);
    if (!level || ap < halfAp(vessel) || this.temper.forbidden.includes('change-level')) return null;
    return (level === 'under' && vessel.air === 0) || blockerOn(this.view, vessel, level) ? null : { ...vessel, level };
  }

  private outlook(vessel: Vessel): number {
    return (
      this.temper.foresight * NEXT_TURN * this.lookout.prospect(vessel) -
      this.temper.caution * cautionOf(this.view) * this.lookout.reply(vessel) +
      worthOfLevel(vessel)
    );
  }
}
