// Where vessels could end their moves. An enemy's fan comes from its last speed, since a view never holds its card.
import type { Square } from '../../rules/board/square.ts';
import { helmLimit, type Scene, sceneOf } from '../../rules/machina-vessels/actions.ts';
import { type Course, courseOf, type Helm, helmsUpTo, overflownBy } from '../../rules/machina-vessels/course.ts';
import type { Speed, Vessel, VesselView } from '../../rules/machina-vessels/field.ts';
import { keelOf } from '../../rules/machina-vessels/hulls.ts';
import { distanceAt, playableCards, turnAt } from '../../rules/machina-vessels/speed.ts';
import { perObject } from '../../rules/memo.ts';
import { span } from '../../rules/open-field/geometry.ts';
import { pointOf } from './charting.ts';
import { mishapOf } from './words.ts';

export const STRAIGHT: Helm = { first: 0, second: 0 };

export function coursesAt(view: VesselView, vessel: Vessel, speed: Speed): Course[] {
  return helmsUpTo(turnAt(vessel, speed)).map((helm) => courseOf(view, vessel, speed, helm));
}

export const nextMovesOf = perObject((view: VesselView): ((vessel: Vessel) => Course[]) =>
  perObject((vessel: Vessel) =>
    (vessel.card ? [vessel.card] : playableCards(vessel)).flatMap((speed) => coursesAt(view, vessel, speed)),
  ),
);

/** Every course open to the acting vessel, the straightest first. */
export const openCourses = perObject((view: VesselView): { helm: Helm; course: Course }[] => {
  const scene = sceneOf(view)!;
  const bend = ({ first, second }: Helm): number => Math.abs(first) + Math.abs(second);
  return helmsUpTo(helmLimit(scene))
    .toSorted((a, b) => bend(a) - bend(b))
    .map((helm) => ({ helm, course: courseOf(view, scene.actor, scene.actor.speed, helm) }));
});

/** The helm before anyone has steered: the straightest that is safe, so that nobody collides by default. */
export function restingHelm(view: VesselView): Helm {
  return openCourses(view).find(({ course }) => !mishapOf(course))?.helm ?? STRAIGHT;
}

/** The helm that brings the leading end of the hull nearest to the pointer. */
export function helmTowards(view: VesselView, square: Square): Helm {
  const { actor } = sceneOf(view)!;
  const leading = distanceAt(actor, actor.speed) < 0 ? 1 : 0;
  const gap = ({ end }: Course): number => span(keelOf(actor.design, end)[leading], pointOf(square));
  return openCourses(view).reduce((best, next) => (gap(next.course) < gap(best.course) ? next : best)).helm;
}

/** The view as it would be at the end of the course, before any damage. */
export function arrivalOf(view: VesselView, { actor, turn }: Scene, course: Course): VesselView {
  const moved: Vessel = { ...actor, ...course.end, speed: course.ground || course.struck ? 'full-stop' : actor.speed };
  return {
    ...view,
    figures: view.figures.map((vessel) => (vessel === actor ? moved : vessel)),
    turn: { ...turn, moved: true, overflown: overflownBy(view, actor, course) },
  };
}

export function sameHelm(a: Helm | null, b: Helm): boolean {
  return a?.first === b.first && a.second === b.second;
}
