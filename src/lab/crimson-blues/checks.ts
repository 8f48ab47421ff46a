// The rolls that do no damage.
import { suppressionTest } from '../../rules/crimson-blues/actions/suppression.ts';
import { type Check, check as checkOn, type Roll, rollCheck, rollPlainTest } from '../../rules/crimson-blues/check.ts';
import { bareHands } from '../../rules/crimson-blues/content.ts';
import { boardFor } from '../../rules/crimson-blues/field.ts';
import { chanceOfAny } from '../../rules/crimson-blues/forecast.ts';
import { Play } from '../../rules/crimson-blues/play.ts';
import { contestForecast, winsContest } from '../../rules/crimson-blues/roving/long-contest.ts';
import { NOTICE_RANGE } from '../../rules/crimson-blues/roving/sentries.ts';
import { crimsonBlues } from '../../rules/crimson-blues/system.ts';
import type { DiceCup } from '../../rules/dice/dice-cup.ts';
import { ALWAYS_ZERO, convolve, distributionOf, mean } from '../../rules/dice/distribution.ts';
import { amount, benchOf, chance, commandWords, type Line, otherModifier, type Reading, roster } from '../bench.ts';
import { laneOf } from '../firing-range.ts';
import { choice, flag, grouped, list, numbers, numbersIn, signedWhole, type Values, whole } from '../inputs.ts';
import { figureWith, scoreInput, table, weaponsOf } from './cast.ts';
import { workingOf } from './reading.ts';

const MOST_ROLLS = 300;

export const check = benchOf({
  name: 'Check',
  inputs: grouped('Check', { attribute: whole('Attribute', 10, [0, 20, 100]), modifier: signedWhole('Modifier', 15) }),
  axis: 'modifier',
  read(values) {
    const made = checkOn('Attribute', values.attribute, otherModifier(values.modifier, 'crimson/difficulty'));
    return {
      results: [chance('success', 'Chance to succeed', made.chance)],
      working: workingOf(made),
      quantity: 'Face of the d20',
      distribution: distributionOf('1d20'),
      marked: { from: made.lowestFace, to: Infinity, label: 'Succeeds' },
      command: { words: commandWords(crimsonBlues.id, 'check', values) },
      roll(cup) {
        const { face, success } = rollCheck(cup, made);
        return { value: face, success };
      },
    };
  },
});

/** How many of several rolls succeed. */
function counting(
  checks: readonly Check[],
  rule: string,
  roll: (cup: DiceCup, check: Check) => Roll,
  wanted: (count: number) => boolean,
): Pick<Reading, 'distribution' | 'working' | 'roll'> {
  return {
    distribution: checks.reduce((sum, made) => convolve(sum, [1 - made.chance, made.chance]), ALWAYS_ZERO),
    working: checks.map(({ basis, modifiers, lowestFace }, i): Line => {
      return { name: `Roll ${i + 1} needs`, reason: modifiers[0]?.reason ?? basis, rule, shown: `${lowestFace}+` };
    }),
    roll(cup) {
      const value = checks.filter((made) => roll(cup, made).success).length;
      return { value, success: wanted(value) };
    },
  };
}

export const suppression = benchOf({
  name: 'Suppressive Fire',
  inputs: {
    ...grouped('Weapon', { weight: whole('Weight of fire', 3, [-10, 15]) }),
    ...grouped('Targets', { det: list('DET of each', '10,10,12', numbers(2, 40, MOST_ROLLS)) }),
  },
  rosters: [
    roster(
      'Weapon',
      'Weapon',
      weaponsOf('gun').filter((weapon) => weapon.suppression !== null),
      (weapon) => ({ weight: weapon.suppression! }),
    ),
  ],
  axis: 'weight',
  read({ weight, det }) {
    const weapon = { ...bareHands(0), name: 'Weapon', suppression: weight };
    const tests = numbersIn(det).map((score) => suppressionTest(weapon, figureWith(1, score)));
    const counted = counting(tests, 'crimson/suppressive-fire', rollPlainTest, (count) => count > 0);
    const results = [
      chance('any', 'Chance to suppress one or more', chanceOfAny(tests.map((test) => test.chance))),
      amount('mean', 'Mean number suppressed', mean(counted.distribution)),
    ];
    return { ...counted, results, quantity: 'Figures suppressed' };
  },
});

const QUESTIONS = { none: 'None succeeds', 'one-fails': 'One or more fail' } as const;

export const several = benchOf({
  name: 'Several checks',
  inputs: grouped('Checks', {
    scores: list('Score of each', '8,11,11', numbers(-200, 200, MOST_ROLLS), {
      hint: 'The attribute with its modifiers: each sentry’s look, or each save against Dread',
    }),
    modifier: signedWhole('Modifier for all', 15),
    asks: choice('Chance that', 'none', QUESTIONS),
  }),
  axis: 'modifier',
  read({ scores, modifier, asks }) {
    const checks = numbersIn(scores).map((score) => checkOn('Score', score + modifier));
    const wanted = (count: number): boolean => (asks === 'none' ? count === 0 : count < checks.length);
    const counted = counting(checks, 'crimson/check', rollCheck, wanted);
    const asked = counted.distribution.reduce((sum, share, count) => sum + (wanted(count) ? share : 0), 0);
    const results = [
      chance('asked', `Chance that ${QUESTIONS[asks].toLowerCase()}`, asked),
      amount('mean', 'Mean successes', mean(counted.distribution)),
    ];
    return { ...counted, results, quantity: 'Checks that succeed' };
  },
});

const slips = ({ type }: Values): boolean => type === 'slip-past';

export const longContest = benchOf({
  name: 'Long contest',
  inputs: grouped('Contest', {
    type: choice('To', 'slip-past', { 'slip-past': 'Slip past: DEX and PER', 'force-door': 'Force a door: STR' }),
    score: scoreInput('Own score', 12),
    against: scoreInput('Guard’s score'),
    range: whole('Range in squares', 5, [1, NOTICE_RANGE], { when: slips }),
    shrubbery: flag('In shrubbery', { when: slips }),
    dark: flag('Unlit', { when: slips }),
  }),
  axis: 'score',
  read({ type, score, against, range, shrubbery, dark }) {
    const { map, from, to } = laneOf(range, shrubbery ? 'shrubbery' : 'none', dark);
    const attempt = { type, figure: figureWith(0, score, to), guard: figureWith(1, against, from) };
    const field = { ...table(), map, figures: [attempt.figure, attempt.guard] };
    const forecast = contestForecast(boardFor(field), attempt);
    const theirs = forecast.others[0]!.check;
    const reason = theirs.modifiers.map(({ name, value }) => `${name} ${value}`).join(', ') || theirs.basis;
    return {
      results: [chance('win', 'Chance to win', forecast.chance)],
      working: [
        ...workingOf(forecast.check!),
        { name: 'The guard needs', reason, rule: 'crimson/long-contest', shown: `${theirs.lowestFace}+` },
      ],
      quantity: 'Outcome',
      names: ['Loses', 'Wins'],
      distribution: [1 - forecast.chance, forecast.chance],
      roll(cup) {
        const success = winsContest(new Play(field, cup), attempt);
        return { success, value: Number(success) };
      },
    };
  },
});
