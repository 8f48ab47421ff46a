// What one known enemy is likely to do before the actor's next turn.
import { type Flood, floodFrom, floodTowards, stepsDown } from '../../rules/board/flood.ts';
import { distance, NEIGHBOURS, type Square } from '../../rules/board/square.ts';
import { ACTIONS } from '../../rules/crimson-blues/actions/catalogue.ts';
import { apOf, movOf } from '../../rules/crimson-blues/attributes.ts';
import { withinReach } from '../../rules/crimson-blues/blows.ts';
import type { CrimsonView } from '../../rules/crimson-blues/field.ts';
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import { movedTo } from '../../rules/crimson-blues/reach.ts';
import { bestOf, mostOf } from '../best.ts';
import { type Appraiser, gunsOf } from './appraiser.ts';
import { missionOf } from './errand.ts';
import { WEIGHTS } from './weights.ts';

interface Reach {
  readonly figure: Figure;
  readonly ap: number;
  /** Where it can walk: in one Move if it has a gun, or else in its whole turn. */
  readonly walk: Flood;
  /** The enemy as it would stand after one Move in each direction. */
  readonly vantages: readonly Figure[];
}

export interface Foe extends Reach {
  /** The enemy as it would stand at points along the way to its goal; empty once it is there. */
  readonly approach: readonly Figure[];
  /** Its best attack on any of the actor's friends, and on anyone of the actor's side. */
  readonly otherTarget: number;
  readonly menace: number;
}

/** Every so many steps of an enemy's approach are looked at. */
const APPROACH_STRIDE = 2;
const MOVES_OF_APPROACH = 2;

function meleeThreat(appraiser: Appraiser, { figure, ap, walk }: Reach, target: Figure): number {
  const brawler = gunsOf(figure).length === 0;
  if (!brawler && distance(figure.at, target.at) > 1) return 0;
  return mostOf(figure.arms, ({ weapon }) => {
    if (weapon.kind !== 'melee') return 0;
    const adjacent = withinReach(appraiser.board, figure.at, weapon, target.at);
    const moves = adjacent ? 0 : Math.ceil((walk.costAt(target.at) - 1) / movOf(figure));
    if (moves > ap) return 0;
    if (ap - moves >= ACTIONS.frenzy.ap) return appraiser.strike(figure, weapon, target, 'frenzy');
    return ap >= ACTIONS.charge.ap ? appraiser.strike(figure, weapon, target, 'charge') : 0;
  });
}

/** The best attack that the enemy has on the target without first looking for a better angle. */
export function directThreat(appraiser: Appraiser, foe: Reach, target: Figure): number {
  const { figure: firer, ap } = foe;
  const mode = ap >= ACTIONS['aimed-fire'].ap ? 'aimed-fire' : 'reaction-fire';
  const shot = mostOf(gunsOf(firer), ({ weapon }) =>
    mode === 'reaction-fire' && weapon.cumbersome
      ? 0
      : appraiser.shot(appraiser.lineUp({ firer, weapon, target, mode })),
  );
  return Math.max(shot, meleeThreat(appraiser, foe, target));
}

export function fullThreat(appraiser: Appraiser, foe: Reach, target: Figure): number {
  const afterMoving = mostOf(foe.vantages, (firer) => appraiser.aimedFire(firer, target));
  return Math.max(directThreat(appraiser, foe, target), WEIGHTS.replyAfterMoving * afterMoving);
}

function vantagesOf(figure: Figure, walk: Flood): Figure[] {
  const furthest = NEIGHBOURS.map((heading) =>
    bestOf(walk.squares, ({ x, y }) => {
      const [dx, dy] = [x - figure.at.x, y - figure.at.y];
      return 2 * (dx * heading.x + dy * heading.y) - Math.abs(dx * heading.y - dy * heading.x);
    })!,
  );
  return [...new Set(furthest)].map((at) => movedTo(figure, at));
}

function approachOf(view: CrimsonView, { board }: Appraiser, figure: Figure, steps: number): Figure[] {
  const toGoal = floodTowards(board, missionOf(view, figure).goals);
  const way: Square[] = [];
  for (let at: Square | undefined = figure.at; way.length < steps && (at = stepsDown(board, toGoal, at)[0]);)
    way.push(at);
  return way.filter((_, step) => step % APPROACH_STRIDE === 0).map((at) => movedTo(figure, at));
}

export function foeOf(
  view: CrimsonView,
  appraiser: Appraiser,
  figure: Figure,
  actor: Figure,
  friends: readonly Figure[],
): Foe {
  const [ap, mov, armed] = [apOf(figure), movOf(figure), gunsOf(figure).length > 0];
  const walk = floodFrom(appraiser.board, figure.at, { budget: armed ? mov : ap * mov + 1 });
  const vantages = armed && ap > ACTIONS['aimed-fire'].ap ? vantagesOf(figure, walk) : [];
  const reach = { figure, ap, walk, vantages };
  const otherTarget = mostOf(friends, (friend) => fullThreat(appraiser, reach, friend));
  return {
    ...reach,
    approach: approachOf(view, appraiser, figure, Math.min(ap, MOVES_OF_APPROACH) * mov),
    otherTarget,
    menace: Math.max(otherTarget, fullThreat(appraiser, reach, actor)),
  };
}
