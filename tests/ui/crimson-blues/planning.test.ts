import { expect, test } from 'vitest';
import { actorOf } from '../../../src/rules/crimson-blues/field.ts';
import { planOf, type Wish } from '../../../src/ui/crimson-blues/planning/plan.ts';
import { prospectsOf, shotsDrawnBy } from '../../../src/ui/crimson-blues/planning/prospects.ts';
import { usefulLeft } from '../../../src/ui/crimson-blues/planning/unspent.ts';
import { apart, type Battle, table } from '../../rules/crimson-blues/table.ts';

function plan(battle: Battle, x: number, y = 0, wish: Wish = {}) {
  return planOf(battle.view('blue'), 'A', wish, { x, y })!;
}

test.each([
  [5, ['move']],
  [7, ['sprint']],
  [10, ['move', 'move']],
  [17, ['move', 'move', 'sprint']],
])('a square %i away takes the fewest AP, with Stamina only if that saves one', (x, types) => {
  const battle = table(apart(20));
  const { commands } = plan(battle, x);
  expect(commands.map(({ type }) => type)).toEqual(types);
  for (const command of commands) battle.give(command);
  expect(battle.figure('A').at).toEqual({ x, y: 0 });
});

test('a Sprint can be declined, and a square too far says so', () => {
  const battle = table(apart(20));
  expect(plan(battle, 7, 0, { group: 'move', type: 'move' }).ap).toBe(2);
  expect(plan(battle, 18).refusal).toBe('Out of reach with 3 AP.');
});

test('a journey does not pause on an ally', () => {
  const { commands } = plan(table('A . . . . B . . . . . . t'), 9);
  expect(commands).toEqual([4, 9].map((x) => ({ type: 'move', to: { x, y: 0 } })));
});

test('pointing at an enemy means the best attack that the AP allow', () => {
  const battle = table(apart(6));
  expect(plan(battle, 6).choice.type).toBe('aimed-fire');
  battle.act('A', 'move', [1, 0]).act('A', 'move', [2, 0]);
  expect(plan(battle, 6).choice.type).toBe('reaction-fire');
});

test('the odds from a square are those that the figure finds when it gets there', () => {
  const battle = table('A . . . . . . . . . . . = t', { doors: [[2, 0, 2, 1]] });
  const { journey, commands } = plan(battle, 4);
  const [promised] = prospectsOf(journey!.arrival);
  battle.give(commands[0]!);
  expect(promised!.attack!.forecast).toEqual(plan(battle, 13).forecast);
  expect(promised!.threat!.open).toBe(battle.forecast('t', 'aimed-fire', 'A').chance);
});

test('a route warns of the Overwatch shot that it will draw', () => {
  const battle = table(apart(13), { figures: { t: { statuses: ['overwatch'], weapons: ['pistol'] } } });
  const view = battle.view('blue');
  const { journey, commands } = plan(battle, 5);
  const warned = shotsDrawnBy(view, actorOf(view)!, journey!.path).map(({ target }) => target.at);
  expect(warned).toEqual([{ x: 3, y: 0 }]);
  expect(
    battle
      .give(commands[0]!)
      .told('attack')
      .map(({ at }) => at),
  ).toEqual(warned);
});

test('ending a turn asks only while something useful is left', () => {
  expect(usefulLeft(table('A = . t').view('blue'))).toEqual(['use Aimed Fire on t (55%)', 'Take Cover']);
  expect(usefulLeft(table('A . . . # t').act('A', 'move', [1, 0]).view('blue'))).toEqual([]);
});
