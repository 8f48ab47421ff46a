// Where a figure is bound, and what it must do on getting there.
import { boardOf, squaresAround, terrainAt } from '../../rules/board/board.ts';
import { type Flood, floodTowards, stepsDown } from '../../rules/board/flood.ts';
import type { Square } from '../../rules/board/square.ts';
import { stepCost } from '../../rules/board/steps.ts';
import type { Deed } from '../../rules/cyborg-commando/content.ts';
import { gatesBeside, isWithinReach, terminalOf } from '../../rules/cyborg-commando/deeds.ts';
import { boardFor, type CyborgView, type Fighter, piecesOf } from '../../rules/cyborg-commando/field.ts';
import { pieceOf } from '../../rules/match/figures.ts';
import { huntingMission, type Mission, ownMission } from '../mission.ts';

/** The movement points that a blast door must save to be worth forcing. */
const FORCING_DELAY = 6;

export interface Errand {
  readonly kind: Mission['kind'] | Extract<Deed, 'hack' | 'force'>;
  /** What is left to walk from each square; 0 where the errand can be done. */
  readonly way: Flood;
}

function squaresWhere(view: CyborgView, centre: Square, radius: number, test: (square: Square) => boolean): Square[] {
  const board = boardFor(view);
  return squaresAround(board, centre, radius).filter((square) => terrainAt(board, square).cost > 0 && test(square));
}

/** The squares from which to force the first blast door of a short cut to the goals, if there is one. */
function doorsteps(view: CyborgView, fighter: Fighter, goals: readonly Square[]): Square[] {
  if (fighter.profile.skills.force === 0 || view.changes.openGates.length === view.map.gates.length) return [];
  const board = boardFor(view);
  const opened = boardOf(view.map, { ...view.changes, openGates: view.map.gates.map((_, gate) => gate) });
  const shortCut = floodTowards(opened, goals);
  if (shortCut.costAt(fighter.at) + FORCING_DELAY >= floodTowards(board, goals).costAt(fighter.at)) return [];
  for (let here = fighter.at; ;) {
    const [next] = stepsDown(opened, shortCut, here);
    if (!next) return [];
    if (stepCost(board, here, next) === Infinity) {
      const [gate] = gatesBeside(view, here);
      return squaresWhere(view, here, 2, (square) => gatesBeside(view, square).includes(gate!));
    }
    here = next;
  }
}

export function errandFor(view: CyborgView, fighter: Fighter, mission: Mission): Errand {
  const board = boardFor(view);
  const terminal = mission.kind === 'exit' && fighter.profile.skills.hack > 0 && terminalOf(view, fighter.side);
  const goals = terminal ? squaresWhere(view, terminal, 1, (at) => isWithinReach(view, at, terminal)) : mission.goals;
  const door = doorsteps(view, fighter, goals);
  if (door.length > 0) return { kind: 'force', way: floodTowards(board, door) };
  return { kind: terminal ? 'hack' : mission.kind, way: floodTowards(board, goals) };
}

/** Its side's objective, or else whatever `otherwise` finds, or else the enemy. */
export function missionOf(view: CyborgView, fighter: Fighter, otherwise: () => Mission | null = () => null): Mission {
  const asked = [view, boardFor(view), piecesOf(view), pieceOf(fighter, true)] as const;
  return ownMission(...asked) ?? otherwise() ?? huntingMission(...asked);
}

export function routeEnd({ route, at }: Fighter): Square {
  return route.at(-1) ?? at;
}
