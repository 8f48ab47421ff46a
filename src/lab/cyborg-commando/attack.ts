import { makeAttack } from '../../rules/cyborg-commando/attacks.ts';
import { PROFILES, type Weapon, WEAPONS } from '../../rules/cyborg-commando/content.ts';
import type { Fighter } from '../../rules/cyborg-commando/field.ts';
import { Play } from '../../rules/cyborg-commando/play.ts';
import {
  damageOdds,
  hitChance,
  MOST_PAD,
  reachRefusal,
  rollNeeded,
  shotModifiers,
  specialChance,
  testOf,
} from '../../rules/cyborg-commando/shot.ts';
import { cyborgCommando } from '../../rules/cyborg-commando/system.ts';
import { mean } from '../../rules/dice/distribution.ts';
import { InputError } from '../../rules/input-error.ts';
import { amount, benchOf, chance, commandWords, otherModifier, roster } from '../bench.ts';
import { COVER_INPUT, duel, laneOf, OPEN_GROUND } from '../firing-range.ts';
import { choice, flag, grouped, signedWhole, type ValuesOf, whole } from '../inputs.ts';

const table = duel(cyborgCommando, OPEN_GROUND, { character: 'commando' });

const WEAPON = {
  form: choice('Form', 'laser', {
    laser: 'Laser',
    impact: 'Impact',
    thermal: 'Thermal',
    'electro-magnetic': 'Electro-magnetic',
    sonic: 'Sonic',
  }),
  standard: flag('Standard damage: the roll itself', {}, true),
  damage: whole('Fixed damage', 10, [1, 30, 1000], { when: ({ standard }) => !standard }),
  bonus: signedWhole('Added to the damage', 20, { rare: true, when: ({ standard }) => standard === true }),
  reach: whole('Reach in metres', 30, [1, 60]),
  burst: flag('Bursts', { rare: true }),
  physical: flag('Hand to hand', { rare: true }),
};

export function weaponValues({ form, damage, modifier, range, burst, kind }: Weapon): Partial<ValuesOf<typeof WEAPON>> {
  const harm = damage === 'standard' ? { standard: true, bonus: modifier } : { standard: false, damage };
  return { form, ...harm, reach: range, burst: burst > 0, physical: kind === 'physical' };
}

export const attack = benchOf({
  name: 'Attack',
  inputs: {
    ...grouped('Situation', {
      range: whole('Range in metres', 10, [1, 60]),
      cover: COVER_INPUT,
      pad: whole('PAD', 0, [0, MOST_PAD]),
      specials: flag('Special effects on doubles', { rare: true }, true),
    }),
    ...grouped('Attacker', {
      rating: whole('Combat Rating', 10, [0, 30, 100]),
      dazzled: flag('Dazzled', { rare: true }),
      modifier: signedWhole('Other modifier', 20, { rare: true }),
    }),
    ...grouped('Weapon', WEAPON),
    ...grouped('Target', {
      defence: whole('Defense Value', 25, [0, 100]),
      ip: whole('Integrity Points', 45, [1, 200, 1000]),
      cracks: whole('Cracks in its armour', 0, [0, 5, 100], { rare: true }),
    }),
  },
  rosters: [
    roster('Attacker', 'Attacker', PROFILES.values(), ({ cr }) => ({ rating: cr })),
    roster('Weapon', 'Weapon', WEAPONS.values(), weaponValues),
    roster('Target', 'Target', PROFILES.values(), ({ defences, ip }, { form }: Pick<Weapon, 'form'>) => ({
      defence: defences[form],
      ip,
    })),
  ],
  axis: 'range',
  follow: (key, { range, reach }) => (key === 'reach' ? { range: Math.min(range, reach) } : {}),
  read(values) {
    const { range, cover, pad, specials, rating, dazzled, modifier, form, standard, bonus, defence, ip, cracks } =
      values;
    const { map, from, to } = laneOf(range, cover);
    const [first, second] = table().figures as [Fighter, Fighter];
    const weapon: Weapon = {
      ...first.arms[0]!.weapon,
      kind: values.physical ? 'physical' : 'fast',
      form,
      range: values.reach,
      damage: standard ? 'standard' : values.damage,
      modifier: bonus,
      burst: Number(values.burst),
    };
    const attacker: Fighter = {
      ...first,
      at: from,
      profile: { ...first.profile, cr: rating },
      arms: [{ weapon, uses: null, destroyed: false }],
      marks: { ...first.marks, dazzledIn: dazzled ? [table().round] : [] },
    };
    const profile = { ...second.profile, defences: { ...second.profile.defences, [form]: defence } };
    const target: Fighter = { ...second, at: to, ip, profile, marks: { ...second.marks, cracks } };
    const field = {
      ...table(),
      map,
      figures: [attacker, target],
      options: { ...table().options, specialEffects: specials },
    };
    const refusal = reachRefusal(field, from, weapon, to);
    if (refusal) throw new InputError(refusal);
    // The rules add PAD to the roll as it is, so it can carry the other modifier too.
    const test = testOf(field, { attacker, weapon, target, pad: pad + modifier });
    const distribution = damageOdds(test, specials);
    const needed = rollNeeded(test);
    const keys = { defence: test.defence, rating, modifier: test.bonus - pad, pad, damage: test.damage };
    const caveat = specials ? 'Its damage is before special effects.' : undefined;
    return {
      results: [
        chance('hit', 'Chance to hit', hitChance(test)),
        amount('mean', 'Mean damage', mean(distribution)),
        chance('special', 'Chance to hit with doubles', specialChance(test)),
        chance(
          'out',
          'Chance to put it out',
          distribution.slice(ip).reduce((a, b) => a + b, 0),
        ),
      ],
      working: [
        { name: 'Clean miss', reason: 'On the Combat Rating or less', rule: 'cyborg/clean-miss', shown: `≤${rating}` },
        { name: 'Defense Value', reason: `Against ${form}`, rule: 'cyborg/defense-values', shown: `${test.defence}` },
        ...shotModifiers(field, { attacker, weapon, target, pad }),
        ...otherModifier(modifier, 'cyborg/defense-values'),
        {
          name: 'The d10x needs',
          reason: 'Two d10, multiplied',
          rule: 'cyborg/d10x',
          shown: needed ? `${needed}+` : 'more than 100',
        },
      ],
      quantity: 'Damage',
      distribution,
      marked: { from: ip, to: Infinity, label: 'Puts it out' },
      command:
        test.defence < 0 || (standard && bonus !== 0)
          ? undefined
          : { words: commandWords(cyborgCommando.id, 'attack', keys), caveat },
      roll(cup) {
        const play = new Play(field, cup);
        makeAttack(play, {
          type: 'attack',
          figure: attacker.id,
          weapon: weapon.id,
          target: target.id,
          pad: pad + modifier,
        });
        return {
          success: play.events.some((event) => event.type === 'attack' && event.hit),
          value: play.events.reduce(
            (sum, event) => sum + (event.type === 'damage' && event.figure === target.id ? event.amount : 0),
            0,
          ),
        };
      },
    };
  },
});
