// The Speed Cards and courses that the elite plays out.
import { helmLimit, sceneOf } from '../../rules/machina-vessels/actions.ts';
import type { VesselCommand } from '../../rules/machina-vessels/commands.ts';
import { helmsUpTo } from '../../rules/machina-vessels/course.ts';
import type { VesselView } from '../../rules/machina-vessels/field.ts';
import { unrung } from '../../rules/machina-vessels/flow.ts';
import { playableCards } from '../../rules/machina-vessels/speed.ts';
import { nearBest } from '../best.ts';
import type { Temper } from '../temper.ts';
import { Captain } from './captain.ts';
import { isMoored } from './errand.ts';
import type { Scored } from './seamanship.ts';
import { SHORTLIST } from './weights.ts';

/** How many courses; how many points of Hull one may lie behind the best; and by how many steps of helm two must differ. */
const COURSES = { most: 4, behind: 10, apart: 3 } as const;

export function speedsToTry(view: VesselView): VesselCommand[] {
  const vessel = unrung(view, view.side)[0]!;
  return isMoored(view, vessel)
    ? []
    : playableCards(vessel).map((speed) => ({ type: 'ring', vessel: vessel.id, speed }));
}

function stepsApart({ move: { helm: one } }: Scored, { move: { helm: other } }: Scored): number {
  return Math.abs(one.first - other.first) + Math.abs(one.first + one.second - other.first - other.second);
}

/** The best few that are not much worse than the best, nor much like a better one. */
export function helmsToTry(view: VesselView, temper: Temper): VesselCommand[] {
  const scene = sceneOf(view)!;
  const { actor, turn } = scene;
  const moves = new Captain(view, actor, temper).bestMoves(
    actor.speed,
    helmsUpTo(helmLimit(scene)),
    turn.ap,
    2 * SHORTLIST.sailing,
  );
  return nearBest(moves, COURSES, (one, other) => stepsApart(one, other) >= COURSES.apart).map(({ move }) => ({
    type: 'sail',
    ...move.helm,
  }));
}
