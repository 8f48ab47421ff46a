import { expect, test } from 'vitest';
import { CREATURES } from '../../../src/rules/crimson-blues/content.ts';
import { armsFor } from '../../../src/rules/crimson-blues/muster.ts';
import { table } from './table.ts';

test('crimson/unarmed: a punch does STR damage', () => {
  const battle = table('A t', { figures: { A: { str: 14, weapons: [] } } });
  expect(battle.act('A', 'melee', 't', { dice: [20, 3] }).figure('t').hp).toBe(30 - 14);
});

test('crimson/unarmed: natural weapons take the place of fists', () => {
  const armsWith = (weapons: string[]) =>
    armsFor({ ...CREATURES.get('rifleman')!, weapons }).map(({ weapon }) => weapon.id);
  expect(armsWith(['knife'])).toEqual(['knife', 'unarmed']);
  expect(armsWith(['claws'])).toEqual(['claws']);
});
