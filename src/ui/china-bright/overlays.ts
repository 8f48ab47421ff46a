import type { Overlay } from '../../game/stage.ts';
import { traceRays } from '../../rules/board/sight.ts';
import type { Square } from '../../rules/board/square.ts';
import { strides } from '../../rules/board/steps.ts';
import { fallOf } from '../../rules/china-bright/fall.ts';
import {
  type Action,
  armOf,
  boardFor,
  type Character,
  type ChinaView,
  isIn,
  isStanding,
} from '../../rules/china-bright/field.ts';
import { landName } from '../../rules/china-bright/land.ts';
import { shoveOutcome } from '../../rules/china-bright/moving.ts';
import { rangeOf } from '../../rules/china-bright/pool.ts';
import {
  endOfMove,
  hazardAt,
  placeAimedAt,
  placeDeclared,
  placesInReach,
  wayTo,
} from '../../rules/china-bright/reach.ts';
import { figureById } from '../../rules/match/figures.ts';
import { perObject } from '../../rules/memo.ts';
import { percent } from '../format.ts';
import type { LensField, Threat } from '../hud/lenses.ts';
import { objectiveOverlays, routeOverlays, tagAbove } from '../hud/overlays.ts';
import { seatOf } from '../hud/seats.ts';
import type { Drafted } from './planning/drafting.ts';
import { lookOf } from './tokens.ts';

const HAZARD_WORDS = { fire: 'Fire: sets alight', rail: 'Live rail: shocks' } as const;

function wayOf(view: ChinaView, character: Character): Square[] {
  const { declaration, moved } = character;
  if (moved || !declaration?.to) return [];
  return wayTo(view, character, endOfMove(view, character, declaration.to, declaration.sprint), declaration.sprint);
}

/** Its actions that may still happen. */
function actionsAhead(view: ChinaView, { id, declaration, dice }: Character): Action[] {
  const due = (i: number): boolean =>
    view.ladder.some(({ figure, action, fate }) => figure === id && action === i && fate === 'due');
  const unsettled = dice.length === 0 || (view.step === 'settle' && view.queue[0] === id);
  return declaration?.actions.filter((_, i) => unsettled || due(i)) ?? [];
}

function labelOf(actor: Character, action: Action): string {
  if (action.do !== 'attack') return { shove: 'Shove', 'first-aid': 'Aid', douse: 'Douse' }[action.do];
  const harm = { wound: '', burn: 'Fire', shock: 'Shock' }[armOf(actor, action.weapon)!.weapon.harm];
  return action.call === 'armour' ? 'Armour' : action.call ? `Box ${action.call.box}` : harm;
}

/** china/declare: what a character has declared, for everyone to see. */
function arrowsOf(view: ChinaView, character: Character, dashed: boolean): Overlay[] {
  const [from, seat, way] = [placeDeclared(character), seatOf(view, character.side), wayOf(view, character)];
  const arrow = (action: Action, id: string | null, faint: boolean): Overlay[] => {
    const target = figureById(view, id);
    if (!target || !isIn(target) || target.id === character.id) return [];
    const to = placeAimedAt(view, character, rangeOf(character, action), target);
    return [{ kind: 'intent', from, to, seat, label: faint ? 'or' : labelOf(character, action), faint }];
  };
  const route =
    way.length > 0
      ? routeOverlays(character.at, strides(boardFor(view), character.at, way), lookOf(view, character), {
          dashed,
          priced: false,
          tone: character.side === view.side ? 'move' : 'bad',
        })
      : [];
  return [
    ...route,
    ...actionsAhead(view, character).flatMap((action) => [
      ...arrow(action, action.target, false),
      ...arrow(action, action.do === 'attack' ? action.alternative : null, true),
    ]),
  ];
}

export const landmarks = perObject((view: ChinaView): Overlay[] =>
  objectiveOverlays(
    view,
    boardFor(view),
    view.figures.filter(isIn).map(({ at }) => at),
  ),
);

export const declarations = perObject((view: ChinaView): Overlay[] => {
  const declaring = view.step === 'declare' ? view.queue[0] : undefined;
  const declared = ['walk', 'hazards', 'trauma'].includes(view.step) || view.outcome ? [] : view.figures;
  return declared
    .filter((figure) => isIn(figure) && figure.id !== declaring)
    .flatMap((figure) => arrowsOf(view, figure, true));
});

export function shoveOverlays(view: ChinaView, from: Square, at: Square): Overlay[] {
  const outcome = shoveOutcome(view, from, at);
  if (!outcome) return [tagAbove({ ...at, y: at.y + 1.6 }, 'Cannot be moved', 'bad')];
  const fall = fallOf(outcome.metres, view.options.solidity);
  const hazard = hazardAt(view, outcome.to);
  const words =
    outcome.metres > 0
      ? `Falls ${outcome.metres} m${fall.height > 0 ? `: ${landName(fall)}` : ''}`
      : hazard && HAZARD_WORDS[hazard];
  return [
    { kind: 'route', squares: [at, outcome.to], tone: 'aim', dashed: true },
    ...(words ? [tagAbove({ ...outcome.to, y: outcome.to.y + 1.6 }, words, 'aim')] : []),
  ];
}

/** The odds are those of what is pointed at. The arrows are of `drawn`, which may be what has been clicked so far. */
export function draftOverlays(view: ChinaView, { actor, forecast }: Drafted, drawn: Drafted): Overlay[] {
  const from = placeDeclared(actor);
  const sprints: Overlay[] = isStanding(actor)
    ? [{ kind: 'area', squares: placesInReach(view, actor, true), tone: 'move', style: 'dashed' }]
    : [];
  const aims = (forecast?.actions ?? []).flatMap(({ action, works }, i, all): Overlay[] => {
    const range = rangeOf(actor, action);
    const at = placeAimedAt(view, actor, range, figureById(view, action.target)!);
    if (i < all.length - 1)
      return all.at(-1)!.action.target === action.target ? [] : [tagAbove(at, percent(works), 'aim')];
    return [
      ...(range > 1 ? [{ kind: 'rays', rays: traceRays(boardFor(view), from, at) } as const] : []),
      ...(action.do === 'shove' ? shoveOverlays(view, from, at) : []),
      { kind: 'reticle', at, tone: action.do === 'attack' || action.do === 'shove' ? 'aim' : 'good' },
      tagAbove(at, percent(works), 'aim', true),
    ];
  });
  const hazards = wayOf(view, actor).flatMap((square) => {
    const hazard = hazardAt(view, square);
    return hazard ? [tagAbove(square, HAZARD_WORDS[hazard], 'bad')] : [];
  });
  return [
    ...sprints,
    { kind: 'area', squares: placesInReach(view, actor, false), tone: 'move', style: 'solid' },
    ...arrowsOf(view, drawn.actor, false),
    ...hazards.slice(0, 1),
    ...(actor.declaration.sprint ? [tagAbove(from, 'Sprint: no actions', 'move')] : []),
    ...aims,
  ];
}

function threatOf(view: ChinaView, enemy: Character): Threat {
  return {
    ...enemy,
    places: () => placesInReach(view, enemy, false),
    weapons: enemy.arms.filter(({ uses }) => uses !== 0).map(({ weapon }) => weapon),
  };
}

export const lensField = perObject((view: ChinaView): LensField => ({
  board: boardFor(view),
  side: view.side,
  threats: view.figures.filter(isIn).map((figure) => threatOf(view, figure)),
}));
