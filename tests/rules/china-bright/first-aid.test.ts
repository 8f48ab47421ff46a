import { expect, test } from 'vitest';
import { aid, shoot, table } from './table.ts';

const bleeding = (traumaKit: boolean) =>
  table('B A . t', { A: { traumaKit } }).hurt('B', '2x10').set('B', { dying: true });

test('china/first-aid: any land with a trauma kit stops Dying, and nothing else does', () => {
  expect(bleeding(true).play(aid('B'), '2x1').conditions).toEqual(['B stable']);
  expect(bleeding(false).turnOf('A').refusal(aid('B'))).toBe('Only a trauma kit stops Dying.');
});

test('china/first-aid: a stabilised character crosses off no more, until any wound starts it Dying again', () => {
  const battle = bleeding(true)
    .play(aid('B'), '2x1')
    .declare({ t: [shoot('B')] });
  expect(battle.figure('B').boxes.filter(({ crossed }) => crossed)).toHaveLength(1);
  expect(battle.roll('2x3').act().take(3).conditions).toEqual(['B dying']);
});

test('china/first-aid: a land empties a Soft or Serious box no higher than itself, which may get the patient up', () => {
  const treated = (land: string) => table('B A . t').hurt('B', '2x5 2x6 3x7 3x8').play(aid('B'), land);
  expect(treated('3x4').verdict).toBe('too-low');
  expect([treated('2x5').wounds('B'), treated('2x5').conditions]).toEqual(['2x6 3x7 3x8', ['B up']]);
  expect(treated('2x10').wounds('B')).toBe('2x5 2x6 3x8');
});
