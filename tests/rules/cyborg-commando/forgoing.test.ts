import { expect, test } from 'vitest';
import { announcing, apart, MISS, table } from './table.ts';

const revise = (figure: string) => ({ type: 'revise', figure });

test('cyborg/forgo: forgoing in the first cycle lets that character, and no other, revise its second', () => {
  const battle = table('A B t').plan({ A: 'rifle / rifle rifle', B: '/ dart' }).forgo('A', 'rifle', 2).playTo(6);
  expect(battle.waitsFor).toBe('blue revise 6');
  expect(battle.legal).toEqual([{ type: 'ready' }, revise('A')]);
  battle.give(revise('A')).announce('A', '/ flamer').done();
  expect(battle.told('announcements')).toMatchObject([{ revised: true, all: [{ figure: 'A' }] }]);
  expect(battle.figure('A').orders).toEqual([
    { action: 'rifle', phase: 2, fate: 'forgone' },
    { action: 'flamer', phase: 9, fate: 'due' },
  ]);
});

test('cyborg/forgo: a character revises once, and only its second cycle', () => {
  const battle = table('A . t').plan({ A: 'rifle' }).forgo('A', 'rifle', 2).playTo(6).give(revise('A'));
  expect(battle.refusal(revise('A'))).toMatch(/may revise once/);
  expect(battle.refusal(announcing('A', 'rifle', 1))).toMatch(/cannot announce that now/);
});

test('cyborg/forgo: without revising, the second cycle stands', () => {
  const battle = table('A . t').plan({ A: 'rifle / dart' }).forgo('A', 'rifle', 2);
  expect(battle.nextAction().waitsFor).toBe('blue act 8');
});

test('cyborg/forgo: an action may be forgone early, but one of the second cycle earns no revision', () => {
  const battle = table('A . t').declare({ A: 'rifle / dart' }).forgo('A', 'dart', 8);
  expect(battle.nextAction().attack('A', 't', MISS).playTo(6).waitsFor).toBe('red move 6');
});

test('cyborg/forgo: an attack with no target is forgone without asking, and that earns a revision', () => {
  const battle = table(apart(11)).plan({ A: 'rifle' });
  expect(battle.history.filter(({ type }) => type === 'forgone')).toMatchObject([{ phase: 2, cause: 'useless' }]);
  expect(battle.waitsFor).toBe('blue revise 6');
});

test('cyborg/forgo: the right to revise does not last into the next turn', () => {
  const battle = table('A . t').plan({ A: 'rifle' }).forgo('A', 'rifle', 2).nextTurn();
  expect(battle.plan({}).waitsFor).toBe('blue announce 1');
});
