import { expect, test } from 'vitest';
import type { Setting } from './lay-out.ts';
import { table } from './table.ts';

const laid = (card: string, setting: Setting = {}, drawing = 'A . . . . . . . . t') =>
  table(drawing, { placed: { blue: [card, card] }, ...setting });
const turning = (card: string) => ({ type: 'turn-card', card });

test('card sprint: +3 movement, before any AP are spent', () => {
  const battle = laid('sprint').turn('sprint').move(8);
  expect([battle.movement, battle.ap]).toEqual([0, 10]);
  expect(battle.attack('t', [20]).refusal(turning('sprint'))).toBe('Only before spending AP.');
});

test('card steady-aim: +3 to one shot', () => {
  const battle = laid('steady-aim').turn('steady-aim');
  expect(battle.refusal(turning('steady-aim'))).toBe('One is already in effect.');
  expect(battle.attack('t', [13]).told('attack')).toMatchObject([{ chance: 0.65, hit: true }]);
  expect(battle.forecast('t').chance).toBe(0.5);
});

test("card steady-aim: it needs a gun, and ends with the character's turn", () => {
  expect(laid('steady-aim', { figures: { A: { weapons: ['sabre'] } } }).refusal(turning('steady-aim'))).toBe(
    'Needs a gun in hand.',
  );
  expect(laid('steady-aim', {}, 'A B t').turn('steady-aim').endTurn().forecast('t').chance).toBe(0.5);
});

test('card overclock: +5 AP for 3 damage that no armour stops, unless that would be fatal', () => {
  const battle = laid('overclock', {
    figures: { A: { vitality: 6, armour: { physical: 9, fire: 9, aether: 9 } } },
  }).turn('overclock');
  expect([battle.ap, battle.vitality('A'), battle.movement]).toEqual([15, 3, 5]);
  expect(battle.refusal(turning('overclock'))).toBe('It would be fatal.');
  expect(battle.set('A', { vitality: 4 }).turn('overclock').vitality('A')).toBe(1);
});

test('card feint: the next blow is parried at −4', () => {
  const battle = laid('feint', { figures: { A: { weapons: ['sabre'] }, t: { weapons: ['sabre'] } } }, 'A t').turn(
    'feint',
  );
  expect(battle.attack('t', [1, 2]).told('defence')[0]!.success).toBe(false);
  expect(battle.attack('t', [1, 5]).told('defence')[0]!.success).toBe(true);
});

test('card hit-and-run: move 2 after spending AP, until more are spent', () => {
  const battle = laid('hit-and-run');
  expect(battle.refusal(turning('hit-and-run'))).toBe('Only after spending AP.');
  expect(battle.attack('t', [20]).turn('hit-and-run').move(1).movement).toBe(1);
  expect(battle.attack('t', [20]).movement).toBe(0);
});

test('card speed-loader: a free reload', () => {
  const battle = laid('speed-loader');
  expect(battle.refusal(turning('speed-loader'))).toBe('It is fully loaded.');
  expect([battle.attack('t', [20]).turn('speed-loader').loaded('A'), battle.ap]).toEqual([6, 5]);
});

test('card quick-change: a free change of weapon', () => {
  expect(laid('quick-change').refusal(turning('quick-change'))).toBe('There is no other weapon.');
  const battle = laid('quick-change', { figures: { A: { weapons: ['pistol', 'sabre'] } } }).turn('quick-change');
  expect([battle.figure('A').arms[0]!.weapon.id, battle.ap, battle.movement]).toEqual(['sabre', 10, 5]);
});

test("card seize-the-moment: +5 Reflex for the whole side, for this turn's order alone", () => {
  const figures = { A: { reflex: 8 }, B: { reflex: 6 }, t: { reflex: 12 }, u: { reflex: 9 } };
  const battle = table('A B t u', { placing: true, figures, hands: { blue: ['seize-the-moment'] } });
  expect(battle.place(['seize-the-moment']).state.order).toEqual(['A', 't', 'B', 'u']);
  expect(battle.playTo('t').forecast('A').attack!.defence!.parts).toMatchObject([{ value: 8 }]);
  expect(battle.playTo('t').state.order).toEqual(['t', 'u', 'A', 'B']);
});
