import { expect, test } from 'vitest';
import { CARDS } from '../../../src/rules/machina-vessels/content.ts';
import { EFFECTS } from '../../../src/rules/machina-vessels/effects.ts';
import { carrying, type Entry, HIT, shot, table } from './table.ts';

type Cards = Record<string, string[]>;
const duel = (placed: Cards, hands: Cards = {}, A: Partial<Entry> = {}) =>
  table({ A: { at: [10, 10], ...A }, t: { at: [10, 15] } }, { placed, hands });
const turning = (card: string) => ({ type: 'turn-card', card });

test('the deck has twelve different cards or more, and each has an effect', () => {
  expect(Object.values(CARDS).filter(({ copies }) => copies > 0).length).toBeGreaterThanOrEqual(12);
  expect(Object.keys(CARDS).filter((id) => !(id in EFFECTS))).toEqual([]);
});

test.each([
  ['stoke-the-boilers', 16, 'full-ahead'],
  ['all-back', 12, 'full-aback'],
] as const)('%s shifts the Speed Card before moving, but not off the row', (card, x, end) => {
  const at = (speed: Entry['speed']) => duel({ blue: [card] }, {}, { speed });
  expect(at('half-ahead').turn(card).sail().pose('A')).toEqual([x, 10, 0]);
  expect(at('half-ahead').sail().refusal(turning(card))).toBe('Only before moving.');
  expect(at(end).refusal(turning(card))).toMatch('no card further');
});

test('Hard Over adds two steps to each turn', () => {
  const battle = duel({ blue: ['hard-over'] }, {}, { speed: 'half-ahead' }).turn('hard-over');
  expect(battle.refusal({ type: 'sail', first: 6, second: 0 })).toMatch('at most 75°');
  expect(battle.sail(-5, -5).pose('A')[2]).toBe(210);
});

test('Double Shot adds its dice to one shot', () => {
  const battle = duel({ blue: ['double-shot'] })
    .turn('double-shot')
    .sail();
  expect([battle.fire('t', [...HIT, 10, 12, 12]).hull('t'), battle.forecast().attack?.damage]).toEqual([33, 'W20']);
});

test('Steady Aim adds 3 to one shot', () => {
  const battle = duel({ blue: ['steady-aim'] })
    .sail()
    .turn('steady-aim');
  expect([battle.forecast().needs, battle.fire('t', [20]).forecast().needs]).toEqual([15, 12]);
});

test('Powder Monkeys add 5 AP', () => {
  expect(duel({ blue: ['powder-monkeys'] }).turn('powder-monkeys').ap).toBe(15);
});

test('Hold Fire shoots an enemy whose move ends in reach, and waits for one that does', () => {
  const battle = duel({ red: ['hold-fire'] }).sail(0, 0, [...HIT, 20]);
  expect([battle.hull('A'), battle.told('attack')[0]?.direct, battle.actor]).toEqual([40, false, 'A']);
  const leaving = duel({ red: ['hold-fire'] }, {}, { speed: 'full-ahead', top: 12 }).sail();
  expect(leaving.seat('red').placed).toEqual(['hold-fire']);
});

test('Hold Fire does not spring on a hidden submarine', () => {
  const fleet: Record<string, Entry> = {
    A: { at: [10, 10], kind: 'submarine', level: 'under' },
    t: { at: [10, 18], mounts: carrying('torpedo') },
  };
  expect(
    table(fleet, { placed: { red: ['hold-fire'] } })
      .sail()
      .seat('red').placed,
  ).toEqual(['hold-fire']);
});

test('Evasive Action adds 4 to the dodge of the first shot', () => {
  const battle = duel({ red: ['evasive-action'] }).sail();
  expect(battle.fire('t', [1, 4, 3, 3]).hull('t')).toBe(50);
  expect(battle.fire('t', [1, 4, 3, 3, 20]).hull('t')).toBe(40);
});

test('Brace for Impact adds 8 armour against one hit', () => {
  expect(
    duel({}, { red: ['brace-for-impact'] })
      .sail()
      .fire('t', HIT)
      .answer('brace-for-impact', [20])
      .hull('t'),
  ).toBe(48);
});

test('Smoke Screen gives cover 3 until its maker next acts', () => {
  const battle = duel({}, { blue: ['smoke-screen'] })
    .sail()
    .play('smoke-screen');
  expect([battle.ap, battle.endTurn().sail().forecast(shot('A')).needs]).toEqual([8, 9]);
  expect(battle.finishRound().ring().state.smoke).toEqual([]);
});

test('Damage Control repairs every fault, and Hull up to its full value', () => {
  const battle = duel({}, { blue: ['damage-control'] }).sail();
  expect(battle.refusal({ type: 'play-card', card: 'damage-control' })).toBe('There is nothing to repair.');
  battle.set('A', { vitality: 40, engineHits: 2, rudderHits: 1, burning: true }).play('damage-control', [6, 6]);
  expect(battle.figure('A')).toMatchObject({ vitality: 50, engineHits: 0, rudderHits: 0, burning: false });
});

test('Seize the Moment changes the order', () => {
  expect(duel({ red: ['seize-the-moment'] }).actor).toBe('t');
});

test('Second Chance rolls a miss again', () => {
  expect(
    duel({}, { blue: ['second-chance'] })
      .sail()
      .fire('t', [20])
      .answer('second-chance', [...HIT, 20])
      .hull('t'),
  ).toBe(40);
});

test('Misfire cancels a hit, and then even a cannon must be reloaded', () => {
  const battle = duel({}, { red: ['misfire'] }, { ap: 20 })
    .sail()
    .fire('t', HIT)
    .answer('misfire');
  expect([battle.hull('t'), battle.refusal(shot())]).toEqual([50, 'Empty: reload first.']);
  expect(battle.give({ type: 'reload', mount: 'cannon' }).refusal(shot())).toBeNull();
});

test('Sleight of Hand cancels Evasive Action, and the shot goes on', () => {
  const battle = duel({ red: ['evasive-action'] }, { blue: ['sleight-of-hand'] })
    .sail()
    .fire('t');
  expect(battle.answer('sleight-of-hand', [1, 4, 3, 3, 20]).hull('t')).toBe(40);
});

test('Spyglass shows face-down Action Cards, but no Speed Card', () => {
  const view = duel({ red: ['hard-over'] }, { blue: ['spyglass'] })
    .play('spyglass')
    .view('blue');
  expect([view.cards.seats[1]!.placed, view.figures[1]!.card]).toEqual([['hard-over'], null]);
});
