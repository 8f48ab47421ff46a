import { expect, test } from 'vitest';
import { carrying, type Entry, HIT, NO_DODGE, shot, table } from './table.ts';

const duel = (A: Partial<Entry> = {}, t: Partial<Entry> = {}) =>
  table({ A: { at: [10, 10], ...A }, t: { at: [10, 15], ...t } });

test('vessels/as-on-foot: the highest Reflex acts first', () => {
  expect([duel().actor, duel({}, { reflex: 12 }).actor]).toEqual(['A', 't']);
});

test('vessels/as-on-foot: it moves before it spends AP, and a shot costs them hit or miss', () => {
  const battle = duel();
  expect([battle.refusal(shot()), battle.refusal({ type: 'buy-card' })]).toEqual(
    Array(2).fill('It must move before it spends AP.'),
  );
  expect(battle.sail().fire('t', [20]).fire('t', [20]).refusal(shot())).toBe('Needs 4 AP.');
});

test('vessels/as-on-foot: attack, dodge, Marksmanship and armour wear down the Hull', () => {
  const battle = duel({ marksmanship: 65 }, { armour: 4 }).sail();
  expect(battle.forecast().chance).toBe(13 / 20);
  // 70% of 15, rounded up, less 4.
  expect(battle.fire('t', [13, ...NO_DODGE, 15, 9]).hull('t')).toBe(50 - 7);
  expect(battle.fire('t', [13, 2, 2, 2]).hull('t')).toBe(50 - 7);
});

test('vessels/as-on-foot: critical damage is doubled, and draws a card', () => {
  const battle = duel({ marksmanship: 65 })
    .sail()
    .fire('t', [...HIT, 15, 2, 1]);
  expect([battle.hull('t'), battle.seat('blue').hand.length]).toEqual([50 - 21, 1]);
});

test('vessels/as-on-foot: at 0 Hull it is out, with no Luck', () => {
  const battle = duel({}, { hull: 10 })
    .sail()
    .fire('t', [...HIT, 20]);
  expect([battle.told('luck'), battle.state.outcome?.winner]).toEqual([[], 'blue']);
});

test('vessels/as-on-foot: reloading costs half of full AP, and a card 2', () => {
  const battle = duel({ ap: 15, mounts: carrying('mortar') })
    .sail()
    .fire('t', [20], 'mortar');
  expect(battle.figure('A').mounts[0]!.loaded).toBe(1);
  battle.give({ type: 'reload', mount: 'mortar' }).give({ type: 'buy-card' });
  expect([battle.ap, battle.figure('A').mounts[0]!.loaded, battle.seat('blue').hand.length]).toEqual([1, 2, 1]);
});
