// All the actions of a turn, and the checks that are the same for each (crimson/action-points).
import type { TurnCommand } from '../commands.ts';
import { type Arm, armOf, type Figure } from '../figure.ts';
import { dread, overwatch, rally, smoke } from './abilities.ts';
import type { Action, Scene } from './action.ts';
import { firstAid, stabilise } from './care.ts';
import { indirectFire, throwWeapon } from './lobbing.ts';
import { charge, frenzy, melee, pounce } from './melee.ts';
import { endTurn, move, sprint, takeCover } from './movement.ts';
import { aimedFire, clearJam, reactionFire, reload, runAndGun } from './shooting.ts';
import { suppressiveFire } from './suppression.ts';

export type ActionType = TurnCommand['type'];

export const ACTIONS: Readonly<Record<ActionType, Action>> = {
  move,
  sprint,
  'take-cover': takeCover,
  'aimed-fire': aimedFire,
  'reaction-fire': reactionFire,
  'run-and-gun': runAndGun,
  'suppressive-fire': suppressiveFire,
  'indirect-fire': indirectFire,
  throw: throwWeapon,
  melee,
  frenzy,
  charge,
  pounce,
  reload,
  'clear-jam': clearJam,
  overwatch,
  rally,
  dread,
  smoke,
  'first-aid': firstAid,
  stabilise,
  'end-turn': endTurn,
};

const EVERY_ACTION = Object.entries(ACTIONS).map(([type, { knows, uses }]) => ({
  type: type as ActionType,
  knows,
  uses,
}));

/** An action with the weapon, if any, that it would be done with. */
export interface Option {
  readonly type: ActionType;
  readonly arm: Arm | null;
}

/** Everything that the figure is equipped to do, whether or not it can right now. */
export function repertoireOf(actor: Figure): Option[] {
  const options: Option[] = [];
  for (const { type, knows, uses } of EVERY_ACTION) {
    if (knows?.(actor) === false) continue;
    if (!uses) options.push({ type, arm: null });
    else for (const arm of actor.arms) if (uses(arm)) options.push({ type, arm });
  }
  return options;
}

/** Why an option of the actor's repertoire cannot be used now, whatever it is aimed at. */
export function optionRefusal(scene: Scene, { type, arm }: Option): string | null {
  const action = ACTIONS[type];
  const barred = action.barred?.(scene, arm!);
  if (barred) return barred;
  if (scene.turn.ap < action.ap) return `Needs ${action.ap} AP.`;
  if (action.oncePerTurn && scene.turn.done.includes(type)) return 'Only once a turn.';
  return scene.actor.stamina < (action.stamina ?? 0) ? `Needs ${action.stamina} Stamina.` : null;
}

export function commandsFor(scene: Scene, option: Option): TurnCommand[] {
  if (optionRefusal(scene, option)) return [];
  const action = ACTIONS[option.type];
  const candidates = action.candidates(scene, option.arm!);
  return action.allCandidatesPass ? candidates : candidates.filter((command) => !action.refusal?.(scene, command));
}

export function turnRefusal(scene: Scene, command: TurnCommand): string | null {
  const { actor } = scene;
  const action = ACTIONS[command.type];
  if (action.knows?.(actor) === false) return `${actor.name} cannot use ${action.name}.`;
  let arm: Arm | undefined;
  if ('weapon' in command) {
    arm = armOf(actor, command.weapon);
    if (!arm) return `${actor.name} has no weapon ${JSON.stringify(command.weapon)}.`;
    if (!action.uses?.(arm)) return `${action.name} is not possible with this weapon: ${arm.weapon.name}.`;
  }
  return optionRefusal(scene, { type: command.type, arm: arm ?? null }) ?? action.refusal?.(scene, command) ?? null;
}
