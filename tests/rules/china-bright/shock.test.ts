import { expect, test } from 'vitest';
import { armour } from './kit.ts';
import { move, shoot, shove, table } from './table.ts';

const railAt = (x: number) => ({ map: { hazards: [{ kind: 'rail', area: [x, 0, 1, 1] }] } });

test('china/shock: a baton does its own land whatever was rolled, and armour does not stop it', () => {
  expect(table('A t', { t: { armour: armour(5, 10, 10) } }).play(shoot('t', 'baton'), '2x1').choices).toBe(
    '4x4 3x5 2x6',
  );
});

test('china/shock: a live rail does 4x6 once in each round spent on it', () => {
  const battle = table('A t .', {}, railAt(2)).play(shove('t'), '2x3');
  expect(battle.choices).toBe('5x5 4x6 3x7');
  expect([battle.take(6).waitsFor, battle.wounds('t')]).toEqual(['red trauma', '4x6']);
  expect(battle.declare().choices).toBe('5x5 3x7');
});

test('china/shock: a move goes round a rail if it is long enough', () => {
  const walk = (x: number) =>
    table('A . . .\n. . . t', {}, railAt(1))
      .declare({ A: [move(x)] })
      .told('rail');
  expect([walk(2).length, walk(3).length]).toEqual([0, 1]);
});
