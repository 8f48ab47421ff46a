import type { Overlay } from '../../game/stage.ts';
import { terrainAt } from '../../rules/board/board.ts';
import { squaresInSight, traceRays } from '../../rules/board/sight.ts';
import type { Square } from '../../rules/board/square.ts';
import { strides } from '../../rules/board/steps.ts';
import { burstSquares } from '../../rules/machina-obscura/cards/effects.ts';
import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import {
  actorOf,
  boardFor,
  type Character,
  figureById,
  inHand,
  isStanding,
  type MachinaView,
  occupantOf,
  standingEnemies,
} from '../../rules/machina-obscura/field.ts';
import { barrelRoll, leverAt, steamSquares, valveAt } from '../../rules/machina-obscura/objects.ts';
import { obstaclesFor, reachOf, stoppingPlaces } from '../../rules/machina-obscura/reach.ts';
import { perObject } from '../../rules/memo.ts';
import { percent } from '../format.ts';
import { dangerOverlays } from '../hud/lenses.ts';
import { type Lenses, objectiveOverlays, reachRing, routeOverlays, tagAbove } from '../hud/overlays.ts';
import { attackInQuestion } from './core/attack-in-question.ts';
import type { Plan } from './plan.ts';
import { prospectsOf } from './prospects.ts';
import { lookOf } from './tokens.ts';

export const landmarks = perObject((view: MachinaView): Overlay[] => [
  ...objectiveOverlays(
    view,
    boardFor(view),
    view.figures.filter(isStanding).map(({ at }) => at),
  ),
  ...view.levers.map(({ at, gates }): Overlay => ({
    kind: 'fixture',
    fixture: 'lever',
    at,
    direction: null,
    on: view.changes.openGates.includes(gates[0]!),
  })),
  ...view.valves.map(({ at, direction, openedIn }): Overlay => ({
    kind: 'fixture',
    fixture: 'valve',
    at,
    direction,
    on: openedIn < view.round,
  })),
]);

/** Each square prints its cost, so that 1 straight and 2 diagonal can be read off the board. */
const moveArea = perObject((view: MachinaView): Overlay[] => {
  const actor = actorOf(view);
  if (!actor || !view.turn?.movement) return [];
  const squares = stoppingPlaces(view, reachOf(view, actor, view.turn.movement)).map(({ x, y, cost }) => ({
    x,
    y,
    label: `${cost}`,
  }));
  return [{ kind: 'area', squares: [actor.at, ...squares], tone: 'move', style: 'solid' }];
});

function danger(view: MachinaView, enemies: readonly Character[]): Overlay[] {
  const threats = enemies.map((enemy) => {
    const { name, reach } = inHand(enemy).weapon;
    return {
      ...enemy,
      places: () => reachOf(view, enemy, enemy.profile.movement).squares,
      weapons: [{ name, range: reach }],
    };
  });
  return dangerOverlays(boardFor(view), threats);
}

const allDanger = perObject((view: MachinaView): Overlay[] => danger(view, standingEnemies(view, view.side)));

function chancesFrom(view: MachinaView, except?: string): Overlay[] {
  const canAttack =
    view.turn !== null && view.turn.ap >= inHand(actorOf(view)!).weapon.ap && inHand(actorOf(view)!).loaded !== 0;
  if (!canAttack) return [];
  return prospectsOf(view).flatMap(({ enemy, attack }) =>
    attack && enemy.id !== except ? [tagAbove(enemy.at, percent(landingChance(attack)), 'aim')] : [],
  );
}

/** What an object is worth as cover, and what it does if it is worked. */
function objectOverlays(view: MachinaView, at: Square): Overlay[] {
  const { cover, visible } = terrainAt(boardFor(view), at);
  const [valve, lever] = [valveAt(view, at), leverAt(view, at)];
  const gates = (lever?.gates ?? []).map((gate): Overlay => {
    const [x1, y1, x2, y2] = view.map.gates[gate]!;
    const text = view.changes.openGates.includes(gate) ? 'Shuts' : 'Opens';
    return { kind: 'tag', at: { x: (x1 + x2) / 2, y: (y1 + y2) / 2 }, text, tone: 'aim', loud: false };
  });
  return [
    ...(valve ? [{ kind: 'area', squares: steamSquares(view, valve), tone: 'aim', style: 'hatched' } as const] : []),
    ...gates,
    ...(cover > 0 ? [tagAbove(at, `Cover ${cover} · ${visible}% visible`, 'chalk')] : []),
  ];
}

