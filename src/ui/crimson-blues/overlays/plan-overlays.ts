// What the board shows of a plan. Only the chosen action is drawn.
import type { Overlay } from '../../../game/stage.ts';
import { traceRays } from '../../../rules/board/sight.ts';
import { distance, type Square } from '../../../rules/board/square.ts';
import { strides } from '../../../rules/board/steps.ts';
import { rallied, smokeSquares } from '../../../rules/crimson-blues/actions/abilities.ts';
import { sceneOf } from '../../../rules/crimson-blues/actions/action.ts';
import { chargeRoute, pounceLanding } from '../../../rules/crimson-blues/actions/melee.ts';
import { beatenZone } from '../../../rules/crimson-blues/actions/suppression.ts';
import { blastArea } from '../../../rules/crimson-blues/blast.ts';
import { boardFor, type CrimsonView, figureById } from '../../../rules/crimson-blues/field.ts';
import { type Figure, has, isStanding } from '../../../rules/crimson-blues/figure.ts';
import { destinationRefusal, obstaclesFor } from '../../../rules/crimson-blues/reach.ts';
import { lineUp, shotCheck } from '../../../rules/crimson-blues/shot.ts';
import { counted, percent } from '../../format.ts';
import { routeOverlays, tagAbove } from '../../hud/overlays.ts';
import { isHarmless, oddsInBrief, type Plan } from '../planning/plan.ts';
import { prospectsOf, shotsDrawnBy } from '../planning/prospects.ts';
import { lookOf } from '../tokens.ts';
import { furtherArea, moveAreas, watchedBy } from './areas.ts';
import { coveredSides, rangeRings } from './marks.ts';

function chancesFrom(view: CrimsonView, except: Figure | null = null): Overlay[] {
  return prospectsOf(view).flatMap(({ enemy, attack, later }) =>
    attack?.forecast && enemy.id !== except?.id
      ? [tagAbove(enemy.at, oddsInBrief(attack.forecast), later || isHarmless(attack.forecast) ? 'chalk' : 'aim')]
      : [],
  );
}

function route(view: CrimsonView, actor: Figure, path: readonly Square[], dashed: boolean): Overlay[] {
  const steps = strides(boardFor(view), actor.at, path, obstaclesFor(view, actor));
  const warnings = shotsDrawnBy(view, actor, path).flatMap((shot): Overlay[] => [
    { kind: 'line', from: shot.firer.at, to: shot.target.at, tone: 'bad', style: 'solid' },
    tagAbove(shot.target.at, `Overwatch ${percent(shotCheck(shot).chance)}`, 'bad'),
  ]);
  return [
    ...routeOverlays(actor.at, steps, lookOf(view, actor), { dashed, priced: view.engagement !== null }),
    ...warnings,
  ];
}

function journeyOverlays(
  view: CrimsonView,
  { actor, journey, square, choice, ap, forecast }: Plan,
  firm: boolean,
): Overlay[] {
  const tooFar = square !== null && !journey && !destinationRefusal(view, actor, square);
  const moves = tooFar ? (view.turn?.ap ?? 0) : ap;
  const areas = [...(moves > 1 ? [furtherArea(view, moves)] : []), ...moveAreas(view)];
  if (!journey || !square) return [...areas, ...chancesFrom(view)];
  const drawn = [...areas, ...route(view, actor, journey.path, !firm)];
  if (!view.engagement)
    return forecast ? [...drawn, tagAbove(square, `${percent(forecast.chance)} unnoticed`, 'aim')] : drawn;
  const threats = prospectsOf(journey.arrival).filter(({ threat }) => threat);
  return [
    ...drawn,
    ...threats.map(({ enemy }): Overlay => ({
      kind: 'line',
      from: enemy.at,
      to: square,
      tone: 'bad',
      style: 'dashed',
    })),
    ...coveredSides(boardFor(journey.arrival), square, false),
    tagAbove(square, `${ap} AP${choice.type === 'sprint' ? ' · Sprint' : ''}`, 'move'),
    ...chancesFrom(journey.arrival),
  ];
}

function mark({ target, forecast, refusal }: Plan): Overlay[] {
  if (!target) return [];
  const reticle: Overlay = { kind: 'reticle', at: target.at, tone: refusal ? 'bad' : 'aim' };
  return forecast ? [reticle, tagAbove(target.at, oddsInBrief(forecast), 'aim', true)] : [reticle];
}

