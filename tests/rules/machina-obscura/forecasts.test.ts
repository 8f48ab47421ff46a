import { expect, test } from 'vitest';
import type { MachinaEvent } from '../../../src/rules/machina-obscura/events.ts';
import type { MachinaState } from '../../../src/rules/machina-obscura/field.ts';
import { ODDS } from '../../../src/rules/machina-obscura/odds.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { everyRoll } from '../every-roll.ts';
import { ARMOURY } from './kit.ts';
import { at, type Battle, NO_DODGE, table } from './table.ts';

/** Small dice keep the number of ways in which they can fall within reach. */
const small = (weapon: 'pistol' | 'sabre', damage: string) => [{ ...ARMOURY[weapon], damage }];
const armour = { physical: 1, fire: 5, aether: 0 };

/** Plays every way in which the dice can fall, and expects what was forecast. */
function expectExact(battle: Battle, command: Command) {
  const odds = battle.forecast(command);
  const endings = everyRoll<MachinaState, MachinaEvent>(battle.state, command);
  const sum = (value: (events: readonly MachinaEvent[]) => number | boolean) =>
    endings.reduce((total, { chance, events }) => total + chance * Number(value(events)), 0);
  const damageTo = (id: string, events: readonly MachinaEvent[]) =>
    events.reduce((total, event) => total + (event.type === 'wound' && event.figure === id ? event.damage : 0), 0);
  const hits = sum((events) => !events.some((event) => event.type === 'attack' && !event.hit));
  expect(odds.chance).toBeCloseTo(hits, 10);
  for (const { figure, distribution, mean, out } of odds.victims) {
    distribution.forEach((chance, damage) =>
      expect(chance).toBeCloseTo(
        sum((events) => damageTo(figure, events) === damage),
        10,
      ),
    );
    expect(mean).toBeCloseTo(
      sum((events) => damageTo(figure, events)),
      10,
    );
    expect(out).toBeCloseTo(
      sum((events) => events.some((event) => event.type === 'out' && event.figure === figure)),
      10,
    );
  }
  expect(odds.expectedDamage).toBeCloseTo(
    sum((events) => damageTo('t', events)),
    10,
  );
  expect(odds.expectedFriendlyDamage).toBeCloseTo(
    sum((events) => damageTo('A', events)),
    10,
  );
  return odds;
}

const attack = { type: 'attack', target: 't' };

test('a blow that may be parried, critical and deadly is forecast exactly', () => {
  const battle = table('A t u', {
    figures: {
      A: { close: 2, marksmanship: 60, weapons: small('sabre', 'W4+1') },
      t: { weapons: ['sabre'], parry: 12, vitality: 3, armour },
    },
  });
  expect(expectExact(battle, attack).victims[0]!.out).toBeGreaterThan(0);
});

test('a shot that may be dodged, critical and turned aside by Luck is forecast exactly', () => {
  const battle = table('A . b t u', {
    figures: {
      A: { reflex: 20, ranged: 4, marksmanship: 60, weapons: small('pistol', 'W2+3') },
      t: { reflex: 14, luck: 7, vitality: 4, armour },
    },
  });
  expect(expectExact(battle, attack).attack!.luck).toBe(7);
});

test('a Second Chance is forecast exactly', () => {
  const battle = table('A t', { hands: { blue: ['second-chance'] }, figures: { A: { weapons: ['dagger'] } } }).attack(
    't',
    [20],
  );
  const again = { type: 'answer', card: 'second-chance' };
  expect(expectExact(battle, again).chance).toBe(0.5);
  const dodging = table('A t', { hands: { red: ['second-chance'] }, figures: { t: { reflex: 4 } } }).attack('t', [
    1,
    ...NO_DODGE,
  ]);
  expect(dodging.forecast(again).chance).toBeCloseTo(4 / 216, 12);
});

test('steam, a barrel and a bomb are forecast exactly', () => {
  const figures = { A: { specials: ['clockwork-bomb'] }, t: { armour, vitality: 8 } };
  const valves = [{ at: [1, 0], facing: 'east', length: 1 }];
  const forecasts = [
    expectExact(table('A m t u', { figures, valves }), { type: 'open-valve', at: at(1) }),
    expectExact(table('A b . t u', { figures }), { type: 'push-barrel', at: at(1) }),
    expectExact(table('A . . t', { figures }), { type: 'play-card', card: 'clockwork-bomb', at: at(1) }),
  ];
  expect(forecasts.map(({ victims }) => victims.map(({ friendly }) => friendly))).toEqual([[false], [false], [true]]);
});

test('the odds of the command line are those of the board', () => {
  const figures = { A: { weapons: ['revolver' as const], marksmanship: 95 }, t: { armour } };
  const { expectedDamage } = table('A . b t', { figures, options: { luck: false } }).forecast('t');
  const keys = { attack: 10, talent: 0, marksmanship: 95, reflex: 10, damage: '2W20', cover: 3, armour: 1 };
  expect(ODDS['ranged']!.compute(keys)).toMatchObject({
    hit: expect.closeTo(0.45 * 0.5, 12),
    mean: expect.closeTo(expectedDamage, 12),
  });
});

test('healing is forecast up to what has been lost', () => {
  const battle = table('A . t', { figures: { A: { specials: ['healing-draught'] } } });
  const { profile } = battle.state.figures[0]!;
  battle.state = {
    ...battle.state,
    figures: battle.state.figures.with(0, { ...battle.state.figures[0]!, vitality: profile.vitality - 4 }),
  };
  const { healing } = battle.forecast({ type: 'play-card', card: 'healing-draught', target: 'A' });
  expect(healing!.map((chance) => Math.round(chance * 216))).toEqual([0, 0, 0, 1, 215]);
});
