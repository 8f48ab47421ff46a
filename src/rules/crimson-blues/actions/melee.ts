import { squaresAround } from '../../board/board.ts';
import { routeOut } from '../../board/flood.ts';
import { sees } from '../../board/sight.ts';
import { distance, type Square } from '../../board/square.ts';
import { movOf } from '../attributes.ts';
import { meleeReach, standFastAgainst, type Strike, strikeForecast, strikeHome, withinReach } from '../blows.ts';
import type { CommandOf } from '../commands.ts';
import type { Weapon } from '../content.ts';
import { occupantOf, standingEnemies } from '../field.ts';
import { type Figure, isStanding } from '../figure.ts';
import { meetMines } from '../mines.ts';
import type { Play } from '../play.ts';
import { BANDS } from '../range-bands.ts';
import { destinationRefusal, reachOf } from '../reach.ts';
import { lookAround } from '../spotting.ts';
import { bumpsIntoEnemy, place, walk } from '../walking.ts';
import { type Action, chosenArm, chosenTarget, enemyRefusal, type Scene } from './action.ts';

export type MeleeCommand = CommandOf<'melee' | 'frenzy' | 'charge' | 'pounce'>;

export function plannedStrike(scene: Scene, command: MeleeCommand): Strike {
  const { type: mode, attribute } = command;
  return {
    mode,
    attacker: scene.actor,
    weapon: chosenArm(scene, command).weapon,
    target: chosenTarget(scene, command),
    attribute,
  };
}

function playedStrike(play: Play, scene: Scene, command: MeleeCommand): Strike {
  return {
    ...plannedStrike(scene, command),
    attacker: play.figure(scene.actor.id),
    target: play.figure(command.target),
  };
}

function reachRefusal(scene: Scene, command: MeleeCommand): string | null {
  const { weapon, target } = plannedStrike(scene, command);
  return withinReach(scene.board, scene.actor.at, weapon, target.at) ? null : `${target.name} is out of reach.`;
}

/** No enemy further off than this can be attacked. */
type Furthest = (actor: Figure, weapon: Weapon) => number;

const armsLength: Furthest = (_, weapon) => meleeReach(weapon);
const runUp: Furthest = (actor, weapon) => 2 * movOf(actor) + meleeReach(weapon);

function closeCombat(
  type: MeleeCommand['type'],
  furthest: Furthest,
  refusal: typeof reachRefusal,
): Omit<Action<MeleeCommand>, 'name' | 'rule' | 'ap'> {
  return {
    uses: ({ weapon }) => weapon.kind === 'melee',
    candidates({ field, actor }, { weapon }) {
      const commands: MeleeCommand[] = [];
      for (const { id, at } of standingEnemies(field, actor.side)) {
        if (distance(actor.at, at) > furthest(actor, weapon)) continue;
        for (const attribute of ['str', 'dex'] as const)
          commands.push({ type, weapon: weapon.id, target: id, attribute });
      }
      return commands;
    },
    refusal: (scene, command) => enemyRefusal(scene.field, scene.actor, command.target) ?? refusal(scene, command),
    forecast: (scene, command) => strikeForecast(scene.field, plannedStrike(scene, command)),
    perform: (play, scene, command) => strikeHome(play, playedStrike(play, scene, command)),
  };
}

export const melee: Action<MeleeCommand> = {
  ...closeCombat('melee', armsLength, reachRefusal),
  name: 'Melee',
  rule: 'crimson/melee',
  ap: 1,
};

export const frenzy: Action<MeleeCommand> = {
  ...closeCombat('frenzy', armsLength, reachRefusal),
  name: 'Frenzy',
  rule: 'crimson/frenzy',
  ap: 2,
  stamina: 2,
};

/** The cheapest way to within reach of the target, or null if twice MOV is not enough. */
export function chargeRoute(scene: Scene, command: MeleeCommand): Square[] | null {
  const { field, board, actor } = scene;
  const { weapon, target } = plannedStrike(scene, command);
  if (distance(actor.at, target.at) > runUp(actor, weapon)) return null;
  const flood = reachOf(field, actor, 2 * movOf(actor));
  const reach = meleeReach(weapon);
  const end = flood.squares.find(
    (square) =>
      square.cost > 0 &&
      Math.abs(square.x - target.at.x) <= reach &&
      withinReach(board, square, weapon, target.at) &&
      !occupantOf(field, square),
  );
  return end ? routeOut(board, flood, end) : null;
}

function runUpRefusal(scene: Scene, command: MeleeCommand): string | null {
  return reachRefusal(scene, command) ? null : `${chosenTarget(scene, command).name} is already within reach.`;
}

function chargeRefusal(scene: Scene, command: MeleeCommand): string | null {
  return (
    runUpRefusal(scene, command) ??
    (chargeRoute(scene, command)
      ? null
      : `No route to ${chosenTarget(scene, command).name} within ${2 * movOf(scene.actor)} movement points.`)
  );
}

export const charge: Action<MeleeCommand> = {
  ...closeCombat('charge', runUp, chargeRefusal),
  name: 'Charge',
  rule: 'crimson/charge',
  ap: 2,
  stamina: 2,
  perform(play, scene, command) {
    const strike = playedStrike(play, scene, command);
    const { attacker, target } = strike;
    if (!walk(play, attacker, chargeRoute(scene, command)!, 'charge') || !isStanding(target)) return;
    const met = standFastAgainst(attacker, target);
    if (met) strikeHome(play, met);
    if (isStanding(attacker)) strikeHome(play, strike);
  },
};

/** The nearest free square beside the target that the pouncer sees. */
export function pounceLanding(scene: Scene, command: MeleeCommand): Square | null {
  const { field, board, actor } = scene;
  const target = chosenTarget(scene, command);
  const remoteness = ({ x, y }: Square): number => Math.abs(x - actor.at.x) + Math.abs(y - actor.at.y);
  const free = squaresAround(board, target.at, 1).filter(
    (square) =>
      !destinationRefusal(field, actor, square) && sees(board, actor.at, square) && sees(board, square, target.at),
  );
  return free.toSorted((a, b) => remoteness(a) - remoteness(b))[0] ?? null;
}

function pounceRefusal(scene: Scene, command: MeleeCommand): string | null {
  const target = chosenTarget(scene, command);
  if (distance(scene.actor.at, target.at) > BANDS.short.reach) return `${target.name} is beyond Short range.`;
  if (!sees(scene.board, scene.actor.at, target.at)) return `No line of sight to ${target.name}.`;
  return (
    runUpRefusal(scene, command) ?? (pounceLanding(scene, command) ? null : `No room to land beside ${target.name}.`)
  );
}

/** A leap over anything low, too quick for Overwatch or a Stand Fast weapon. */
export const pounce: Action<MeleeCommand> = {
  ...closeCombat('pounce', () => BANDS.short.reach, pounceRefusal),
  name: 'Pounce',
  rule: 'crimson/abilities',
  ap: 1,
  stamina: 3,
  oncePerTurn: true,
  knows: ({ creature }) => creature.abilities.includes('pounce'),
  perform(play, scene, command) {
    const strike = playedStrike(play, scene, command);
    const landing = pounceLanding(scene, command)!;
    if (bumpsIntoEnemy(play, strike.attacker, landing)) return;
    place(play, strike.attacker, landing, 'pounce');
    lookAround(play);
    if (!meetMines(play, strike.attacker)) strikeHome(play, strike);
  },
};