function shotOverlays(view: CrimsonView, plan: Plan): Overlay[] {
  const { actor, target, choice } = plan;
  const weapon = choice.arm!.weapon;
  if (!target || target.side === actor.side || !isStanding(target))
    return [rangeRings(actor.at, weapon, null), ...chancesFrom(view)];
  const board = boardFor(view);
  const shot = lineUp(board, { firer: actor, weapon, target, mode: 'aimed-fire' });
  const middle = { x: (actor.at.x + target.at.x + 1) / 2, y: (actor.at.y + target.at.y + 1) / 2 + 0.85 };
  const level = shot.cover === 'turning' ? 'half' : shot.cover;
  const shield: Overlay[] =
    level === 'none' || shot.sight.visible === 0
      ? []
      : [
          {
            kind: 'shield',
            at: { x: target.at.x + (target.at.x < actor.at.x ? -0.4 : 1.4), y: target.at.y + 0.5 },
            level,
            faint: false,
          },
        ];
  return [
    rangeRings(actor.at, weapon, { at: target.at, squares: shot.distance }),
    { kind: 'rays', rays: traceRays(board, actor.at, target.at) },
    ...mark(plan),
    ...shield,
    ...(shot.distance > 2
      ? [{ kind: 'tag', at: middle, text: counted(shot.distance, 'square'), tone: 'chalk', loud: false } as const]
      : []),
    ...chancesFrom(view, target),
  ];
}

function casualties(view: CrimsonView, { forecast }: Plan): Overlay[] {
  return (forecast?.victims ?? [])
    .filter(({ mean }) => mean >= 0.05)
    .map(({ figure, friendly, mean }) =>
      tagAbove(
        figureById(view, figure)!.at,
        `${friendly ? 'Friend ' : ''}−${mean.toFixed(1)}`,
        friendly ? 'bad' : 'aim',
      ),
    );
}

function others(view: CrimsonView, { forecast }: Plan, chanceOf: (success: number) => number): Overlay[] {
  return (forecast?.others ?? []).map(({ figure, check }) =>
    tagAbove(figureById(view, figure)!.at, percent(chanceOf(check.chance)), 'aim'),
  );
}

function squareOverlays(view: CrimsonView, plan: Plan): Overlay[] {
  const { actor, group, choice, square, commands } = plan;
  const weapon = choice.arm?.weapon ?? null;
  const rings = weapon
    ? [rangeRings(actor.at, weapon, square && { at: square, squares: distance(actor.at, square) })]
    : [];
  if (!square || commands.length === 0) return rings;
  const line: Overlay = {
    kind: 'line',
    from: actor.at,
    to: square,
    tone: 'aim',
    style: group.id === 'suppress' ? 'solid' : 'arc',
  };
  if (!weapon) return [line, { kind: 'area', squares: smokeSquares(view, square), tone: 'chalk', style: 'solid' }];
  if (group.id === 'suppress') {
    return [
      ...rings,
      line,
      { kind: 'area', squares: beatenZone(boardFor(view), square), tone: 'aim', style: 'hatched' },
      ...others(view, plan, (chance) => chance),
    ];
  }
  const area = blastArea(view, weapon, square);
  return [
    ...rings,
    line,
    { kind: 'area', squares: area, tone: 'aim', style: 'faint' },
    { kind: 'area', squares: area.filter(({ inBlast }) => inBlast), tone: 'aim', style: 'hatched' },
    ...casualties(view, plan),
  ];
}

function meleeOverlays(view: CrimsonView, plan: Plan): Overlay[] {
  const [command] = plan.commands;
  const { actor } = plan;
  if (command?.type === 'charge')
    return [...route(view, actor, chargeRoute(sceneOf(view)!, command)!, true), ...mark(plan)];
  if (command?.type !== 'pounce') return mark(plan);
  const to = pounceLanding(sceneOf(view)!, command)!;
  return [
    { kind: 'line', from: actor.at, to, tone: 'move', style: 'arc' },
    { kind: 'ghost', at: to, look: lookOf(view, actor) },
    ...mark(plan),
  ];
}

export function planOverlays(view: CrimsonView, plan: Plan, firm: boolean): Overlay[] {
  const { actor, group } = plan;
  const sides =
    view.engagement && !plan.journey
      ? coveredSides(boardFor(view), actor.at, has(actor, 'cover') || group.id === 'cover')
      : [];
  if (group.aim === 'route') return [...journeyOverlays(view, plan, firm), ...sides];
  if (group.aim === 'square') return squareOverlays(view, plan);
  switch (group.id) {
    case 'fire':
      return [...shotOverlays(view, plan), ...sides];
    case 'melee':
      return meleeOverlays(view, plan);
    case 'overwatch':
      return [{ kind: 'area', squares: watchedBy(view, actor), tone: 'aim', style: 'faint' }];
    case 'rally':
      return rallied(sceneOf(view)!).map(({ at }) => ({ kind: 'reticle', at, tone: 'good' }));
    case 'dread':
      return others(view, plan, (resists) => 1 - resists);
    default:
      return group.aim === 'none' ? sides : mark(plan);
  }
}
