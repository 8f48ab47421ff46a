import { describe, expect, test } from 'vitest';
import type { Profile } from './lay-out.ts';
import { at, NO_DODGE, table } from './table.ts';

const SLEIGHT = 'sleight-of-hand';
const sabre: Profile = { weapons: ['sabre'] };

test('card sleight-of-hand: it cancels a turned card, and both are used', () => {
  const battle = table('A . t', { placed: { blue: ['sprint'] }, hands: { red: [SLEIGHT] } })
    .turn('sprint')
    .answer(SLEIGHT);
  expect([battle.story, battle.movement, battle.state.cards.used]).toEqual(['card cancelled', 5, ['sprint', SLEIGHT]]);
});

test('card sleight-of-hand: it cancels an instant, whose AP stay spent', () => {
  const battle = table('A . t', { hands: { blue: ['steam-cloud'], red: [SLEIGHT] } })
    .play('steam-cloud', { at: at(1) })
    .answer(SLEIGHT);
  expect([battle.state.clouds, battle.ap]).toEqual([[], 8]);
});

test('card sleight-of-hand: it cancels Seize the Moment before the order is set', () => {
  const battle = table('A . t', {
    placing: true,
    figures: { A: { reflex: 8 } },
    hands: { blue: ['seize-the-moment'], red: [SLEIGHT] },
  });
  expect(battle.place(['seize-the-moment']).place().answer(SLEIGHT).state.order).toEqual(['t', 'A']);
});

test.each(['ambush', 'tripwire'])('card sleight-of-hand: against %s, the walk goes on', (card) => {
  const battle = table('A . . . . .\n# # t # # #', { placed: { red: [card] }, hands: { blue: [SLEIGHT] } })
    .move(5)
    .answer(SLEIGHT);
  expect([battle.story, battle.figure('A').at, battle.ap, battle.loaded('t')]).toEqual([
    'card cancelled move',
    at(5),
    10,
    6,
  ]);
});

test('card sleight-of-hand: against a Dive the shot is rolled as aimed, and against a Riposte nothing is', () => {
  const diving = table('A . t s', { placed: { red: ['dive'] }, hands: { blue: [SLEIGHT] } })
    .attack('t')
    .answer(SLEIGHT, [20]);
  expect([diving.story, diving.told('attack')[0]!.chance]).toEqual(['card cancelled attack', 0.5]);
  const fencing = table('A t', {
    figures: { A: sabre, t: sabre },
    placed: { red: ['riposte'] },
    hands: { blue: [SLEIGHT] },
  });
  expect(fencing.attack('t', [1, 1]).answer(SLEIGHT).story).toBe('card cancelled');
});

test.each(['brace', 'misfire', 'second-chance'])(
  'card sleight-of-hand: against %s, the hit does its full damage',
  (card) => {
    const battle = table('A . t', { hands: { blue: [SLEIGHT], red: [card] } })
      .attack('t', [1, ...NO_DODGE])
      .answer(card)
      .answer(SLEIGHT, [20]);
    expect([battle.vitality('t'), battle.loaded('A'), battle.waitsFor]).toEqual([20, 5, 'blue acting']);
  },
);

test("card sleight-of-hand: against an attacker's Second Chance, the miss stands", () => {
  const battle = table('A . t', { hands: { blue: ['second-chance'], red: [SLEIGHT] } }).attack('t', [20]);
  expect(battle.answer('second-chance').answer(SLEIGHT).story).toBe('card cancelled');
});

test('card sleight-of-hand: a Special Card gives it no moment', () => {
  const battle = table('A t', {
    figures: { A: { ...sabre, specials: ['flourish', 'clockwork-bomb'] } },
    hands: { red: [SLEIGHT] },
  });
  expect([battle.play('flourish').waitsFor, battle.play('clockwork-bomb', { at: at(1) }).waitsFor]).toEqual([
    'blue acting',
    'blue acting',
  ]);
});

test.each([
  [1, 5],
  [2, 8],
  [3, 5],
  [4, 8],
])('card sleight-of-hand: after %i in a row, a Sprint leaves %i movement', (count, movement) => {
  const battle = table('A . t', {
    placed: { blue: ['sprint'] },
    hands: { blue: [SLEIGHT, SLEIGHT], red: [SLEIGHT, SLEIGHT] },
  }).turn('sprint');
  for (let played = 0; played < count; played++) battle.answer(SLEIGHT);
  if (count < 4) battle.pass();
  expect([battle.waitsFor, battle.movement]).toEqual(['blue acting', movement]);
});

describe('among four sides', () => {
  const sprinting = () =>
    table('A t u v', {
      figures: { u: { side: 'green' }, v: { side: 'yellow' } },
      placed: { blue: ['sprint'] },
      hands: { red: [SLEIGHT], green: [SLEIGHT], yellow: [SLEIGHT] },
    }).turn('sprint');

  test('card sleight-of-hand: every other side is asked, in seat order', () => {
    const battle = sprinting();
    expect([battle.waitsFor, battle.pass().waitsFor, battle.pass().waitsFor]).toEqual([
      'red answering',
      'green answering',
      'yellow answering',
    ]);
    expect(battle.pass().movement).toBe(8);
  });

  test('card sleight-of-hand: nobody is asked about a card that is already cancelled', () => {
    const battle = sprinting().answer(SLEIGHT).pass().pass();
    expect([battle.waitsFor, battle.movement]).toEqual(['blue acting', 5]);
  });

  test('card sleight-of-hand: when a third side cancels it, a fourth may still cancel the first card', () => {
    const battle = sprinting().answer(SLEIGHT).answer(SLEIGHT).pass();
    expect(battle.told('cancelled')).toMatchObject([{ card: SLEIGHT, side: 'red' }]);
    expect(battle.answer(SLEIGHT).told('cancelled')).toMatchObject([{ card: 'sprint', side: 'blue' }]);
    expect([battle.waitsFor, battle.movement]).toEqual(['blue acting', 5]);
  });
});
