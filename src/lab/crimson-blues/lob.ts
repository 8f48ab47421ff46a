import { boardOf } from '../../rules/board/board.ts';
import { lobCheck } from '../../rules/crimson-blues/actions/lobbing.ts';
import { rollCheck } from '../../rules/crimson-blues/check.ts';
import type { Weapon } from '../../rules/crimson-blues/content.ts';
import { rangeRefusal } from '../../rules/crimson-blues/shot.ts';
import { InputError } from '../../rules/input-error.ts';
import { benchOf, roster } from '../bench.ts';
import { laneOf } from '../firing-range.ts';
import { choice, flag, grouped, list, numbers, numbersIn, type ValuesOf, whole } from '../inputs.ts';
import { blastHarm, BURST_NAMES, centreFor, CLEAR, ringsOfMisses, rollBlast, WAYS_TO_MISS } from './blasts.ts';
import {
  ATTACKER,
  attackerOf,
  bandInput,
  fieldWith,
  FURTHEST,
  scoreInput,
  SHOOTERS,
  TARGETS,
  VICTIM,
  victimOf,
  WEAPON,
  weaponOf,
  weaponsOf,
} from './cast.ts';
import { armourLine, harmReading, withOther, workingOf } from './reading.ts';

const SHELL = {
  ...WEAPON,
  burst: choice('Burst', 'medium', BURST_NAMES),
  kind: choice('It is', 'thrown', { thrown: 'Thrown', indirect: 'Fired' }, { rare: true }),
  effective: bandInput('Effective range', 'short', true),
  longest: bandInput('Longest range', 'average', true),
};

export function shellValues({ damage, penetration, burst, kind, effective, longest }: Weapon): ValuesOf<typeof SHELL> {
  return { damage, penetration, burst: burst!, kind: kind === 'thrown' ? kind : 'indirect', effective, longest };
}

export const lob = benchOf({
  name: 'Grenade or shell',
  inputs: {
    ...grouped('Situation', {
      range: whole('Range in squares', 5, [0, FURTHEST]),
      ring: whole('Target’s squares from the aim', 0, [0, CLEAR]),
      dark: flag('The square is unlit'),
      blind: flag('Only an ally sees the square', { when: ({ kind }) => kind === 'indirect' }),
      misses: list('Where misses land', '', numbers(0, CLEAR, WAYS_TO_MISS), {
        rare: true,
        hint: `Squares from the target, for those of the ${WAYS_TO_MISS} ways to scatter that reach it. Empty for open ground`,
      }),
    }),
    ...grouped('Attacker', { aim: scoreInput('Aim', 11), ...ATTACKER }),
    ...grouped('Weapon', SHELL),
    ...grouped('Target', { ...VICTIM, reflex: scoreInput('Reflex save', 12) }),
  },
  rosters: [SHOOTERS, roster('Weapon', 'Weapon', weaponsOf('thrown', 'indirect'), shellValues), TARGETS],
  axis: 'range',
  follow: (key) => (key === 'ring' || key === 'burst' ? { misses: '' } : {}),
  read(values) {
    const { range, ring, dark, blind, aim, kind, burst, effective, longest } = values;
    const weapon = weaponOf(values, 1, { kind, burst, effective, longest });
    const refusal = rangeRefusal(weapon, range);
    if (refusal) throw new InputError(refusal);
    const { map, from, to } = laneOf(range, blind && kind === 'indirect' ? 'wall-5' : 'none', dark);
    const actor = {
      ...attackerOf(values, aim, from),
      arms: [{ weapon, loaded: 1, reloads: 0, jammed: false, worn: false }],
    };
    const victim = victimOf(values, values.reflex);
    const field = fieldWith(victim, values);
    const scene = { field, board: boardOf(map), actor, turn: { figure: actor.id, ap: 0, done: [] } };
    const check = withOther(lobCheck(scene, { type: 'throw', weapon: weapon.id, at: to }), 'Aim', aim, values.modifier);
    const given = numbersIn(values.misses);
    const misses = values.misses
      ? Array.from({ length: WAYS_TO_MISS }, (_, way) => given[way] ?? CLEAR)
      : ringsOfMisses(field, weapon, centreFor(field, ring), victim.at);
    const eachMiss = (1 - check.chance) / WAYS_TO_MISS;
    const harm = blastHarm(field, weapon, [[check.chance, ring], ...misses.map((miss) => [eachMiss, miss] as const)]);
    const near = `${misses.filter((miss) => miss < CLEAR).length} of ${WAYS_TO_MISS}`;
    return {
      ...harmReading(['Chance to land on the square', check.chance], harm, values.hp),
      working: [
        ...workingOf(check),
        { name: 'Misses that still reach', reason: 'A miss scatters', rule: 'crimson/indirect-fire', shown: near },
        armourLine(values),
      ],
      roll(cup) {
        const { success } = rollCheck(cup, check);
        return { success, value: rollBlast(field, weapon, success ? ring : cup.pick(misses), cup) };
      },
    };
  },
});
