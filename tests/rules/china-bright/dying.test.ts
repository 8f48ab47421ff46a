import { expect, test } from 'vitest';
import { isDown } from '../../../src/rules/china-bright/body.ts';
import { shoot, table } from './table.ts';

test('china/dying: the Critical box starts it, and so do both Severe boxes, but not one', () => {
  const after = (wounds: string, box: number) =>
    table('A . t u').hurt('t', wounds).play(shoot('t'), '3x9').take(box).conditions;
  expect([after('', 10), after('1x8', 9), after('', 9)]).toEqual([['t dying'], ['t dying'], []]);
});

test('china/dying: each declaration crosses off the lowest empty box, and the last is death', () => {
  const battle = table('A . t u').hurt('t', '1x2 1x5 1x6 1x8 1x9 1x10').set('t', { dying: true });
  battle.declare().declare().declare();
  expect(battle.figure('t').boxes.flatMap(({ crossed }, i) => (crossed ? i + 1 : []))).toEqual([1, 3, 4]);
  expect([battle.figure('t').status, isDown(battle.figure('t'))]).toEqual(['in', false]);
  expect(battle.declare().figure('t').status).toBe('dead');
});
