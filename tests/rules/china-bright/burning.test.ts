import { expect, test } from 'vitest';
import { landName } from '../../../src/rules/china-bright/land.ts';
import { armour } from './kit.ts';
import { move, shoot, table } from './table.ts';

const BOTTLE = shoot('t', 'bottle');
const fireAt = (x: number) => ({ map: { hazards: [{ kind: 'fire', area: [x, 0, 1, 1] }] } });

test('china/burning: through any armour it starts in box 1, and from the next round climbs and widens', () => {
  const battle = table('A . t u', { t: { armour: armour(5, 10, 10) } })
    .hurt('t', '2x1')
    .play(BOTTLE, '3x7');
  expect(landName(battle.figure('t').burn!)).toBe('3x1');
  expect([landName(battle.declare().figure('t').burn!), battle.wounds('t')]).toEqual(['4x2', '2x1']);
  expect(battle.turnOf('A').refusal(BOTTLE)).toBe('None is left.');
});

test('china/burning: reaching box 10 kills', () => {
  const battle = table('A . t u').set('t', { burn: { width: 9, height: 8, since: 0 } });
  expect([battle.declare().conditions, battle.declare().conditions]).toEqual([[], ['t dead']]);
});

test('china/burning: any land puts it out, and it stays as a wound where it had got to', () => {
  const battle = table('A . t')
    .hurt('A', '1x3')
    .set('A', { burn: { width: 2, height: 3, since: 0 } });
  battle.play({ type: 'douse', target: 'A' }, '2x1');
  expect([battle.figure('A').burn, battle.wounds('A')]).toEqual([null, '3x3']);
});

test('china/burning: walking through fire lights a burn of 2', () => {
  expect(
    table('A . . t', {}, fireAt(1))
      .declare({ A: [move(2)] })
      .figure('A').burn,
  ).toMatchObject({ width: 2, height: 1 });
});

test('china/burning: water puts it out, and fire beside water hurts once a round', () => {
  const battle = table('A . ~ t', {}, fireAt(1)).declare({ A: [move(1)] });
  expect([battle.figure('A').burn, battle.wounds('A')]).toEqual([null, '2x1']);
  expect([battle.declare().figure('A').burn, battle.wounds('A')]).toEqual([null, '4x1']);
});

test('china/burning: the forecast knows that a burn in the last Soft box fells', () => {
  const battle = table('A . t u').hurt('t', '1x2 1x3 1x4');
  expect(battle.forecast(BOTTLE).actions[0]!.fells).toBeCloseTo(0.8488, 12);
  expect(battle.play(BOTTLE, '2x7').conditions).toEqual(['t down']);
});
