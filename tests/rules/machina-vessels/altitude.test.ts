import { expect, test } from 'vitest';
import { carrying, type Entry, FAR, NO_DODGE, shot, table } from './table.ts';

const AIRSHIP: Entry = { at: [10, 10], kind: 'airship', mounts: carrying('cannon', 'bomb') };

test('vessels/altitude: changing costs half its AP, and needs room', () => {
  const battle = table({ A: AIRSHIP, t: FAR }).sail().goTo('high');
  expect([battle.figure('A').level, battle.ap]).toEqual(['high', 5]);
  expect(battle.refusal({ type: 'change-level', level: 'surface' })).toMatch('cannot go');
  const beneath = table({ A: AIRSHIP, t: { ...AIRSHIP, level: 'high' } }).sail();
  expect(beneath.refusal({ type: 'change-level', level: 'high' })).toBe('t is in the way.');
});

test.each([
  ['ship', 'cannon', 'low', true],
  ['ship', 'cannon', 'high', false],
  ['ship', 'anti-air-gun', 'high', true],
  ['ship', 'torpedo', 'low', false],
  ['airship', 'cannon', 'high', true],
] as const)('vessels/altitude: %s with %s reaches one that is %s: %s', (kind, weapon, level, reaches) => {
  const battle = table({ A: { at: [10, 15], kind, mounts: carrying(weapon) }, t: { ...AIRSHIP, level } }).sail();
  expect(battle.refusal(shot('t', weapon)) === null).toBe(reaches);
});

test('vessels/altitude: from high, attacks on the surface are at −3', () => {
  const needs = (level: 'low' | 'high', kind: 'ship' | 'airship') =>
    table({ A: { ...AIRSHIP, level }, t: { at: [10, 15], kind } })
      .sail()
      .forecast().needs;
  expect([needs('high', 'ship'), needs('low', 'ship'), needs('high', 'airship')]).toEqual([9, 12, 12]);
});

test('vessels/altitude: bombs fall from low, on what it passed over in this turn', () => {
  const battle = table({
    A: { ...AIRSHIP, level: 'high', speed: 'full-ahead' },
    t: { at: [13, 10], armour: 4 },
    u: { at: [13, 13] },
  }).sail();
  expect(battle.refusal(shot('t', 'bomb'))).toBe('It must be low to bomb.');
  expect(battle.goTo('low').refusal(shot('u', 'bomb'))).toMatch('did not pass over');
  expect(battle.fire('t', [12, ...NO_DODGE, 20], 'bomb').hull('t')).toBe(44);
  expect(battle.finishRound().ring().sail().refusal(shot('t', 'bomb'))).toMatch('did not pass over');
});
