import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

const armed = () => table(apart(5), { figures: { A: { weapons: ['pistol', 'rifle'] } } });

test('crimson/run-and-gun: with a light weapon, 2 AP buy a Move and a Hard full burst', () => {
  const battle = armed()
    .act('A', 'move', [1, 0])
    .act('A', 'run-and-gun', 't', { dice: [4] });
  expect(battle.told('attack')).toMatchObject([{ shots: 2, chance: 0.3 }]);
  expect(battle.ap).toBe(1);
  expect(battle.refusal('A', 'run-and-gun', 't')).toBe('Only straight after a Move.');
});

test('crimson/run-and-gun: not without the Move, and not with a rifle', () => {
  expect(armed().refusal('A', 'run-and-gun', 't')).toBe('Only straight after a Move.');
  expect(armed().act('A', 'move', [1, 0]).refusal('A', 'run-and-gun', 't', { weapon: 'rifle' })).toMatch(
    /not possible/,
  );
});
