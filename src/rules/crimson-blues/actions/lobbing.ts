// Shells, grenades and bottles: aimed at a square, which has no cover (crimson/point-blank), and scattering on a miss.
import { squaresAround } from '../../board/board.ts';
import { isLit } from '../../board/light.ts';
import { sees } from '../../board/sight.ts';
import { distance, NEIGHBOURS, type Square } from '../../board/square.ts';
import { aimOf } from '../attributes.ts';
import { blastVictims, explode, FURTHEST_SCATTER, scatterTo } from '../blast.ts';
import { type Check, check, DIFFICULTY, modifier } from '../check.ts';
import type { CommandOf } from '../commands.ts';
import { standingAllies } from '../field.ts';
import { armRefusal, rollAttack } from '../firing.ts';
import { forecastOf } from '../forecast.ts';
import { EVERYONE } from '../play.ts';
import { BANDS } from '../range-bands.ts';
import { attackerModifiers, darknessModifiers, rangeModifiers, rangeRefusal } from '../shot.ts';
import { makeNoise } from '../spotting.ts';
import { type Action, chosenArm, type Scene } from './action.ts';

type LobCommand = CommandOf<'indirect-fire' | 'throw'>;

export function lobCheck(scene: Scene, command: LobCommand): Check {
  const { board, actor } = scene;
  const { weapon } = chosenArm(scene, command);
  const blind = sees(board, actor.at, command.at) ? 0 : DIFFICULTY.Hard;
  return check('Aim', aimOf(actor.creature), [
    ...attackerModifiers(actor, weapon),
    ...rangeModifiers(weapon, distance(actor.at, command.at)),
    ...darknessModifiers(isLit(board, command.at), distance(actor.at, command.at)),
    modifier(blind, 'Blind', 'Hard: only an ally sees the square', 'crimson/indirect-fire'),
  ]);
}

function landings({ field }: Scene, aimed: Square, chance: number): [number, Square][] {
  const eachMiss = (1 - chance) / (NEIGHBOURS.length * FURTHEST_SCATTER);
  const misses = NEIGHBOURS.flatMap((_, direction) =>
    Array.from({ length: FURTHEST_SCATTER }, (_slot, i): [number, Square] => [
      eachMiss,
      scatterTo(field, aimed, direction + 1, i + 1),
    ]),
  );
  return [[chance, aimed], ...misses];
}

function sightRefusal({ field, board, actor }: Scene, { type, at }: LobCommand): string | null {
  if (sees(board, actor.at, at)) return null;
  if (type === 'throw') return 'No line of sight to that square.';
  return standingAllies(field, actor.side).some((ally) => sees(board, ally.at, at))
    ? null
    : 'Nobody on your side sees that square.';
}

function lob(type: LobCommand['type']): Omit<Action<LobCommand>, 'name' | 'rule'> {
  return {
    ap: 2,
    uses: ({ weapon }) => weapon.kind === (type === 'throw' ? 'thrown' : 'indirect'),
    barred: (_, arm) => armRefusal(arm),
    candidates: ({ board, actor }, { weapon }) =>
      squaresAround(board, actor.at, BANDS[weapon.longest].reach).map((at) => ({ type, weapon: weapon.id, at })),
    refusal: (scene, command) =>
      rangeRefusal(chosenArm(scene, command).weapon, distance(scene.actor.at, command.at)) ??
      sightRefusal(scene, command),
    forecast(scene, command) {
      const made = lobCheck(scene, command);
      const { weapon } = chosenArm(scene, command);
      const victims = blastVictims(scene.field, scene.actor.side, weapon, landings(scene, command.at, made.chance));
      return forecastOf(made.chance, { check: made, victims });
    },
    perform(play, scene, command) {
      const attacker = play.figure(scene.actor.id);
      const { weapon } = chosenArm(scene, command);
      const made = lobCheck(scene, command);
      const victims = blastVictims(play.field, attacker.side, weapon, landings(scene, command.at, made.chance));
      let { at } = command;
      if (
        !rollAttack(play, {
          mode: type,
          attacker,
          weapon,
          target: null,
          at,
          check: made,
          shots: 1,
          direct: true,
          victims,
        })
      ) {
        const direction = play.cup.die(NEIGHBOURS.length);
        const squares = play.cup.die(FURTHEST_SCATTER);
        at = scatterTo(play.field, at, direction, squares);
        play.tell(EVERYONE, { type: 'scatter', rule: 'crimson/indirect-fire', direction, squares, to: at });
      }
      explode(play, weapon, at, attacker);
      if (type === 'indirect-fire') makeNoise(play, attacker.at);
    },
  };
}

export const indirectFire: Action<LobCommand> = {
  ...lob('indirect-fire'),
  name: 'Indirect Fire',
  rule: 'crimson/indirect-fire',
};

export const throwWeapon: Action<LobCommand> = { ...lob('throw'), name: 'Throw', rule: 'crimson/frag' };
