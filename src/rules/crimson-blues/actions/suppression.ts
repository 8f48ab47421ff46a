// crimson/suppressive-fire
import { type Board, indexOf, squaresAround } from '../../board/board.ts';
import { sees, sightOf, squaresInSight } from '../../board/sight.ts';
import { distance, type Square } from '../../board/square.ts';
import { type Check, modifier, plainTest, rollPlainTest } from '../check.ts';
import type { CommandOf } from '../commands.ts';
import type { Weapon } from '../content.ts';
import { type Field, standingEnemies } from '../field.ts';
import { type Figure, has } from '../figure.ts';
import { armRefusal, canBeSuppressed, spendAmmunition, suppress } from '../firing.ts';
import { chanceOfAny, forecastOf } from '../forecast.ts';
import { EVERYONE } from '../play.ts';
import { rangeRefusal } from '../shot.ts';
import { makeNoise } from '../spotting.ts';
import { type Action, chosenArm } from './action.ts';

const ZONE_RADIUS = 2;
const LEVEL = 11;
const RULE = 'crimson/suppressive-fire';

/** The squares that the fire beats: near the aimed one, and not walled off from it. */
export function beatenZone(board: Board, at: Square): readonly Square[] {
  return squaresInSight(board, at, ZONE_RADIUS);
}

function underFire(field: Field, board: Board, firer: Figure, at: Square): Figure[] {
  return standingEnemies(field, firer.side).filter(
    (enemy) => canBeSuppressed(enemy) && distance(at, enemy.at) <= ZONE_RADIUS && sees(board, at, enemy.at),
  );
}

export function suppressionTest(weapon: Weapon, enemy: Figure): Check {
  const { det } = enemy.creature.attributes;
  return plainTest('Suppression', LEVEL, [
    modifier(10 - det, 'Nerve', `10 − DET ${det}`, RULE),
    modifier(weapon.suppression ?? 0, 'Weight of fire', weapon.name, RULE),
  ]);
}

export const suppressiveFire: Action<CommandOf<'suppressive-fire'>> = {
  name: 'Suppressive Fire',
  rule: RULE,
  ap: 2,
  uses: ({ weapon }) => weapon.suppression !== null,
  barred: (_, arm) => armRefusal(arm),
  candidates({ field, board, actor }, { weapon }) {
    const near = new Map<number, Square>();
    for (const enemy of standingEnemies(field, actor.side)) {
      for (const at of squaresAround(board, enemy.at, ZONE_RADIUS)) {
        if (sees(board, actor.at, at)) near.set(indexOf(board, at), at);
      }
    }
    return [...near.values()].map((at) => ({ type: 'suppressive-fire', weapon: weapon.id, at }));
  },
  refusal(scene, command) {
    const { field, board, actor } = scene;
    if (!sees(board, actor.at, command.at)) return 'No line of sight to that square.';
    return (
      rangeRefusal(chosenArm(scene, command).weapon, distance(actor.at, command.at)) ??
      (underFire(field, board, actor, command.at).length > 0 ? null : 'No enemy to suppress within 2 squares of there.')
    );
  },
  forecast(scene, command) {
    const { weapon } = chosenArm(scene, command);
    const enemies = underFire(scene.field, scene.board, scene.actor, command.at);
    const others = enemies.map((enemy) => ({ figure: enemy.id, check: suppressionTest(weapon, enemy) }));
    return forecastOf(chanceOfAny(others.map(({ check }) => check.chance)), { others });
  },
  perform(play, scene, command) {
    const { weapon } = chosenArm(scene, command);
    const firer = play.figure(scene.actor.id);
    spendAmmunition(play, firer, weapon);
    play.tell(EVERYONE, {
      type: 'suppressive-fire',
      rule: RULE,
      attacker: firer.id,
      weapon: weapon.id,
      at: command.at,
    });
    for (const enemy of underFire(play.field, play.board, firer, command.at)) {
      const roll = rollPlainTest(play.cup, suppressionTest(weapon, enemy));
      play.tell(enemy.knownTo, {
        type: 'check',
        rule: RULE,
        purpose: 'suppression',
        figure: enemy.id,
        other: firer.id,
        roll,
      });
      if (roll.success) suppress(play, enemy, RULE);
      // Even fire that it shrugs off has come through its cover.
      if (has(enemy, 'cover') && sightOf(play.board, firer.at, enemy.at).cover > 0)
        play.setStatus(enemy, 'fixed', true, 'crimson/flanking');
    }
    makeNoise(play, firer.at);
    makeNoise(play, command.at);
  },
};