function planOverlays(
  view: MachinaView,
  actor: Character,
  { command, journey, forecast, ready }: Plan,
  firm: boolean,
): Overlay[] {
  const board = boardFor(view);
  const harm = (forecast?.victims ?? []).map(({ figure, friendly, mean }) =>
    tagAbove(figureById(view, figure)!.at, `${friendly ? 'Friend ' : ''}−${mean.toFixed(1)}`, friendly ? 'bad' : 'aim'),
  );
  if (journey) {
    const threats = prospectsOf(journey.arrival).filter(({ threat }) => threat);
    return [
      ...moveArea(view),
      ...routeOverlays(
        actor.at,
        strides(board, actor.at, journey.path, obstaclesFor(view, actor)),
        lookOf(view, actor),
        { dashed: !firm, priced: true },
      ),
      ...threats.map(({ enemy }): Overlay => ({
        kind: 'line',
        from: enemy.at,
        to: journey.path.at(-1)!,
        tone: 'bad',
        style: 'dashed',
      })),
      ...chancesFrom(journey.arrival),
    ];
  }
  if (command?.type === 'attack') {
    const { at } = figureById(view, command.target)!;
    const { name, reach } = inHand(actor).weapon;
    const rays: Overlay[] =
      reach > 1 ? [reachRing(actor.at, name, reach, at), { kind: 'rays', rays: traceRays(board, actor.at, at) }] : [];
    const odds = forecast?.attack ? [tagAbove(at, percent(landingChance(forecast.attack)), 'aim', true)] : [];
    return [
      ...(ready ? [] : moveArea(view)),
      ...rays,
      { kind: 'reticle', at, tone: ready ? 'aim' : 'bad' },
      ...odds,
      ...chancesFrom(view, command.target),
    ];
  }
  if (!ready || !command) return [...moveArea(view), ...chancesFrom(view)];
  if (command.type === 'push-barrel') {
    const { to, caught } = barrelRoll(view, actor.at, command.at);
    return [{ kind: 'route', squares: [command.at, caught[0]?.at ?? to], tone: 'aim', dashed: !firm }, ...harm];
  }
  if (command.type === 'play-card' && command.at) {
    const area: Overlay = {
      kind: 'area',
      squares: burstSquares(view, command.at),
      tone: forecast ? 'aim' : 'chalk',
      style: forecast ? 'hatched' : 'solid',
    };
    return [{ kind: 'line', from: actor.at, to: command.at, tone: 'aim', style: 'arc' }, area, ...harm];
  }
  return command.type === 'play-card' && command.target
    ? [{ kind: 'reticle', at: figureById(view, command.target)!.at, tone: 'good' }]
    : harm;
}

export interface Pointing {
  readonly square: Square | null;
  readonly firm: boolean;
  /** Null unless the viewer's character is acting. */
  readonly plan: Plan | null;
}

export function allOverlays(view: MachinaView, { square, firm, plan }: Pointing, lenses: Lenses): Overlay[] {
  const actor = actorOf(view);
  const pointed = (square && occupantOf(view, square)) ?? undefined;
  const origin = pointed?.at ?? (plan?.journey && square ? square : actor?.at);
  const holder = pointed ?? actor;
  const overlays = [...landmarks(view), ...attackInQuestion(view, (id) => figureById(view, id)?.at)];
  if (lenses.sight && origin)
    overlays.push({ kind: 'spotlight', squares: squaresInSight(boardFor(plan?.journey?.arrival ?? view), origin) });
  if (lenses.danger)
    overlays.push(...(pointed && pointed.side !== view.side ? danger(view, [pointed]) : allDanger(view)));
  if (lenses.ranges && origin && holder)
    overlays.push(reachRing(origin, inHand(holder).weapon.name, inHand(holder).weapon.reach, null));
  if (plan && actor) overlays.push(...planOverlays(view, actor, plan, firm));
  if (!square) return overlays;
  const tone = !plan?.command ? 'chalk' : plan.refusal ? 'bad' : plan.journey ? 'move' : 'aim';
  return [...overlays, ...(pointed ? [] : objectOverlays(view, square)), { kind: 'cursor', at: square, tone, firm }];
}
