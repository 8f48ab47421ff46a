import { expect, test } from 'vitest';
import { CYBORG } from './kit.ts';
import { announcing, apart, MISS, table } from './table.ts';

const slow = (nc: number) => table(apart(9), { figures: { A: { nc } } });

test.each([
  ['laser', 19],
  ['laser laser / laser', 17],
  ['grenade', 18],
  ['rifle flamer / fist', 17],
  ['repair', 20],
])('cyborg/movement-penalty: "%s" leaves %i of 20', (actions, left) => {
  expect(
    table('A . t', { figures: { A: CYBORG } })
      .announce('A', actions)
      .allowance('A'),
  ).toBe(left);
});

test('cyborg/movement-penalty: it holds before the attack is made, and forgoing gives it back', () => {
  const battle = slow(5).plan({ A: '/ grenade' }, { A: [8, 0] });
  expect(battle.place('A')).toBe('3,0');
  expect(battle.forgo('A', 'grenade', 9).nextTurn().walked('A')).toEqual(['1: 2,0', '2: 3,0', '9: 5,0']);
});

test('cyborg/movement-penalty: revising gives back the old attacks, and charges for the new', () => {
  const battle = table('A . t').plan({ A: 'rifle / grenade grenade' }).forgo('A', 'rifle', 2).playTo(6);
  expect(battle.allowance('A')).toBe(16);
  expect(battle.give({ type: 'revise', figure: 'A' }).announce('A', '/ dart').allowance('A')).toBe(19);
});

test('cyborg/movement-penalty: an attack cannot be added once its price has been walked', () => {
  const battle = slow(5)
    .declare({ A: 'rifle' }, { A: [4, 0] })
    .forgo('A', 'rifle', 2)
    .playTo(6);
  battle.give({ type: 'revise', figure: 'A' });
  expect(battle.refusal(announcing('A', 'grenade', 2))).toBe('No movement is left to pay for it.');
  expect(battle.refusal(announcing('A', 'rifle', 2))).toBeNull();
});

test('cyborg/movement-penalty: a side is not asked to move once walking and attacks have spent its allowance', () => {
  const battle = slow(3)
    .plan({ A: 'rifle' }, { A: [8, 0] })
    .attack('A', 't', MISS);
  expect(battle.playTo(3).waitsFor).toBe('red move 3');
});
