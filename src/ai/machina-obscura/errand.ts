// What the objectives make of each square, for one character.
import { type Board, squaresAround, terrainAt, withoutSmoke } from '../../rules/board/board.ts';
import { floodTowards } from '../../rules/board/flood.ts';
import { distance, inArea, type Square } from '../../rules/board/square.ts';
import { DiceCup, seededRng } from '../../rules/dice/dice-cup.ts';
import {
  boardFor,
  type Character,
  type Field,
  type Lever,
  type MachinaView,
  piecesOf,
} from '../../rules/machina-obscura/field.ts';
import { handRefusal, pullLever } from '../../rules/machina-obscura/objects.ts';
import { Play } from '../../rules/machina-obscura/play.ts';
import { arrivals, holders, type ObjectiveOf } from '../../rules/match/objectives.ts';
import { mostOf } from '../best.ts';
import { huntingMission, type Mission, objectivesOf, ownMission, spoilingMission } from '../mission.ts';
import { CAUTION, GOAL, PULL } from './weights.ts';

type SquareValue = (square: Square) => number;

/** The field as the rules would leave it after something that rolls no dice. */
export function supposing(field: Field, deed: (play: Play) => void): Field {
  const play = new Play(field, new DiceCup(seededRng('unused')));
  deed(play);
  return play.field;
}

export function afterPulling(field: Field, actor: Character, lever: Lever): Field {
  return supposing(field, (play) => pullLever(play, actor, lever));
}

/** Clouds bar no way, and the board without them keeps its routes from turn to turn. */
export function groundOf(field: Field): Board {
  return withoutSmoke(boardFor(field));
}

function squaresAtLever(field: Field, character: Character, lever: Lever): Square[] {
  const board = groundOf(field);
  return squaresAround(board, lever.at, 1).filter(
    (at) => terrainAt(board, at).cost > 0 && !handRefusal(field, { ...character, at }, lever.at),
  );
}

/** The movement still to go, by way of a lever if that is shorter. */
export function wayTo(field: Field, character: Character, goals: readonly Square[]): SquareValue {
  const direct = floodTowards(groundOf(field), goals);
  const detours = field.levers.flatMap((lever) => {
    const stands = squaresAtLever(field, character, lever);
    const onward = floodTowards(groundOf(afterPulling(field, character, lever)), goals);
    const rest = GOAL.leverDetour + Math.min(...stands.map((at) => onward.costAt(at)));
    return rest < Infinity ? [{ toLever: floodTowards(groundOf(field), stands), rest }] : [];
  });
  return (square) =>
    Math.min(direct.costAt(square), ...detours.map(({ toLever, rest }) => toLever.costAt(square) + rest));
}

export function missionOf(view: MachinaView, character: Character): Mission {
  const [board, pieces] = [groundOf(view), piecesOf(view)];
  const piece = pieces.find(({ id }) => id === character.id)!;
  return (
    ownMission(view, board, pieces, piece) ??
    spoilingMission(view, board, pieces, piece) ??
    huntingMission(view, board, pieces, piece)
  );
}

function winsByLasting(view: MachinaView, side: string): boolean {
  return view.roundLimit.winner === side || objectivesOf(view, side).some(({ type }) => type === 'survive');
}

function lateness(view: MachinaView): number {
  const deadlines = view.sides.flatMap(({ objectives }) =>
    objectives.flatMap((goal) => (goal.type === 'survive' ? [goal.rounds] : [])),
  );
  return Math.min(1, view.round / Math.min(view.roundLimit.rounds, ...deadlines));
}

function enemyMayEscape(view: MachinaView, side: string): boolean {
  return view.sides.some(({ id, objectives }) => id !== side && objectives.some(({ type }) => type === 'exit'));
}

/** A side that wins by lasting can wait, unless the enemy wins by getting away. */
function canWait(view: MachinaView, side: string): boolean {
  return winsByLasting(view, side) && !enemyMayEscape(view, side);
}

export function cautionOf(view: MachinaView): number {
  return canWait(view, view.side) ? CAUTION.lasting : CAUTION.usual * (1 - CAUTION.lostByTheLimit * lateness(view));
}

export function pullOn(view: MachinaView, { side }: Character, { kind }: Mission): number {
  return kind === 'hunt' && canWait(view, side) ? PULL.waiting : PULL[kind] * (1 + lateness(view));
}

function zoneWorth(view: MachinaView, character: Character, zone: ObjectiveOf<'hold'>): number {
  const others = piecesOf(view).filter(({ id }) => id !== character.id);
  const rivals = view.sides.filter(({ id }) => id !== character.side);
  const lead = holders(others, zone, character.side) - mostOf(rivals, ({ id }) => holders(others, zone, id));
  const urgency = 1 + (2 * mostOf(view.sides, ({ score }) => score)) / zone.points;
  return urgency * (GOAL.inZone + (lead === 0 || lead === -1 ? GOAL.tipsZone : 0));
}

function arrivalWorth(view: MachinaView, character: Character, mission: Mission): SquareValue {
  if (mission.kind === 'hold') {
    const [{ at, radius }, worth] = [mission.zone, zoneWorth(view, character, mission.zone)];
    return (square) => (distance(square, at) <= radius ? worth : 0);
  }
  const exit = objectivesOf(view, character.side).find((goal) => goal.type === 'exit');
  if (mission.kind !== 'exit' || !exit) return () => 0;
  const others = arrivals(piecesOf(view), exit, character.side).filter(({ id }) => id !== character.id);
  const worth = others.length + 1 >= exit.count ? GOAL.victory : GOAL.tipsZone;
  return (square) => (inArea(square, exit.area) ? worth : 0);
}

export function errandOf(view: MachinaView, character: Character): SquareValue {
  const mission = missionOf(view, character);
  const [way, pull] = [wayTo(view, character, mission.goals), pullOn(view, character, mission)];
  const arrival = arrivalWorth(view, character, mission);
  return (square) => arrival(square) - pull * Math.min(GOAL.farthest, way(square));
}
