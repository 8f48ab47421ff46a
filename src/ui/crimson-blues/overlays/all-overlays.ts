import type { Overlay } from '../../../game/stage.ts';
import { squaresInSight } from '../../../rules/board/sight.ts';
import type { Square } from '../../../rules/board/square.ts';
import { boardFor, type CrimsonView, occupantOf } from '../../../rules/crimson-blues/field.ts';
import { type Figure, has, isStanding } from '../../../rules/crimson-blues/figure.ts';
import type { Lenses } from '../../hud/overlays.ts';
import type { Plan } from '../planning/plan.ts';
import { danger, fieldsOfFire, landmarks, sentryWatch, watchedBy } from './areas.ts';
import { coveredSides, rangeRings } from './marks.ts';
import { planOverlays } from './plan-overlays.ts';

export interface Pointing {
  readonly square: Square | null;
  /** True once the square has been clicked. */
  readonly firm: boolean;
  readonly actor: Figure | null;
  readonly plan: Plan | null;
}

/** The lenses look from the figure pointed at, or else from where the actor is or would be. */
function lensOverlays(
  view: CrimsonView,
  { square, actor, plan }: Pointing,
  pointed: Figure | null,
  lenses: Lenses,
): Overlay[] {
  const origin = pointed?.at ?? (plan?.journey && square ? square : actor?.at);
  const overlays: Overlay[] = [];
  if (lenses.sight && origin)
    overlays.push({ kind: 'spotlight', squares: squaresInSight(boardFor(plan?.journey?.arrival ?? view), origin) });
  if (lenses.danger)
    overlays.push(...(pointed && pointed.side !== view.side ? fieldsOfFire(view, [pointed]) : danger(view)));
  const drawsItsOwn = plan?.group.id === 'fire' || plan?.group.id === 'suppress' || plan?.group.id === 'explosive';
  const gun = (pointed ?? actor)?.arms.find(({ weapon }) => weapon.magazine !== null)?.weapon ?? null;
  if (lenses.ranges && origin && !drawsItsOwn) overlays.push(rangeRings(origin, gun, null));
  return overlays;
}

export function allOverlays(view: CrimsonView, pointing: Pointing, lenses: Lenses): Overlay[] {
  const { square, firm, plan } = pointing;
  const occupant = square && occupantOf(view, square);
  const pointed = occupant && isStanding(occupant) ? occupant : null;
  const overlays = [
    ...landmarks(view),
    ...(view.engagement || lenses.danger ? [] : sentryWatch(view)),
    ...lensOverlays(view, pointing, pointed, lenses),
  ];
  if (plan) overlays.push(...planOverlays(view, plan, firm));
  if (pointed && pointed.id !== plan?.actor.id && plan?.group.id !== 'fire') {
    overlays.push(...coveredSides(boardFor(view), pointed.at, has(pointed, 'cover')));
    if (has(pointed, 'overwatch'))
      overlays.push({
        kind: 'area',
        squares: watchedBy(view, pointed),
        tone: pointed.side === view.side ? 'aim' : 'bad',
        style: 'faint',
      });
  }
  const aimsAtIt = plan !== null && plan.group.aim !== 'none' && (plan.group.aim !== 'route' || !occupant);
  const tone = !aimsAtIt ? 'chalk' : plan.refusal ? 'bad' : plan.journey ? 'move' : 'aim';
  return square ? [...overlays, { kind: 'cursor', at: square, tone, firm }] : overlays;
}
