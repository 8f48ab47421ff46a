import { expect, test } from 'vitest';
import type { Profile } from './lay-out.ts';
import { table } from './table.ts';

const against = (t: Profile) => table('A t', { figures: { A: { weapons: ['sabre'] }, t } });

test('machina/parry: a W20 against basic parry and talent, without Marksmanship, stops any number of blows', () => {
  const guard = () => against({ weapons: ['sabre'], parry: 5, talents: { blade: 3 }, marksmanship: 120 });
  expect(guard().attack('t', [1, 8]).attack('t', [1, 8]).story).toBe('attack defence');
  expect(guard().attack('t', [1, 9, 20]).vitality('t')).toBe(20);
});

test('machina/parry: it takes a weapon fit to parry, in hand', () => {
  expect(against({ weapons: ['dagger'] }).attack('t', [1, 20]).story).toBe('attack damage wound');
  expect(against({ weapons: ['pistol', 'sabre'] }).forecast('t').attack!.defence).toBeNull();
});

test('machina/parry: a shot is not parried, even from the next square', () => {
  expect(table('A t', { figures: { t: { weapons: ['sabre'] } } }).forecast('t').attack!.defence!.kind).toBe('dodge');
});
