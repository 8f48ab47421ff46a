import type { LabelledSquare, Overlay } from '../../game/stage.ts';
import { squaresAround } from '../../rules/board/board.ts';
import { squaresInSight, traceRays } from '../../rules/board/sight.ts';
import { sameSquare, type Square, squareName } from '../../rules/board/square.ts';
import { strides } from '../../rules/board/steps.ts';
import {
  boardFor,
  type CyborgView,
  type Fighter,
  isFleeing,
  isStanding,
  occupantOf,
  standingAllies,
} from '../../rules/cyborg-commando/field.ts';
import { POINTS_A_PHASE, reachOf } from '../../rules/cyborg-commando/movement.ts';
import { actsIn, allowanceLeft } from '../../rules/cyborg-commando/orders.ts';
import { CYCLE_LENGTH, PHASES } from '../../rules/cyborg-commando/phases.ts';
import { figureById } from '../../rules/match/figures.ts';
import { perObject } from '../../rules/memo.ts';
import { percent } from '../format.ts';
import type { LensField, Threat } from '../hud/lenses.ts';
import { objectiveOverlays, openGround, reachRing, tagAbove } from '../hud/overlays.ts';
import { seatOf } from '../hud/seats.ts';
import { type Aim, placeIn, walksAhead } from './planning/aiming.ts';
import type { Choice } from './planning/standing-orders.ts';
import { lookOf } from './tokens.ts';

export const landmarks = perObject((view: CyborgView): Overlay[] => [
  ...objectiveOverlays(
    view,
    boardFor(view),
    view.figures.filter(isStanding).map(({ at }) => at),
  ),
  ...view.sides.flatMap(({ objectives, score }, seat) =>
    objectives.flatMap((goal): Overlay[] => {
      if (goal.type !== 'hack') return [];
      const squares = squaresAround(boardFor(view), goal.at, 1);
      return [
        {
          kind: 'zone',
          squares,
          seat,
          label: squares.some((square) => occupantOf(view, square)) ? '' : 'Hack from here',
        },
        { kind: 'fixture', fixture: 'terminal', at: goal.at, direction: null, on: score > 0 },
      ];
    }),
  ),
  ...view.figures
    .filter(({ status }) => status === 'awaited')
    .map(({ at, side, name, arrives }): Overlay => ({
      kind: 'zone',
      squares: [at],
      seat: seatOf(view, side),
      label: `${name}: turn ${arrives}`,
    })),
]);

/** As far as the phases that are left, and what is left of its allowance, can take it. */
function moveArea(view: CyborgView, fighter: Fighter): Overlay[] {
  if (isFleeing(view, fighter) || fighter.marks.prone) return [];
  const phases = Array.from({ length: PHASES - view.phase + 1 }, (_, i) => view.phase + i);
  const points = POINTS_A_PHASE * phases.filter((phase) => !actsIn(fighter, phase)).length;
  const budget = Math.min(points, allowanceLeft(fighter));
  const squares = reachOf(view, fighter).squares.filter(({ cost }) => cost <= budget);
  return [{ kind: 'area', squares, tone: 'move', style: 'solid' }];
}

/** Each stop carries the phase in which it is reached. What must wait for the next turn is dashed. */
function routeOf(view: CyborgView, fighter: Fighter): Overlay[] {
  const board = boardFor(view);
  const walks = walksAhead(view).filter(({ figure }) => figure === fighter.id);
  const stops = walks.flatMap(({ from, path, phase }) =>
    strides(board, from, path).map(({ x, y }, i, all): LabelledSquare =>
      i === all.length - 1 ? { x, y, label: `${phase}` } : { x, y },
    ),
  );
  const end = stops.at(-1) ?? fighter.at;
  const later = fighter.route.slice(fighter.route.findIndex((square) => sameSquare(square, end)) + 1);
  const overlays: Overlay[] = [];
  if (later.length > 0)
    overlays.push({
      kind: 'route',
      squares: [{ x: end.x, y: end.y }, ...strides(board, end, later)],
      tone: 'chalk',
      dashed: true,
    });
  if (stops.length === 0) return overlays;
  return [
    ...overlays,
    { kind: 'route', squares: [fighter.at, ...stops], tone: 'move', dashed: false },
    { kind: 'ghost', at: end, look: lookOf(view, fighter) },
  ];
}

/** Where on its route it will stand for its actions. */
function actingPlaces(view: CyborgView, fighter: Fighter): Overlay[] {
  const places = new Map<string, { at: Square; phases: Set<number> }>();
  for (const { phase } of fighter.orders.filter(({ fate }) => fate === 'due')) {
    const at = placeIn(view, fighter, phase);
    places.set(squareName(at), { at, phases: new Set(places.get(squareName(at))?.phases).add(phase) });
  }
  if (fighter.route.length === 0) return [];
  return [...places.values()].map(({ at, phases }) => tagAbove(at, `Acts in ${[...phases].join(', ')}`, 'aim'));
}

function aimOverlays(view: CyborgView, { shot, refusal, forecast }: Aim): Overlay[] {
  const { attacker, weapon, target } = shot;
  const board = boardFor(view);
  const reticle: Overlay = { kind: 'reticle', at: target.at, tone: refusal ? 'bad' : 'aim' };
  if (refusal) return [reachRing(attacker.at, weapon.name, weapon.range, target.at), reticle];
  const burst = openGround(board, squaresInSight(board, target.at, weapon.burst));
  return [
    ...(weapon.burst > 0 ? [{ kind: 'area', squares: burst, tone: 'aim', style: 'hatched' } as const] : []),
    ...(weapon.range > 1 ? [{ kind: 'rays', rays: traceRays(board, attacker.at, target.at) } as const] : []),
    reticle,
    ...forecast.victims.map(({ figure, chance, friendly }, i) => {
      const at = figure === attacker.id ? attacker.at : figureById(view, figure)!.at;
      return tagAbove(at, `${friendly ? 'Friend ' : ''}${percent(chance)}`, friendly ? 'bad' : 'aim', i === 0);
    }),
  ];
}

/** It may be anywhere that five phases take it by the second cycle. */
function threatOf(view: CyborgView, fighter: Fighter): Threat {
  return {
    ...fighter,
    places: () => reachOf(view, fighter).squares.filter(({ cost }) => cost <= POINTS_A_PHASE * CYCLE_LENGTH),
    weapons: fighter.arms.filter(({ destroyed, uses }) => !destroyed && uses !== 0).map(({ weapon }) => weapon),
  };
}

export const lensField = perObject((view: CyborgView): LensField => ({
  board: boardFor(view),
  side: view.side,
  threats: view.figures.filter(isStanding).map((figure) => threatOf(view, figure)),
}));

export interface Planning {
  readonly actor: string;
  readonly choice: Choice | null;
  readonly aim: Aim | null;
}

/** For a side that has the floor, on its view as intended. */
export function planOverlays(view: CyborgView, { actor, choice, aim }: Planning): Overlay[] {
  const fighter = figureById(view, actor)!;
  const aiming = aim ? aimOverlays(view, aim) : [];
  if (choice) {
    const caught = aim?.forecast.victims.map(({ figure }) => figure) ?? [];
    const others = choice.aims.filter(({ shot }) => !caught.includes(shot.target.id));
    return [
      ...others.map(({ shot, forecast }) => tagAbove(shot.target.at, percent(forecast.chance), 'aim')),
      ...aiming,
    ];
  }
  const routes = standingAllies(view, view.side).flatMap((ally) => routeOf(view, ally));
  return [...moveArea(view, fighter), ...routes, ...actingPlaces(view, fighter), ...aiming];
}
