// The squares that the actor could get to this turn, and how.
import { type Flood, routeOut } from '../../rules/board/flood.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { Stride } from '../../rules/board/steps.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import { ACTIONS, optionRefusal } from '../../rules/crimson-blues/actions/catalogue.ts';
import { chargeRoute, type MeleeCommand, pounceLanding } from '../../rules/crimson-blues/actions/melee.ts';
import { sprintOf } from '../../rules/crimson-blues/actions/movement.ts';
import { movOf } from '../../rules/crimson-blues/attributes.ts';
import type { TurnCommand } from '../../rules/crimson-blues/commands.ts';
import { coverAtHand } from '../../rules/crimson-blues/cover.ts';
import { boardFor, occupantOf } from '../../rules/crimson-blues/field.ts';
import { has } from '../../rules/crimson-blues/figure.ts';
import { overwatchShots } from '../../rules/crimson-blues/overwatch.ts';
import { afterWalking, movedTo, reachOf, stoppingPlaces } from '../../rules/crimson-blues/reach.ts';
import { bestOf, mostOf, sumOf, topOf } from '../best.ts';
import { gunsOf } from './appraiser.ts';
import { blow } from './close-combat.ts';
import { type Deed, deedOf, joined, NOTHING } from './deed.ts';
import { isAllowed } from './deeds.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

export interface Stance {
  /** The turn as it would stand on arrival. */
  readonly scene: Scene;
  /** Getting there. Only its first command is exact, as the rest is planned afresh. */
  readonly journey: Deed;
}

/** How many squares are tried that take one Move, two, and more; and as many again with a Sprint. */
const SQUARES_TRIED = [40, 16, 8] as const;
const SPRINTS_TRIED = 8;
/** When choosing which squares to try: the appeal of cover at hand, and of being next to a friend who is Downed. */
const COVER_APPEAL = 1.5;
const PATIENT_APPEAL = 4;

/** The fire that the known watchers would open on someone who walked this way. */
function overwatchRisk({ view, scene, foes, appraiser }: Situation, path: readonly Square[]): number {
  const waiting = new Set(foes.filter(({ figure }) => has(figure, 'overwatch')).map(({ figure }) => figure.id));
  return sumOf(path, (at) =>
    waiting.size === 0
      ? 0
      : sumOf(overwatchShots(view, scene.board, movedTo(scene.actor, at)), (shot) =>
          waiting.delete(shot.firer.id) ? appraiser.shot(shot) : 0,
        ),
  );
}

function arrive(from: Stance, deed: Deed, path: readonly Square[], risk: number): Stance {
  const { scene } = from;
  const { turn } = scene;
  const stamina = scene.actor.stamina - sumOf(deed.commands, ({ type }) => ACTIONS[type].stamina ?? 0);
  const actor = movedTo(scene.actor, path.at(-1)!);
  actor.stamina = stamina;
  const field = afterWalking(scene.field, scene.actor, path);
  const done = [...turn.done, ...deed.commands.map(({ type }) => type)];
  return {
    scene: {
      field,
      board: boardFor(field),
      actor,
      turn: { ...turn, ap: turn.ap - deed.ap, done },
    },
    journey: joined(from.journey, { commands: deed.commands, ap: deed.ap, value: deed.value - WEIGHTS.caution * risk }),
  };
}

/** Cuts the route into Moves that each end on a free square. Null if that takes more AP than there are. */
function walkTo(situation: Situation, flood: Flood, end: Stride, sprinting: boolean): Stance | null {
  const { view, scene } = situation;
  const { actor, turn, board } = scene;
  const path = routeOut(board, flood, end);
  let journey = NOTHING;
  for (let walked = 0; walked < end.cost;) {
    const stride = sprinting && walked === 0 ? sprintOf(actor) : movOf(actor);
    const limit = walked + stride;
    const to = path.findLast((square) => flood.costAt(square) <= limit && !occupantOf(view, square));
    if (!to || flood.costAt(to) <= walked || journey.ap === turn.ap) return null;
    const type = flood.costAt(to) - walked > movOf(actor) ? 'sprint' : 'move';
    journey = joined(journey, deedOf({ type, to }, 0));
    walked = flood.costAt(to);
  }
  return arrive({ scene, journey: NOTHING }, journey, path, overwatchRisk(situation, path));
}

