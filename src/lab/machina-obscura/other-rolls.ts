// The rolls besides attacks. On foot and at sea each lab has its own copy of these benches.
import { distributionOf, mean } from '../../rules/dice/distribution.ts';
import { chanceOf, needs, type Test, TEST_DICE } from '../../rules/machina-obscura/core/attack.ts';
import { healingForecast } from '../../rules/machina-obscura/core/forecast.ts';
import { hazardForecast } from '../../rules/machina-obscura/hazard.ts';
import { amount, type Bench, benchOf, chance, otherModifier, type Sample, sample } from '../bench.ts';
import { choice, dice, grouped, whole } from '../inputs.ts';
import { damageDone, playAgainst, table } from './chain.ts';

const defence = benchOf({
  name: 'Parry or dodge',
  inputs: grouped('Defence', {
    kind: choice('Roll', 'dodge', { dodge: 'Dodge, on 3W6', parry: 'Parry, on 1W20' }),
    needs: whole('Number to roll, or less', 10, [-5, 20, 60], { hint: 'With every modifier and limit' }),
  }),
  axis: 'needs',
  read({ kind, needs: number }) {
    const rule = `machina/${kind}`;
    const test: Test = { kind, parts: otherModifier(number, rule) };
    return {
      results: [chance('success', `Chance to ${kind}`, chanceOf(test))],
      working: [{ name: `To ${kind}`, reason: `On ${TEST_DICE[kind]}`, rule, shown: `≤${number}` }],
      quantity: `Roll of ${TEST_DICE[kind]}`,
      distribution: distributionOf(TEST_DICE[kind]),
      marked: { from: 0, to: number, label: 'Succeeds' },
      roll(cup) {
        const value = cup.roll(TEST_DICE[kind]).total;
        return { value, success: value <= needs(test) };
      },
    };
  },
});

const hazard = benchOf({
  name: 'Sure damage',
  inputs: grouped('Steam, a barrel, a bomb or a collision', {
    damage: dice('Damage', '3W8'),
    armour: whole('Armour that counts', 0, [0, 20, 30]),
    vitality: whole('Vitality or Hull', 20, [1, 100, 500]),
  }),
  axis: 'armour',
  read({ damage, armour, vitality }) {
    const target = table().figures[1]!;
    const caught = [
      { ...target, vitality, profile: { ...target.profile, armour: { ...target.profile.armour, physical: armour } } },
    ];
    const odds = hazardForecast('attacker', { dice: damage, harm: 'physical', caught }).victims[0]!;
    return {
      results: [
        amount('mean', 'Mean damage', odds.mean),
        chance('wound', 'Chance to wound', 1 - odds.distribution[0]!),
        chance('out', 'Chance to put it out', odds.out),
      ],
      working: [{ name: 'Armour', reason: 'There is no roll to hit', rule: 'machina/damage', value: -armour }],
      quantity: 'Damage',
      distribution: odds.distribution,
      marked: { from: vitality, to: Infinity, label: 'Puts it out' },
      roll(cup) {
        const play = playAgainst(vitality, cup);
        play.harmBy(target.id, damage, armour, 'machina/damage');
        return { value: damageDone(play), success: null };
      },
    };
  },
});

const healing = benchOf({
  name: 'Healing',
  inputs: grouped('Healing', { dice: dice('Dice', '2W6'), lost: whole('Vitality or Hull lost', 10, [0, 50, 500]) }),
  axis: 'lost',
  read({ dice: notation, lost }) {
    const distribution = healingForecast(notation, lost).healing!;
    return {
      results: [amount('mean', 'Mean regained', mean(distribution))],
      working: [],
      quantity: 'Regained',
      distribution,
      roll(cup) {
        const play = playAgainst(0, cup);
        play.heal('target', notation, lost, 'machina/instants');
        return { value: play.fighter('target').vitality, success: null };
      },
    };
  },
});

interface OtherRolls {
  readonly benches: Readonly<Record<string, Bench>>;
  ofDefence(subject: string, test: Test): Sample;
  ofHazard(victim: { name: string; vitality: number }, damage: string, armour: number): Sample;
  ofHealing(patient: { name: string; vitality: number }, notation: string, full: number): Sample;
}

export function otherRolls(): OtherRolls {
  const own = { defence: { ...defence }, hazard: { ...hazard }, healing: { ...healing } };
  return {
    benches: own,
    ofDefence: (subject, test) =>
      sample(subject, own.defence, { kind: test.kind === 'parry' ? 'parry' : 'dodge', needs: needs(test) }),
    ofHazard: ({ name, vitality }, damage, armour) => sample(name, own.hazard, { damage, armour, vitality }),
    ofHealing: ({ name, vitality }, notation, full) =>
      sample(name, own.healing, { dice: notation, lost: full - vitality }),
  };
}
