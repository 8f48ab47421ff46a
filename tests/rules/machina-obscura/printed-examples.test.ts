import { expect, test } from 'vitest';
import { table } from './table.ts';

const fencing = () =>
  table('A t', {
    figures: {
      A: { weapons: ['rapier'], close: 6, talents: { blade: 4 }, marksmanship: 55, criticalNumbers: [7, 13] },
      t: { weapons: ['sabre'], parry: 5, talents: { blade: 2 }, armour: { physical: 7, fire: 0, aether: 0 } },
    },
  });
const faces = (...shown: number[]) => shown.map((face) => ({ face }));

test('the first printed example: a rapier does 26 when critical, and 19 through leather', () => {
  const battle = fencing().attack('t', [9, 15, 5, 6, 10, 1, 7]);
  expect(battle.events).toMatchObject([
    { type: 'attack', face: 9, chance: 10 / 20, hit: true },
    {
      type: 'defence',
      thrown: { total: 15 },
      success: false,
      attack: { defence: { parts: [{ value: 5 }, { value: 2 }] } },
    },
    { type: 'damage', thrown: { dice: faces(5, 6, 10, 1), total: 22 }, critical: true, scaled: 26, damage: 19 },
    { type: 'wound', damage: 19, vitality: 11 },
    { type: 'draw', side: 'blue' },
  ]);
});

test('the first printed example: the same dice do 14 when not critical', () => {
  expect(fencing().attack('t', [9, 15, 5, 6, 10, 1, 8]).told('damage')).toMatchObject([{ scaled: 14, damage: 7 }]);
});

test('the second printed example: a revolver would kill with 32, but Luck makes it miss', () => {
  const battle = table('A . . . b t', {
    figures: { A: { weapons: ['revolver'], ranged: 8, talents: { pistol: 5 }, marksmanship: 95 }, t: { reflex: 10 } },
  });
  expect(battle.forecast('t').by).toEqual({ 'Ranged attack': 8, Talent: 5, Marksmanship: 2, Cover: -3 });
  expect(battle.attack('t', [7, 5, 6, 6, 11, 5, 17, 2, 4]).events).toMatchObject([
    { type: 'attack', face: 7, chance: 12 / 20, hit: true },
    { type: 'defence', rule: 'machina/dodge', thrown: { dice: faces(5, 6, 6) }, success: false },
    { type: 'damage', thrown: { dice: faces(11, 5) }, criticalDice: [17, 2], critical: true, damage: 32 },
    { type: 'luck', success: true },
  ]);
  expect(battle.vitality('t')).toBe(30);
});
