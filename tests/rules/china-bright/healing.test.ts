import { expect, test } from 'vitest';
import { awarenessOf } from '../../../src/rules/china-bright/awareness.ts';
import { landName } from '../../../src/rules/china-bright/land.ts';
import { table } from './table.ts';

const ACTIVE = { type: 'stay-active' };
const carrying = (wounds: string) => table('A B . t', { A: { wounds }, B: { traumaKit: true, masterDice: 1 } });

test('china/healing: with rest Soft wounds fade, flexed Health heals, and the worst wound sinks', () => {
  const rested = (height: number) => carrying('3x2 3x6 4x9').give({ type: 'rest', height }).wounds('A');
  expect([rested(5), rested(6)]).toEqual(['3x6 4x8', '2x6 4x8']);
});

test('china/healing: rest never leaves a character Down', () => {
  expect(carrying('3x5 3x6 3x8').give({ type: 'rest', height: 5 }).wounds('A')).toBe('1x5 3x6 3x8');
});

test('china/healing: one who rested has Awareness 1x1 in the first round only', () => {
  const battle = carrying('2x1').give({ type: 'rest', height: 5 });
  const awareness = () => landName(awarenessOf(battle.state, battle.figure('A')));
  expect(awareness()).toBe('1x1');
  battle.declare();
  expect(awareness()).toBe('2x2');
});

test('china/healing: a land of Beef + Psyche takes its Width from the highest wound at or below it', () => {
  expect(carrying('1x2 3x6 4x9').give(ACTIVE, [7, 7, 1, 2]).wounds('A')).toBe('1x2 1x6 4x9');
});

test('china/healing: with no land the highest wound sinks onto the next box, which may fill a tier', () => {
  expect(carrying('2x5 3x6').give(ACTIVE, [1, 2, 3, 4]).wounds('A')).toBe('5x5');
  expect(carrying('1x5 1x6 3x8').give(ACTIVE, [1, 2, 3, 4]).conditions).toEqual(['A down']);
});

test('china/healing: care gives a second roll with the special dice of a medic, who has one patient', () => {
  const battle = table('A B C t', {
    A: { wounds: '5x6' },
    B: { traumaKit: true, masterDice: 1 },
    C: { wounds: '1x1' },
  });
  expect(battle.give({ ...ACTIVE, medic: 'B' }, [6, 6, 1, 2, 1, 2, 8]).wounds('A')).toBe('1x6');
  expect(battle.refusal({ ...ACTIVE, medic: 'B' })).toMatch('no free medic');
});
