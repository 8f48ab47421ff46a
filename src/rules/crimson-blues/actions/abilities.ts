// crimson/abilities, apart from Pounce and First Aid.
import { squaresAround } from '../../board/board.ts';
import { sees, squaresInSight } from '../../board/sight.ts';
import { distance, type Square } from '../../board/square.ts';
import { save } from '../check.ts';
import type { CommandOf } from '../commands.ts';
import type { Ability } from '../content.ts';
import { type Field, solidBoardFor, standingAllies, standingEnemies } from '../field.ts';
import { type Figure, has } from '../figure.ts';
import { canBeSuppressed, suppress } from '../firing.ts';
import { chanceOfAny, forecastOf } from '../forecast.ts';
import { watchArm } from '../overwatch.ts';
import { EVERYONE } from '../play.ts';
import { BANDS } from '../range-bands.ts';
import { setClouds } from '../smoke.ts';
import { expose } from '../spotting.ts';
import type { Action, Scene } from './action.ts';

const RULE = 'crimson/abilities';
const ROUNDS_OF_SMOKE = 2;

export function able(ability: Ability): (actor: Figure) => boolean {
  return ({ creature }) => creature.abilities.includes(ability);
}

function withinShortRange(actor: Figure, square: Square): boolean {
  return distance(actor.at, square) <= BANDS.short.reach;
}

export const overwatch: Action<CommandOf<'overwatch'>> = {
  name: 'Overwatch',
  rule: RULE,
  ap: 1,
  knows: able('overwatch'),
  barred({ actor }) {
    if (has(actor, 'suppressed')) return 'Not while Suppressed.';
    if (has(actor, 'overwatch')) return 'Already on Overwatch.';
    return watchArm(actor) ? null : 'No firearm is ready.';
  },
  candidates: () => [{ type: 'overwatch' }],
  perform: (play, { actor }) => play.setStatus(play.figure(actor.id), 'overwatch', true, RULE),
};

export function rallied({ field, actor }: Scene): Figure[] {
  return standingAllies(field, actor.side).filter(
    (ally) => has(ally, 'suppressed') && withinShortRange(actor, ally.at),
  );
}

export const rally: Action<CommandOf<'rally'>> = {
  name: 'Rally',
  rule: RULE,
  ap: 1,
  knows: able('rally'),
  barred: (scene) => (rallied(scene).length > 0 ? null : 'Nobody near is Suppressed.'),
  candidates: () => [{ type: 'rally' }],
  perform(play, scene) {
    const leader = play.figure(scene.actor.id);
    play.tell(leader.knownTo, { type: 'shout', rule: RULE, figure: leader.id, ability: 'rally' });
    for (const { id } of rallied(scene)) play.setStatus(play.figure(id), 'suppressed', false, RULE);
  },
};

function daunted({ field, board, actor }: Scene): Figure[] {
  return standingEnemies(field, actor.side).filter(
    (enemy) => canBeSuppressed(enemy) && withinShortRange(actor, enemy.at) && sees(board, actor.at, enemy.at),
  );
}

/** Its forecast's chance is that of cowing at least one; each of `others` is a Willpower save. */
export const dread: Action<CommandOf<'dread'>> = {
  name: 'Dread',
  rule: RULE,
  ap: 1,
  stamina: 3,
  oncePerTurn: true,
  knows: able('dread'),
  barred: (scene) => (daunted(scene).length > 0 ? null : 'No enemy to cow within Short range.'),
  candidates: () => [{ type: 'dread' }],
  forecast(scene) {
    const others = daunted(scene).map(({ id, creature }) => ({ figure: id, check: save(creature, 'willpower') }));
    return forecastOf(chanceOfAny(others.map(({ check }) => 1 - check.chance)), { others });
  },
  perform(play, scene) {
    const monster = play.figure(scene.actor.id);
    expose(play, monster);
    play.tell(EVERYONE, { type: 'shout', rule: RULE, figure: monster.id, ability: 'dread' });
    for (const { id, creature } of daunted(scene)) {
      const enemy = play.figure(id);
      if (!play.test(enemy, save(creature, 'willpower'), 'dread', 'crimson/other-saves', monster))
        suppress(play, enemy, RULE);
    }
  },
};

export function smokeSquares(field: Field, at: Square): readonly Square[] {
  return squaresInSight(solidBoardFor(field), at, 1);
}

export const smoke: Action<CommandOf<'smoke'>> = {
  name: 'Smoke',
  rule: RULE,
  ap: 1,
  knows: able('smoke'),
  barred: ({ actor }) => (actor.smokeGrenades > 0 ? null : 'None left.'),
  candidates: ({ board, actor }) =>
    squaresAround(board, actor.at, BANDS.short.reach).map((at) => ({ type: 'smoke', at })),
  refusal({ board, actor }, { at }) {
    if (!withinShortRange(actor, at)) return 'That square is beyond Short range.';
    return sees(board, actor.at, at) ? null : 'No line of sight to that square.';
  },
  perform(play, { actor }, { at }) {
    const thrower = play.figure(actor.id);
    const squares = smokeSquares(play.field, at);
    expose(play, thrower);
    thrower.smokeGrenades--;
    setClouds(play, [
      ...play.field.clouds,
      { squares, thrower: thrower.id, until: play.field.round + ROUNDS_OF_SMOKE },
    ]);
    play.tell(EVERYONE, { type: 'smoke', rule: RULE, figure: thrower.id, at, squares });
  },
};
