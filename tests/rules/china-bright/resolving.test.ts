import { expect, test } from 'vitest';
import { move, shoot, table } from './table.ts';

test('china/resolve: lands act by Height, then Width, then Awareness', () => {
  const battle = table('A B t u', { B: { awareness: [2, 5] } });
  battle.declare({ A: [shoot('t')], B: [shoot('t')], t: [shoot('A')], u: [shoot('A')] });
  expect(battle.roll('3x6').roll('2x7').roll('2x6').roll('2x6').ladder).toEqual(['u 2x7', 't 3x6', 'B 2x6', 'A 2x6']);
});

test('china/resolve: one who starts Dying loses its lands and its move', () => {
  const battle = table('A . t . u').declare({ A: [shoot('t')], t: [move(3), shoot('A')] });
  battle.roll('4x9').roll('2x10').act().take(10);
  expect(battle.told('lands-lost')).toMatchObject([{ figure: 't', lands: [{ width: 4, height: 9 }] }]);
  expect([battle.place('t'), battle.wounds('A')]).toEqual(['2,0', '']);
});
