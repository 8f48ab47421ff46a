import { expect, test } from 'vitest';
import { foreseeWalks } from '../../../src/rules/cyborg-commando/movement.ts';
import { apart, MISS, routing, table } from './table.ts';

test('cyborg/movement: a route is walked two squares a phase, but not in a phase with an action', () => {
  const battle = table(apart(8))
    .plan({ A: 'rifle' }, { A: [5, 0] })
    .attack('A', 't', MISS)
    .nextTurn();
  expect(battle.walked('A')).toEqual(['1: 2,0', '3: 4,0', '4: 5,0']);
});

test('cyborg/movement: NC 7 goes 7 squares a turn, and walks the rest of its route in the next', () => {
  const battle = table(apart(12), { figures: { A: { nc: 7 } } });
  expect(battle.plan({}, { A: [10, 0] }).place('A')).toBe('7,0');
  expect(battle.plan({}).place('A')).toBe('10,0');
});

test('cyborg/movement: rough ground eats the allowance, and an odd point is not carried over', () => {
  const battle = table('A . , , . t', { figures: { A: { nc: 5 } } }).plan({}, { A: [4, 0] });
  expect(battle.walked('A')).toEqual(['1: 1,0', '2: 2,0', '3: 3,0']);
});

test.each([
  [3, '1,0'],
  [2, '0,0'],
])('cyborg/movement: one step may cost 3, if the allowance covers it (NC %i)', (nc, end) => {
  const battle = table('A , . t', { figures: { A: { nc } }, doors: [[1, 0, 1, 1]] }).plan({}, { A: [1, 0] });
  expect(battle.place('A')).toBe(end);
  expect(battle.history.some(({ type }) => type === 'door')).toBe(nc === 3);
});

test('cyborg/movement: a route costs at most 20, and never leads through an enemy', () => {
  expect(table(apart(23)).refusal(routing('A', 20))).toBeNull();
  expect(table(apart(23)).refusal(routing('A', 21))).toMatch(/^No route/);
  expect(table('A t .').refusal(routing('A', 2))).toMatch(/^No route/);
});

test('cyborg/movement: a route can be redrawn once a phase, and one to its own square halts', () => {
  const battle = table(apart(9))
    .declare({}, { A: [8, 0] })
    .playTo(3)
    .route('A', 0);
  expect(battle.refusal(routing('A', 1))).toMatch(/cannot take a new route/);
  expect(battle.playTo(4).done().route('A', 2).nextTurn().walked('A')).toEqual(['1: 2,0', '2: 4,0', '3: 2,0']);
});

test('cyborg/movement: an ally can be passed within one phase, but not two in a row', () => {
  expect(
    table('A B . . t')
      .plan({}, { A: [3, 0] })
      .walked('A'),
  ).toEqual(['1: 2,0', '2: 3,0']);
  expect(
    table('A B C . t')
      .plan({}, { A: [3, 0] })
      .walked('A'),
  ).toEqual([]);
});

test('cyborg/movement: a file moves off together', () => {
  const battle = table('A B C . . t')
    .declare({}, { A: [2, 0], B: [3, 0], C: [4, 0] })
    .done();
  expect(['A', 'B', 'C'].map((id) => battle.walked(id))).toEqual([['1: 2,0'], ['1: 3,0'], ['1: 4,0']]);
});

test('cyborg/movement: a character goes round an enemy who steps into its way', () => {
  const battle = table('A . . . . .\n. . . t . .').plan({}, { A: [5, 0], t: [3, 0] });
  expect([battle.place('A'), battle.place('t')]).toEqual(['5,0', '3,0']);
});

test('cyborg/movement: the walks that are foreseen are those that are walked', () => {
  const battle = table(apart(9)).announce('A', 'rifle').route('A', 5);
  expect(foreseeWalks(battle.view('blue'), 'blue').map(({ phase, path }) => `${phase}: ${path.at(-1)!.x},0`)).toEqual(
    battle.plan({}).attack('A', 't', MISS).nextTurn().walked('A'),
  );
});
