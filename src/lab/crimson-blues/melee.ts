import { armourRow } from '../../rules/crimson-blues/armour.ts';
import { strikeCheck, triesOf } from '../../rules/crimson-blues/blows.ts';
import { rollCheck } from '../../rules/crimson-blues/check.ts';
import { CREATURES } from '../../rules/crimson-blues/content.ts';
import { harmOdds, successes } from '../../rules/crimson-blues/harm-odds.ts';
import { takeHit } from '../../rules/crimson-blues/harm.ts';
import { Play } from '../../rules/crimson-blues/play.ts';
import { benchOf, roster } from '../bench.ts';
import { choice, grouped } from '../inputs.ts';
import {
  ATTACKER,
  attackerOf,
  fieldWith,
  freshValues,
  scoreInput,
  VICTIM,
  victimOf,
  WEAPON,
  weaponOf,
  weaponsOf,
} from './cast.ts';
import { armourLine, attackCommand, damageDone, harmReading, withOther, workingOf } from './reading.ts';

interface Contested {
  readonly attribute: 'str' | 'dex';
}

export const melee = benchOf({
  name: 'Melee',
  inputs: {
    ...grouped('Situation', {
      mode: choice('Attack', 'melee', { melee: 'Melee', frenzy: 'Frenzy', charge: 'Charge', pounce: 'Pounce' }),
      attribute: choice('Contest of', 'str', { str: 'STR', dex: 'DEX' }),
    }),
    ...grouped('Attacker', { score: scoreInput('Attacker’s score', 11), ...ATTACKER }),
    ...grouped('Weapon', WEAPON),
    ...grouped('Target', { against: scoreInput('Target’s score', 11), ...VICTIM }),
  },
  rosters: [
    roster('Attacker', 'Attacker', CREATURES.values(), ({ attributes, skills }, { attribute }: Contested) => ({
      score: attributes[attribute],
      skill: skills.melee,
    })),
    roster('Weapon', 'Weapon', weaponsOf('melee'), ({ damage, penetration }) => ({ damage, penetration })),
    roster('Target', 'Target', CREATURES.values(), (creature, { attribute }: Contested) => ({
      ...freshValues(creature),
      against: creature.attributes[attribute],
    })),
  ],
  axis: 'score',
  read(values) {
    const { mode, attribute, score, against, damage, armour, penetration } = values;
    const target = victimOf(values, against);
    const strike = { mode, attribute, target, attacker: attackerOf(values, score), weapon: weaponOf(values, 1, {}) };
    const check = withOther(strikeCheck(strike), attribute.toUpperCase(), score, values.modifier);
    const blows = triesOf(strike);
    const volley = { damage, armour: armourRow(armour, penetration), count: successes(blows, check.chance) };
    const harm = harmOdds([volley], target, values['all-to-chp']);
    return {
      ...harmReading(
        [blows > 1 ? `Chance to hit, for each of ${blows}` : 'Chance to hit', check.chance],
        harm,
        values.hp,
      ),
      working: [...workingOf(check), armourLine(values)],
      command: blows > 1 ? undefined : attackCommand(score, check, 1, values),
      roll(cup) {
        const play = new Play(fieldWith(target, values), cup);
        const hits = Array.from({ length: blows }, () => rollCheck(cup, check).success);
        for (const hit of hits) if (hit) takeHit(play, play.figure(target.id), strike.weapon, 'blow');
        return { success: hits[0]!, value: damageDone(play) };
      },
    };
  },
});
