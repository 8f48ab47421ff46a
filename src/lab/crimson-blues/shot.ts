import { boardOf } from '../../rules/board/board.ts';
import { rollCheck } from '../../rules/crimson-blues/check.ts';
import type { Weapon } from '../../rules/crimson-blues/content.ts';
import { mixHarm } from '../../rules/crimson-blues/harm-odds.ts';
import { takeHit } from '../../rules/crimson-blues/harm.ts';
import { Play } from '../../rules/crimson-blues/play.ts';
import { harmOnHit, lineUp, shotCheck, shotRefusal, shotsOf } from '../../rules/crimson-blues/shot.ts';
import { InputError } from '../../rules/input-error.ts';
import { benchOf, roster } from '../bench.ts';
import { COVER_INPUT, laneOf } from '../firing-range.ts';
import { choice, flag, grouped, type Values, type ValuesOf, whole } from '../inputs.ts';
import { blastHarm, BURST_NAMES, CLEAR, rollBlast } from './blasts.ts';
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
import { armourLine, attackCommand, damageDone, harmReading, withOther, workingOf } from './reading.ts';

const STANCES = { standing: [], cover: ['cover'], fixed: ['cover', 'fixed'] } as const;
const bursts = ({ burst }: Values): boolean => burst !== 'none';

const GUN = {
  ...WEAPON,
  shots: whole('Shots', 3, [1, 10, 20]),
  effective: bandInput('Effective range', 'average', true),
  longest: bandInput('Longest range', 'long', true),
  burst: choice('Burst', 'none', { none: 'None', ...BURST_NAMES }, { rare: true }),
  pellets: flag('Pellets', { rare: true }),
};

export function gunValues({
  damage,
  penetration,
  shots,
  effective,
  longest,
  pellets,
  burst,
}: Weapon): ValuesOf<typeof GUN> {
  return { damage, penetration, shots, effective, longest, pellets, burst: burst ?? 'none' };
}

export const shot = benchOf({
  name: 'Shot',
  inputs: {
    ...grouped('Situation', {
      range: whole('Range in squares', 8, [1, FURTHEST]),
      mode: choice('Fire mode', 'aimed-fire', {
        'aimed-fire': 'Aimed Fire',
        'reaction-fire': 'Reaction Fire',
        'run-and-gun': 'Run and Gun',
        overwatch: 'Overwatch',
      }),
      earlier: whole('Earlier snap shots', 0, [0, 5], { when: ({ mode }) => mode === 'reaction-fire' }),
      cover: COVER_INPUT,
      stance: choice('The target', 'standing', {
        standing: 'Stands upright',
        cover: 'Has taken cover',
        fixed: 'Is fixed in cover',
      }),
      dark: flag('The target is unlit'),
    }),
    ...grouped('Attacker', { aim: scoreInput('Aim', 11), ...ATTACKER }),
    ...grouped('Weapon', GUN),
    ...grouped('Target', {
      ...VICTIM,
      reflex: { ...scoreInput('Reflex save', 12), when: bursts },
      ring: whole('Squares from the burst', 0, [0, CLEAR], { when: bursts }),
    }),
  },
  rosters: [SHOOTERS, roster('Weapon', 'Weapon', weaponsOf('gun'), gunValues), TARGETS],
  axis: 'range',
  // An object does nothing for a target that stands upright, which is seldom what is meant.
  follow: (key, { cover, stance }) =>
    key === 'cover' && stance === 'standing' && cover !== 'none' && cover !== 'shrubbery'
      ? { stance: 'cover' as const }
      : {},
  read(values) {
    const { range, mode, earlier, cover, stance, dark, aim, shots, effective, longest, pellets, reflex, ring } = values;
    const { map, from, to } = laneOf(range, cover, dark);
    const burst = values.burst === 'none' ? null : values.burst;
    const weapon = weaponOf(values, shots, { kind: 'gun', shots, effective, longest, pellets, burst });
    const target = { ...victimOf(values, reflex, to), statuses: STANCES[stance] };
    const lined = lineUp(boardOf(map), {
      firer: attackerOf(values, aim, from),
      weapon,
      target,
      mode,
      earlierShots: earlier,
    });
    const refusal = shotRefusal(lined);
    if (refusal) throw new InputError(refusal);
    const check = withOther(shotCheck(lined), 'Aim', aim, values.modifier);
    const field = fieldWith(victimOf(values, reflex), values);
    const hits = shotsOf(lined);
    const harm = burst
      ? blastHarm(field, weapon, [[check.chance, ring]])
      : mixHarm([[check.chance, harmOnHit(lined, values['all-to-chp'])]]);
    const rule = pellets ? 'crimson/scattergun' : 'crimson/hit-roll';
    return {
      ...harmReading(['Chance to hit', check.chance], harm, values.hp),
      working: [
        ...workingOf(check),
        ...(burst ? [] : [{ name: 'Hits', reason: `Each of ${weapon.damage}`, rule, shown: `${hits}` }]),
        armourLine(values),
      ],
      command: burst ? undefined : attackCommand(aim, check, hits, values),
      roll(cup) {
        const { success } = rollCheck(cup, check);
        if (!success) return { success, value: 0 };
        if (burst) return { success, value: rollBlast(field, weapon, ring, cup) };
        const play = new Play(field, cup);
        for (let hit = 0; hit < hits; hit++) takeHit(play, play.figure(target.id), weapon, 'shot');
        return { success, value: damageDone(play) };
      },
    };
  },
});
