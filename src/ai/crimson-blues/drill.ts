// What the recruit's few plain habits mean in Crimson Blues.
import { routeOut } from '../../rules/board/flood.ts';
import { sees } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { chosenArm, type Scene, sceneOf } from '../../rules/crimson-blues/actions/action.ts';
import { type ActionType, commandsFor, repertoireOf } from '../../rules/crimson-blues/actions/catalogue.ts';
import { movOf } from '../../rules/crimson-blues/attributes.ts';
import { burstOf } from '../../rules/crimson-blues/blast.ts';
import type { CrimsonCommand, TurnCommand } from '../../rules/crimson-blues/commands.ts';
import {
  boardFor,
  type CrimsonView,
  piecesOf,
  solidBoardFor,
  standingAllies,
  standingEnemies,
} from '../../rules/crimson-blues/field.ts';
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import { reachOf, stoppingPlaces } from '../../rules/crimson-blues/reach.ts';
import { rovingRefusal } from '../../rules/crimson-blues/roving/orders.ts';
import { bestOf } from '../best.ts';
import { huntingMission, ownMission } from '../mission.ts';
import { wayTo } from './way.ts';

const ATTACKS: readonly ActionType[] = [
  'aimed-fire',
  'reaction-fire',
  'run-and-gun',
  'indirect-fire',
  'throw',
  'melee',
  'frenzy',
  'charge',
  'pounce',
];

function commandsOf(view: CrimsonView, types: readonly ActionType[]): TurnCommand[] {
  const scene = sceneOf(view);
  if (!scene) return [];
  return repertoireOf(scene.actor).flatMap((option) => (types.includes(option.type) ? commandsFor(scene, option) : []));
}

function reachesAnEnemy(scene: Scene, command: TurnCommand): boolean {
  if (command.type !== 'throw' && command.type !== 'indirect-fire') return true;
  const { reach } = burstOf(chosenArm(scene, command).weapon);
  return standingEnemies(scene.field, scene.actor.side).some(
    ({ at }) => distance(command.at, at) <= reach && sees(solidBoardFor(scene.field), command.at, at),
  );
}

export function attacks(view: CrimsonView): CrimsonCommand[] {
  const scene = sceneOf(view);
  return scene ? commandsOf(view, ATTACKS).filter((command) => reachesAnEnemy(scene, command)) : [];
}

export function readying(view: CrimsonView): CrimsonCommand | null {
  const scene = sceneOf(view);
  if (!scene) return rovingRefusal(view, { type: 'engage' }) ? null : { type: 'engage' };
  const needed = (command: TurnCommand): boolean => command.type !== 'reload' || chosenArm(scene, command).loaded === 0;
  return commandsOf(view, ['reload', 'clear-jam']).find(needed) ?? null;
}

function goalsOf(view: CrimsonView, figure: Figure): readonly Square[] {
  const [board, pieces, piece] = [boardFor(view), piecesOf(view), { ...figure, standing: true }];
  return (ownMission(view, board, pieces, piece) ?? huntingMission(view, board, pieces, piece)).goals;
}

/** The square within the budget that leaves the least way to go, or null if none is nearer than this one. */
function nearestToGoal(view: CrimsonView, figure: Figure, budget: number): Square | null {
  const toGoal = wayTo(view, figure, goalsOf(view, figure));
  const end = bestOf(stoppingPlaces(view, reachOf(view, figure, budget)), (square) => -toGoal.costAt(square));
  return end && toGoal.costAt(end) < toGoal.costAt(figure.at) ? { x: end.x, y: end.y } : null;
}

function roveOn(view: CrimsonView): CrimsonCommand | null {
  const [board, party] = [boardFor(view), standingAllies(view, view.side)];
  for (const leader of party) {
    const end = nearestToGoal(view, leader, Infinity);
    if (!end) continue;
    // A round's walk at a time, to look up for enemies who were known already.
    const route = routeOut(board, reachOf(view, leader, Infinity), end).slice(movOf(leader) - 1);
    const journey = [...route, end]
      .map((to) => ({ type: 'rove', figure: leader.id, to, together: party.length > 1 }) as const)
      .find((command) => !rovingRefusal(view, command));
    if (journey) return journey;
  }
  return null;
}

export function advance(view: CrimsonView): CrimsonCommand | null {
  const scene = sceneOf(view);
  if (!scene) return roveOn(view);
  const to = nearestToGoal(view, scene.actor, movOf(scene.actor));
  return to && { type: 'move', to };
}
