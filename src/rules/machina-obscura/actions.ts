// What a character can do when it acts (machina/action-points, machina/move-then-act).
import { squaresAround } from '../board/board.ts';
import { routeOut } from '../board/flood.ts';
import { attackOf, boostFits, reachRefusal } from './aiming.ts';
import { EFFECTS, reloadRefusal } from './cards/effects.ts';
import { FOOT_DECK, useCard } from './cards/using.ts';
import type { ActionCommand, CommandOf } from './commands.ts';
import { buyingCards, endTurn, usingCards, type FighterAction } from './core/actions.ts';
import { useOf } from './core/using.ts';
import {
  type Activation,
  actorOf,
  boardFor,
  type Character,
  type Field,
  figureById,
  halfAp,
  inHand,
  isStanding,
  standingEnemies,
} from './field.ts';
import { declareAttack } from './fighting.ts';
import { attackForecast } from './core/forecast.ts';
import { hazardForecast } from './hazard.ts';
import {
  barrelRefusal,
  barrelRoll,
  handRefusal,
  leverAt,
  OBJECT_AP,
  openValve,
  pullLever,
  pushBarrel,
  steamOf,
  valveAt,
} from './objects.ts';
import { handLimit, type Play } from './play.ts';
import { destinationRefusal, reachOf, stoppingPlaces } from './reach.ts';

export interface Scene {
  readonly field: Field;
  readonly actor: Character;
  readonly turn: Activation;
}

type Action<C extends ActionCommand = ActionCommand> = FighterAction<Scene, Play, C>;

export function sceneOf(field: Field): Scene | null {
  const actor = actorOf(field);
  return actor && field.turn ? { field, actor, turn: field.turn } : null;
}

const move: Action<CommandOf<'move'>> = {
  ap: () => 0,
  candidates: ({ field, actor, turn }) =>
    stoppingPlaces(field, reachOf(field, actor, turn.movement)).map(({ x, y }) => ({ type: 'move', to: { x, y } })),
  refusal({ field, actor, turn }, { to }) {
    if (turn.movement === 0) return turn.hasSpentAp ? 'No moving after spending AP.' : 'No movement left.';
    return (
      destinationRefusal(field, to) ??
      (reachOf(field, actor, turn.movement).costAt(to) > turn.movement
        ? `No route there within ${turn.movement} movement points.`
        : null)
    );
  },
  perform(play, { field, actor, turn }, { to }) {
    play.doNext({ do: 'walk', figure: actor.id, path: routeOut(play.board, reachOf(field, actor, turn.movement), to) });
  },
};

const attack: Action<CommandOf<'attack'>> = {
  ap: ({ actor }) => inHand(actor).weapon.ap,
  candidates: ({ field, actor }) =>
    standingEnemies(field, actor.side).map(({ id }) => ({ type: 'attack', target: id })),
  refusal({ field, actor }, command) {
    const target = figureById(field, command.target);
    if (!target) return `There is no character ${JSON.stringify(command.target)}.`;
    if (target.side === actor.side) return `${target.name} is on your side.`;
    if (!isStanding(target)) return `${target.name} is already out.`;
    return inHand(actor).loaded === 0 ? 'Empty: reload first.' : reachRefusal(boardFor(field), actor, target);
  },
  forecast({ field, actor, turn }, command) {
    const target = figureById(field, command.target)!;
    return attackForecast(attackOf(field, actor, target, turn.boosts), target);
  },
  perform(play, { actor, turn }, { target }) {
    play.changeTurn({ boosts: turn.boosts.filter((boost) => !boostFits(boost, inHand(actor).weapon)) });
    declareAttack(play, actor, play.fighter(target), turn.boosts, true);
  },
};

const reload: Action<CommandOf<'reload'>> = {
  ap: ({ actor }) => halfAp(actor),
  candidates: () => [{ type: 'reload' }],
  refusal: ({ actor }) => reloadRefusal(actor),
  perform: (play, { actor }) => play.reload(actor, 'machina/action-points'),
};