function walks(situation: Situation): Stance[] {
  const { view, scene, errand } = situation;
  const { actor, turn, board } = scene;
  const mov = movOf(actor);
  const canSprint =
    ACTIONS.sprint.knows!(actor) &&
    !optionRefusal(scene, { type: 'sprint', arm: null }) &&
    !situation.temper.forbidden.includes('sprint');
  const extra = canSprint ? sprintOf(actor) - mov : 0;
  const flood = reachOf(view, actor, turn.ap * mov + extra);
  const places = stoppingPlaces(view, flood);
  const patients =
    actor.dressings > 0
      ? view.figures.filter(({ side, condition }) => side === actor.side && ['downed', 'stable'].includes(condition))
      : [];
  const appeal = (square: Square): number =>
    errand.valueAt(square) +
    (coverAtHand(board, square) ? COVER_APPEAL : 0) +
    mostOf(patients, ({ at }) => (distance(at, square) <= 1 ? PATIENT_APPEAL : 0));
  const tried = (above: number, upTo: number, count: number, sprinting: boolean): Stance[] =>
    topOf(
      places.filter(({ cost }) => cost > above && cost <= upTo),
      count,
      appeal,
    ).flatMap((end) => walkTo(situation, flood, end, sprinting) ?? []);
  return Array.from({ length: turn.ap }, (_, before) => {
    const reach = (before + 1) * mov;
    return [
      ...tried(reach - mov, reach, SQUARES_TRIED[before] ?? SQUARES_TRIED[2], false),
      ...tried(reach, reach + extra, SPRINTS_TRIED, true),
    ];
  }).flat();
}

function isLeap(command: TurnCommand | undefined): command is MeleeCommand {
  return command?.type === 'charge' || command?.type === 'pounce';
}

/** Charges and Pounces, from here or from the square nearest each enemy that one Move reaches. */
function leaps(situation: Situation, here: Stance, walked: readonly Stance[]): Stance[] {
  const { actor } = situation.scene;
  const launches = gunsOf(actor).length > 0 ? [] : walked.filter(({ journey }) => journey.ap === 1);
  const types = actor.creature.abilities.includes('pounce') ? (['pounce', 'charge'] as const) : (['charge'] as const);
  return situation.foes.flatMap(({ figure: target }) => {
    const weapon = bestOf(
      actor.arms.filter((arm) => arm.weapon.kind === 'melee'),
      (arm) => situation.appraiser.strike(actor, arm.weapon, target, 'melee'),
    )?.weapon;
    if (!weapon) return [];
    const nearest = bestOf(launches, ({ scene }) => -distance(scene.actor.at, target.at));
    return [here, nearest ?? []].flat().flatMap((from) =>
      types
        .flatMap((type) => blow(situation, from.scene, type, weapon, target))
        .flatMap((deed) => {
          const [command] = deed.commands;
          if (!isLeap(command)) return [];
          if (command.type === 'pounce') return [arrive(from, deed, [pounceLanding(from.scene, command)!], 0)];
          const path = chargeRoute(from.scene, command)!;
          return [arrive(from, deed, path, overwatchRisk(situation, path))];
        }),
    );
  });
}

/** Staying put comes first. */
export function stancesOf(situation: Situation): Stance[] {
  const here = { scene: situation.scene, journey: NOTHING };
  const walked = walks(situation);
  return [here, ...walked, ...leaps(situation, here, walked)].filter(({ journey }) => isAllowed(situation, journey));
}
