import { expect, test } from 'vitest';
import { CYBORG } from './kit.ts';
import { MISS, table } from './table.ts';

test.each([
  ['laser', 1],
  ['rifle', 2],
  ['dart', 3],
  ['grenade', 4],
  ['flamer', 4],
  ['fist', 5],
  ['screech', 5],
  ['repair', 5],
])('cyborg/phases: %s acts in phase %i, and five phases later', (action, phase) => {
  const battle = table('A t', { figures: { A: CYBORG } }).set('A', { ip: 50 });
  expect(battle.plan({ A: `${action} / ${action}` }).waitsFor).toBe(`blue act ${phase}`);
  expect(battle.forgo('A', action, phase).nextAction().waitsFor).toBe(`blue act ${phase + 5}`);
});

test('cyborg/phases: the faster weapon acts first, whatever the order of announcing', () => {
  const battle = table('A . t').plan({ A: 'flamer rifle', t: 'dart' });
  battle.attack('A', 't', MISS).nextAction().attack('t', 'A', MISS).nextAction().attack('A', 't', MISS);
  expect(battle.history.flatMap((event) => (event.type === 'attack' ? event.weapon : []))).toEqual([
    'rifle',
    'dart',
    'flamer',
  ]);
});

test('cyborg/phases: a turn has ten phases, and the round limit counts turns', () => {
  const battle = table('A . t', { roundLimit: { rounds: 2, winner: 'red' } }).nextTurn();
  expect(battle.history.flatMap((event) => (event.type === 'phase' ? event.phase : []))).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  expect(battle.waitsFor).toBe('blue announce 1');
  expect(battle.nextTurn().state.outcome).toMatchObject({ winner: 'red', cause: 'round-limit' });
});
