import { describe, expect, test } from 'vitest';
import { sumOf } from '../../src/ai/best.ts';
import { beginRecord, practiceFrom, Recording } from '../../src/battle/recording.ts';
import { accountFor } from '../../src/battle/report/accounts/registry.ts';
import { reportOn, swingOf } from '../../src/battle/report/report.ts';
import { chanceOfAtLeast, chanceOfAtMost, chiSquareTail } from '../../src/battle/report/tails.ts';
import { take } from '../../src/battle/taking.ts';
import { stateAt } from '../../src/formats/patches.ts';
import type { BattleRecord, RecordedStep } from '../../src/formats/record.ts';
import { cautionsOf, howOften, verdictOn } from '../../src/ui/report/wording.ts';
import { recordGame } from './record-game.ts';
import { scenarioOf, setupFor } from './run.ts';

function played(id: string, seed: string) {
  const players = scenarioOf(id).sides.map(() => 'recruit' as const);
  return recordGame({ ...setupFor(id, players, seed), players });
}

const changed = (record: BattleRecord, change: (step: RecordedStep) => object) => ({
  ...record,
  steps: record.steps.map((step) => ({ ...step, ...change(step) })),
});
const withAttacks = (record: BattleRecord, fields: object) =>
  changed(record, ({ events }) => ({
    events: events.map((event) => (event.type === 'attack' ? { ...event, ...fields } : event)),
  }));

function entriesOf(system: string, events: object[]) {
  const story = events.map((event) => ({ event: { type: '', rule: '', ...event }, command: 0, round: 1 }));
  return accountFor(system).entries(story, (id) => id[0]);
}

describe('the chances', () => {
  test('unequal chances are summed exactly', () => {
    expect(chanceOfAtLeast(2, [0.5, 0.2, 0.1])).toBeCloseTo(0.15, 12);
    expect(chanceOfAtMost(0, [0.5, 0.2, 0.1])).toBeCloseTo(0.36, 12);
  });

  test('the normal curve takes over where the exact sum leaves off', () => {
    const chances = Array.from({ length: 2000 }, () => 0.5);
    expect(chanceOfAtLeast(1040, [...chances, 0])).toBeCloseTo(chanceOfAtLeast(1040, chances), 4);
  });

  test.each([
    [3.841, 1, 0.05],
    [9.21, 2, 0.01],
    [11.07, 5, 0.05],
    [36.191, 19, 0.01],
    [0, 9, 1],
  ])('chi-square of %d with %d degrees is as in the tables', (value, freedom, tail) => {
    expect(chiSquareTail(value, freedom)).toBeCloseTo(tail, 4);
  });

  test('they are put in words', () => {
    expect([0.9, 0.21, 1 / 1234, 0].map(howOften)).toEqual([
      'most battles',
      'about one battle in 5',
      'about one battle in 1,200',
      'fewer than one battle in a million',
    ]);
  });
});

test.each(['checkpoint', 'workshop', 'broadside', 'landing-site', 'night-market'])(
  'over several games of %s, damage agrees with what was expected',
  (id) => {
    const reports = Array.from({ length: 4 }, (_, i) => reportOn(played(id, `report ${i}`)));
    const sides = reports.flatMap((report) => report.sides);
    const ratio = sumOf(sides, (side) => side.damage + side.averted) / sumOf(sides, (side) => side.expectedDamage);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.25);
    expect(sumOf(reports, ({ unread }) => unread)).toBe(0);
  },
  60_000,
);

describe('the accounts', () => {
  const attack = { type: 'attack', chance: 0.5, hit: true, expectedDamage: 2 };

  test('a Crimson attack is not credited with a figure that was hidden, or with a mine', () => {
    const hit = (figure: string) => ({ type: 'hit', figure, hpLost: 2, chpLost: 1 });
    const thrown = { ...attack, attacker: 'a', target: null, weapon: 'grenade', roll: { face: 9 }, reckoned: ['b'] };
    const events = [
      thrown,
      { type: 'blast', weapon: 'grenade' },
      hit('b'),
      hit('c'),
      { type: 'blast', weapon: 'mine' },
      hit('b'),
    ];
    expect(entriesOf('crimson-blues', events)).toMatchObject([{ damage: 3 }]);
  });

  const shot = { ...attack, attack: { attacker: 'a', target: 'b' }, face: 3 };
  const defence = (success: boolean) => ({ type: 'defence', chance: 0.5, success });
  const damage = (expectedDamage: number) => ({ type: 'damage', damage: 7, expectedDamage });

  test.each([
    ['no card', [defence(false), damage(8)], 7, 0],
    ['a dodge', [defence(true)], 0, 0],
    ['Luck', [defence(false), damage(8), { type: 'luck', success: true }], 0, 0],
    ['Misfire', [defence(false)], 0, 8],
    ['Brace', [defence(false), damage(5)], 7, 3],
    ['a Second Chance that saves', [defence(false), defence(true)], 0, 4],
    ['a Second Chance that fails', [defence(false), defence(false), damage(8)], 7, 4],
  ])('a Machina hit that meets %s', (_, events, dealt, averted) => {
    expect(entriesOf('machina-obscura', [shot, ...events])).toMatchObject([{ damage: dealt, averted }]);
  });
});

describe('a report', () => {
  const record = played('checkpoint', 'tulip');

  test('finds nothing in fair dice, and points at the commands that swung the battle', () => {
    const { verdict, swings } = reportOn(record);
    expect(verdict).toBe('ordinary');
    const sizes = swings.map((swing) => Math.abs(swingOf(swing)));
    expect(sizes).toHaveLength(5);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    for (const { command, chance, round } of swings) {
      expect(record.steps[command]!.events).toContainEqual(expect.objectContaining({ type: 'attack', chance }));
      expect(round).toBe(stateAt(record, command).round);
    }
  });

  test('notices rigged hits and rigged faces', () => {
    expect(reportOn(withAttacks(record, { chance: 0.3, hit: true })).verdict).toBe('unusual');
    expect(reportOn(changed(record, () => ({ dice: [[6, 6]] }))).verdict).toBe('unusual');
  });

  test('has nothing to judge after a concession at the start', () => {
    const recording = new Recording(beginRecord(setupFor('night-market', ['person', 'person'])));
    recording.add(take(recording.state, { type: 'concede', side: recording.state.sides[0]!.id }));
    expect(reportOn(recording.record)).toMatchObject({ verdict: 'no-dice', swings: [] });
  });

  test('owns up to practice and to loaded dice', () => {
    const recording = new Recording(practiceFrom(record, 10, record.players, 'new'));
    recording.add(take(recording.state, { type: 'load-dice', faces: [1] }));
    const report = reportOn(recording.record);
    expect(cautionsOf(report).join()).toContain('could be rewound');
    expect(verdictOn(report)[0]).toContain('set by hand');
  });

  test.each([{ chance: -1 }, { chance: '1' }, { expectedDamage: 1e308 }, { roll: null }, { attacker: '__proto__' }])(
    'leaves out attacks with %j, and says so',
    (fields) => {
      const report = reportOn(withAttacks(record, fields));
      expect(report.unread).toBe(sumOf(reportOn(record).sides, ({ attacks }) => attacks));
      expect(cautionsOf(report).join()).toContain('Left out');
    },
  );

  test('charts no die that no system has', () => {
    const odd = changed(record, () => ({
      dice: [
        [100_000, 5],
        [1, 1],
      ],
    }));
    expect(reportOn({ ...odd, opening: { ...odd.opening, dice: [] } }).dice).toEqual([]);
  });
});
