// What a vessel can do when it acts. As on foot, it moves before it spends AP (vessels/as-on-foot).
import { distributionOf } from '../dice/distribution.ts';
import { buyingCards, endTurn, usingCards, type FighterAction } from '../machina-obscura/core/actions.ts';
import { harmOdds } from '../machina-obscura/core/attack.ts';
import { isStanding } from '../machina-obscura/core/card-play.ts';
import { HAND_SIZE } from '../machina-obscura/core/card-table.ts';
import { attackForecast, harmForecast, type Victim } from '../machina-obscura/core/forecast.ts';
import { showCard } from '../machina-obscura/core/using.ts';
import type { ActionCommand, CommandOf } from './commands.ts';
import type { Level } from './content.ts';
import { collisionDice, courseOf, helmsUpTo } from './course.ts';
import { EFFECTS, MOVE_FIRST, VESSEL_DECK } from './effects.ts';
import { type Activation, actorOf, type Field, figureById, halfAp, standingEnemies, type Vessel } from './field.ts';
import { attackOf, bearingRefusal, mountRefusal } from './gunnery.ts';
import { faultsOf, type Play } from './play.ts';
import { blockerOn, changeLevel, declareShot, mountOf, sail, SHOT_BOOSTS } from './sailing.ts';
import { turnAt } from './speed.ts';

export interface Scene {
  readonly field: Field;
  readonly actor: Vessel;
  readonly turn: Activation;
}

type Action<C extends ActionCommand = ActionCommand> = FighterAction<Scene, Play, C>;

export function sceneOf(field: Field): Scene | null {
  const actor = actorOf(field);
  return actor && field.turn ? { field, actor, turn: field.turn } : null;
}

/** The steps by which the acting vessel may turn, each time. */
export function helmLimit({ field, actor, turn }: Scene): number {
  return turnAt(actor, actor.speed) + (turn.boosts.includes('hard-over') ? field.cards.kinds['hard-over']!.amount : 0);
}

/** The level that a submarine or an airship can change to. */
export function otherLevel({ design, level }: Vessel): Level | null {
  if (design.kind === 'submarine') return level === 'under' ? 'surface' : 'under';
  return design.kind === 'airship' ? (level === 'low' ? 'high' : 'low') : null;
}

const sailing: Action<CommandOf<'sail'>> = {
  ap: () => 0,
  candidates: (scene) =>
    scene.turn.moved ? [] : helmsUpTo(helmLimit(scene)).map((helm) => ({ type: 'sail', ...helm })),
  refusal(scene, { first, second }) {
    if (scene.turn.moved) return 'It has already moved.';
    return Math.max(Math.abs(first), Math.abs(second)) > helmLimit(scene)
      ? `It can turn at most ${15 * helmLimit(scene)}° at a time.`
      : null;
  },
  forecast({ field, actor }, helm) {
    const { ground, struck } = courseOf(field, actor, actor.speed, helm);
    const dice = ground || struck ? collisionDice(actor, actor.speed) : null;
    const victim = (vessel: Vessel, thrown: string): Victim => ({
      figure: vessel.id,
      friendly: vessel.side === actor.side,
      ...harmOdds(distributionOf(thrown), vessel.vitality),
    });
    return dice && harmForecast([victim(actor, dice.taken), ...(struck ? [victim(struck, dice.dealt)] : [])]);
  },
  perform: (play, { actor }, helm) => sail(play, actor, helm),
};

const fire: Action<CommandOf<'fire'>> = {
  ap: ({ actor }, { mount }) => mountOf(actor, mount)?.weapon.ap ?? 0,
  candidates: ({ field, actor }) =>
    standingEnemies(field, actor.side).flatMap((enemy) =>
      actor.mounts.map(({ id }) => ({ type: 'fire' as const, mount: id, target: enemy.id })),
    ),
  refusal({ field, actor, turn }, command) {
    const [mount, target] = [mountOf(actor, command.mount), figureById(field, command.target)];
    if (!mount) return `${actor.name} has no weapon ${JSON.stringify(command.mount)}.`;
    if (!target) return `You know of no vessel ${JSON.stringify(command.target)}.`;
    if (target.side === actor.side || !isStanding(target)) return `${target.name} is no target.`;
    return mountRefusal(mount) ?? bearingRefusal(field, actor, mount, target, turn.overflown);
  },
  forecast({ field, actor, turn }, command) {
    const target = figureById(field, command.target)!;
    return attackForecast(attackOf(field, actor, mountOf(actor, command.mount)!, target, turn.boosts), target);
  },
  perform(play, { actor, turn }, { mount, target }) {
    play.changeTurn({ boosts: turn.boosts.filter((boost) => !SHOT_BOOSTS.includes(boost)) });
    declareShot(play, actor, mountOf(actor, mount)!, play.fighter(target), turn.boosts, true);
  },
};

