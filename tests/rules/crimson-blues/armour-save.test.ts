import { expect, test } from 'vitest';
import { ARMOURY } from './armoury.ts';
import { table } from './table.ts';

/** One shot that does 7 damage at PEN 4. */
function hit(lead: number, face: number) {
  const figures = { A: { weapons: [{ ...ARMOURY.rifle, damage: '7', penetration: 4 }] }, t: { armour: 4 + lead } };
  return table('A . t', { figures })
    .act('A', 'reaction-fire', 't', { dice: [20, face] })
    .told('hit')[0]!;
}

// What the faces 1 to 6 do: a Critical Hit, a Wound or a Save.
test.each([
  [4, 'ssssss'],
  [3, 'ssssss'],
  [2, 'wsssss'],
  [1, 'wwssss'],
  [0, 'cwwsss'],
  [-1, 'cwwwss'],
  [-2, 'ccwwws'],
  [-3, 'cccwww'],
  [-4, 'cccwww'],
])('crimson/armour-save: ARM − PEN of %i gives %s', (lead, results) => {
  expect([1, 2, 3, 4, 5, 6].map((face) => hit(lead, face).result[0]).join('')).toBe(results);
});

test('crimson/armour-save: damage is halved only at +2, and rounds up', () => {
  expect([hit(2, 1).hpLost, hit(1, 1).hpLost, hit(2, 2).hpLost]).toEqual([4, 7, 0]);
});