const changeWeapon: Action<CommandOf<'change-weapon'>> = {
  ap: ({ actor }) => halfAp(actor),
  candidates: ({ actor }) => actor.arms.map(({ weapon }) => ({ type: 'change-weapon', weapon: weapon.id })),
  refusal({ actor }, { weapon }) {
    const index = actor.arms.findIndex((arm) => arm.weapon.id === weapon);
    if (index < 0) return `${actor.name} has no weapon ${JSON.stringify(weapon)}.`;
    return index === 0 ? 'It is already in hand.' : null;
  },
  perform: (play, { actor }, { weapon }) => play.takeInHand(actor, weapon, 'machina/action-points'),
};

type ObjectCommand = CommandOf<keyof typeof OBJECT_AP>;

function onObject(type: ObjectCommand['type']): Pick<Action<ObjectCommand>, 'ap' | 'candidates'> {
  return {
    ap: () => OBJECT_AP[type],
    candidates: ({ field, actor }) => squaresAround(boardFor(field), actor.at, 1).map((at) => ({ type, at })),
  };
}

const lever: Action<ObjectCommand> = {
  ...onObject('pull-lever'),
  refusal: ({ field, actor }, { at }) =>
    leverAt(field, at) ? handRefusal(field, actor, at) : 'There is no lever there.',
  perform: (play, { field, actor }, { at }) => pullLever(play, actor, leverAt(field, at)!),
};

const valve: Action<ObjectCommand> = {
  ...onObject('open-valve'),
  refusal({ field, actor }, { at }) {
    const found = valveAt(field, at);
    if (!found) return 'There is no valve there.';
    return found.openedIn === field.round ? 'It has no steam until the next turn.' : handRefusal(field, actor, at);
  },
  forecast: ({ field, actor }, { at }) => hazardForecast(actor.side, steamOf(field, valveAt(field, at)!)),
  perform: (play, { field, actor }, { at }) => openValve(play, actor, valveAt(field, at)!),
};

const barrel: Action<ObjectCommand> = {
  ...onObject('push-barrel'),
  refusal: ({ field, actor }, { at }) => barrelRefusal(field, actor, at),
  forecast: ({ field, actor }, { at }) => hazardForecast(actor.side, barrelRoll(field, actor.at, at)),
  perform: (play, { actor }, { at }) => pushBarrel(play, actor, at),
};

function cardAction(type: 'turn-card' | 'play-card'): Action<CommandOf<typeof type>> {
  return {
    ...usingCards<Field, CommandOf<typeof type>>(FOOT_DECK, type),
    forecast: ({ field, actor }, command) =>
      EFFECTS[command.card]!.forecast?.(field, useOf(field, actor.side, command), field.cards.kinds[command.card]!) ??
      null,
    perform: (play, { actor }, command) => useCard(play, actor.side, command),
  };
}

export const ACTIONS: Readonly<Record<ActionCommand['type'], Action>> = {
  move,
  attack,
  reload,
  'change-weapon': changeWeapon,
  'pull-lever': lever,
  'open-valve': valve,
  'push-barrel': barrel,
  'buy-card': buyingCards<Field, Play>(handLimit),
  'turn-card': cardAction('turn-card'),
  'play-card': cardAction('play-card'),
  'end-turn': endTurn,
};

export function actionRefusal(scene: Scene, command: ActionCommand): string | null {
  const action = ACTIONS[command.type];
  const ap = action.ap(scene, command);
  return action.refusal?.(scene, command) ?? (scene.turn.ap < ap ? `Needs ${ap} AP.` : null);
}

export function actionCommands(scene: Scene): ActionCommand[] {
  return Object.values(ACTIONS).flatMap((action) =>
    // A move's candidates come from the flood that would check them.
    action === move
      ? action.candidates(scene)
      : action.candidates(scene).filter((command) => !actionRefusal(scene, command)),
  );
}

export function takeAction(play: Play, command: ActionCommand): void {
  const scene = sceneOf(play.field)!;
  const action = ACTIONS[command.type];
  const ap = action.ap(scene, command);
  // machina/move-then-act. What Hit and Run gives comes after this, and is lost to the next AP spent.
  if (ap > 0) play.changeTurn({ ap: scene.turn.ap - ap, movement: 0, hasSpentAp: true });
  action.perform(play, scene, command);
}