const reload: Action<CommandOf<'reload'>> = {
  ap: ({ actor }) => halfAp(actor),
  candidates: ({ actor }) => actor.mounts.map(({ id }) => ({ type: 'reload', mount: id })),
  refusal({ actor }, command) {
    const mount = mountOf(actor, command.mount);
    if (!mount) return `${actor.name} has no weapon ${JSON.stringify(command.mount)}.`;
    return mount.loaded === mount.weapon.shots ? 'It is fully loaded.' : null;
  },
  perform(play, { actor }, { mount }) {
    play.changeMount(actor, mount, { loaded: mountOf(actor, mount)!.weapon.shots });
    play.report(actor, { type: 'mount', rule: 'machina/action-points', figure: actor.id, mount, change: 'reloaded' });
  },
};

const leveling: Action<CommandOf<'change-level'>> = {
  ap: ({ actor }) => halfAp(actor),
  candidates: ({ actor }) =>
    [otherLevel(actor)].flatMap((level) => (level ? [{ type: 'change-level' as const, level }] : [])),
  refusal({ field, actor }, { level }) {
    if (level !== otherLevel(actor)) return `${actor.name} cannot go to that level.`;
    if (level === 'under' && actor.air === 0) return 'Out of air: it must stay up a full turn.';
    const blocker = blockerOn(field, actor, level);
    return blocker ? `${blocker.name} is in the way.` : null;
  },
  perform: (play, { actor }, { level }) => changeLevel(play, actor, level, false),
};

const repair: Action<CommandOf<'repair'>> = {
  ap: ({ actor }) => halfAp(actor),
  candidates: ({ actor }) => faultsOf(actor).map((fault) => ({ type: 'repair', fault })),
  refusal: ({ actor }, { fault }) => (faultsOf(actor).includes(fault) ? null : `${actor.name} has no such fault.`),
  perform: (play, { actor }, { fault }) => play.repair(actor, fault),
};

function cardAction(type: 'turn-card' | 'play-card'): Action<CommandOf<typeof type>> {
  return {
    ...usingCards<Field, CommandOf<typeof type>>(VESSEL_DECK, type),
    forecast: ({ field, actor }, { card }) => EFFECTS[card]!.forecast?.(actor, field.cards.kinds[card]!) ?? null,
    perform: (play, { actor }, command) => showCard(play, actor.side, command),
  };
}

export const ACTIONS: Readonly<Record<ActionCommand['type'], Action>> = {
  sail: sailing,
  fire,
  reload,
  'change-level': leveling,
  repair,
  'buy-card': buyingCards<Field, Play>(() => HAND_SIZE),
  'turn-card': cardAction('turn-card'),
  'play-card': cardAction('play-card'),
  'end-turn': { ...endTurn, refusal: ({ turn }) => (turn.moved ? null : 'It must move first.') },
};

export function actionRefusal(scene: Scene, command: ActionCommand): string | null {
  const action = ACTIONS[command.type];
  const ap = action.ap(scene, command);
  if (ap > 0 && !scene.turn.moved) return MOVE_FIRST;
  return action.refusal?.(scene, command) ?? (scene.turn.ap < ap ? `Needs ${ap} AP.` : null);
}

export function actionCommands(scene: Scene): ActionCommand[] {
  return Object.values(ACTIONS).flatMap((action) =>
    action.candidates(scene).filter((command) => !actionRefusal(scene, command)),
  );
}

export function takeAction(play: Play, command: ActionCommand): void {
  const scene = sceneOf(play.field)!;
  play.changeTurn({ ap: scene.turn.ap - ACTIONS[command.type].ap(scene, command) });
  ACTIONS[command.type].perform(play, scene, command);
}
