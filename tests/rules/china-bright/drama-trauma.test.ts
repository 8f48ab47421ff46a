import { expect, test } from 'vitest';
import { awarenessOf } from '../../../src/rules/china-bright/awareness.ts';
import { defenceOf } from '../../../src/rules/china-bright/body.ts';
import { landName } from '../../../src/rules/china-bright/land.ts';
import { movePoints } from '../../../src/rules/china-bright/reach.ts';
import { pools } from './kit.ts';
import { shoot, table } from './table.ts';

const injured = (part: string, options = {}) =>
  table('A . t', { A: { ...pools(10), awareness: [2, 5], defence: [1, 3] } }, { options })
    .hurt('A', '1x1 1x2 2x6')
    .declare()
    .trauma('A', 6, part);

test('china/drama-trauma: the box is emptied, and the wound penalty gives way to one die', () => {
  const battle = injured('leg');
  expect([battle.wounds('A'), battle.forecast(shoot('t')).by]).toEqual(['1x1 1x2', { Trauma: -1 }]);
});

test('china/drama-trauma: an injury hampers what its part does, by the Width of the widest damage', () => {
  const head = injured('head');
  expect(landName(awarenessOf(head.state, head.figure('A')))).toBe('2x3');
  expect(landName(defenceOf(injured('gut').figure('A')))).toBe('1x1');
  expect(injured('hand').forecast(shoot('t')).by['Injured arm']).toBe(-2);
  expect(movePoints(injured('foot').figure('A'), false)).toBe(2);
  expect(movePoints(injured('foot').hurt('A', '3x1').figure('A'), false)).toBe(1);
});

test('china/drama-trauma: there is one a battle, or by the option one for each tier', () => {
  expect(injured('leg').declare().waitsFor).toBe('blue flex');
  const battle = injured('leg', { traumaForEachTier: true }).declare().trauma('A', 1, 'arm');
  expect(battle.declare().waitsFor).toBe('red flex');
});

test('china/drama-trauma: it cannot stop Dying', () => {
  const battle = table('A . t u').play(shoot('t'), '2x10').take(10).trauma('t', 10, 'neck');
  expect([battle.wounds('t'), battle.figure('t').dying]).toEqual(['', true]);
});
