import { expect, test } from 'vitest';
import { armour } from './kit.ts';
import { shoot, table } from './table.ts';

const hurtIn = (worn: ReturnType<typeof armour>) =>
  table('A . t', { A: { armour: worn } })
    .hurt('A', '4x6')
    .declare();

test('china/ablation: armour that soaks up a trauma loses 1 from each value, and leaves no injury', () => {
  const battle = hurtIn(armour(3, 5, 3)).trauma('A', 6, 'armour');
  expect([battle.figure('A').armour, battle.forecast(shoot('t')).modifiers]).toEqual([armour(2, 4, 2), []]);
});

test('china/ablation: armour without any soaks up nothing', () => {
  expect(hurtIn(armour(1, 1, 0)).refusal({ type: 'trauma', figure: 'A', box: 6, part: 'armour' })).toMatch(
    'cannot become',
  );
});
