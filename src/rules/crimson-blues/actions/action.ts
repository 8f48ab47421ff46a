import type { Board } from '../../board/board.ts';
import type { TurnCommand } from '../commands.ts';
import { actorOf, boardFor, type Field, figureById, type Turn } from '../field.ts';
import { type Arm, armOf, type Figure, isStanding } from '../figure.ts';
import type { CrimsonForecast } from '../forecast.ts';
import type { Play } from '../play.ts';
import type { RuleId } from '../rulebook.ts';

/** A turn as the acting side knows it. Everything is planned and checked against this, never against the state. */
export interface Scene {
  readonly field: Field;
  readonly board: Board;
  readonly actor: Figure;
  readonly turn: Turn;
}

/** One thing that a figure can do on its turn. `arm` is the chosen weapon, for an action that takes one. */
export interface Action<C extends TurnCommand = TurnCommand> {
  readonly name: string;
  readonly rule: RuleId;
  readonly ap: number;
  readonly stamina?: number;
  readonly oncePerTurn?: boolean;
  /** Whether this is something that the figure could ever do. Left out, everyone can. */
  readonly knows?: (actor: Figure) => boolean;
  /** Present if the action takes a weapon: whether this one will do. */
  readonly uses?: (arm: Arm) => boolean;
  /** Why it cannot be done now, whatever it is aimed at. */
  barred?(scene: Scene, arm: Arm): string | null;
  /** At least all the commands that `refusal` lets through. */
  candidates(scene: Scene, arm: Arm): C[];
  /** `refusal` lets every candidate through, so a list of them need not ask it. */
  readonly allCandidatesPass?: true;
  /** Why it cannot be aimed as the command aims it. */
  refusal?(scene: Scene, command: C): string | null;
  forecast?(scene: Scene, command: C): CrimsonForecast;
  perform(play: Play, scene: Scene, command: C): void;
}

export function sceneOf(field: Field): Scene | null {
  const actor = actorOf(field);
  return actor && field.turn ? { field, board: boardFor(field), actor, turn: field.turn } : null;
}

/** For a command that has been checked. */
export function chosenArm({ actor }: Scene, command: { weapon: string }): Arm {
  return armOf(actor, command.weapon)!;
}

/** For a command that has been checked. */
export function chosenTarget({ field }: Scene, command: { target: string }): Figure {
  return figureById(field, command.target)!;
}

export function enemyRefusal(field: Field, actor: Figure, id: string): string | null {
  const target = figureById(field, id);
  if (!target) return `You know of no figure ${JSON.stringify(id)}.`;
  if (target.side === actor.side) return `${target.name} is on your side.`;
  return isStanding(target) ? null : `${target.name} is already down.`;
}
