import { expect, test } from 'vitest';
import { HIT, table } from './table.ts';

const threeSides = (drawing = 'A . t . u v') =>
  table(drawing, { figures: { u: { side: 'green', ip: 1 }, v: { side: 'green', arrives: 2 } } });

test('board/objectives: if the last side to announce concedes, the turn begins', () => {
  const battle = threeSides().announce('A', 'rifle').done().done().concede('green');
  expect([battle.story, battle.waitsFor]).toEqual(['side-out announcements phase', 'blue move 1']);
});

test('board/objectives: an attack whose only target has conceded is forgone', () => {
  const battle = threeSides('t # A . u v').plan({ A: 'rifle' }).concede('green');
  expect(battle.told('forgone')).toMatchObject([{ figure: 'A', cause: 'useless' }]);
});

test('board/objectives: a side that concedes in the middle of a phase leaves the harm that it has done', () => {
  const battle = threeSides().set('t', { ip: 1 }).plan({ u: 'rifle rifle' }).attack('u', 't', HIT).concede('green');
  expect([battle.story, battle.state.outcome?.winner]).toEqual(['side-out out outcome', 'blue']);
});

test('board/objectives: a beaten side fires back, is then asked nothing, and gets no reinforcements', () => {
  const battle = threeSides().plan({ A: 'rifle', u: 'rifle' }).attack('A', 'u', HIT);
  expect(battle.attack('u', 'A', HIT).story).toBe('attack damage out side-out');
  expect(battle.state.waiting).toEqual(['red', 'blue']);
  expect([battle.nextTurn().state.waiting, battle.figure('v').status]).toEqual([['blue', 'red'], 'out']);
});
