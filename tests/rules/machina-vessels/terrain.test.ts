import { expect, test } from 'vitest';
import { box, carrying, type Entry, shot, table } from './table.ts';

const BETWEEN = box(14, 5, 15, 15);
const across = (chart: object, A: Partial<Entry> = {}, t: Partial<Entry> = {}) =>
  table({ A: { at: [11.5, 10], ...A }, t: { at: [17.5, 10], ...t } }, { chart });

test.each(['island', 'rock', 'building'])('vessels/terrain: any %s blocks sight and movement', (kind) => {
  const chart = { obstacles: [{ kind, outline: BETWEEN }] };
  expect(across(chart).sail().refusal(shot())).toMatch(`${kind} is in the way`);
  expect(across(chart, { speed: 'half-ahead' }).sail().told('collision')).toMatchObject([{ ground: kind }]);
});

test('vessels/terrain: nothing blocks a mortar, or sight to or from an airship', () => {
  const chart = { obstacles: [{ kind: 'island', outline: BETWEEN }] };
  expect(
    across(chart, { mounts: carrying('mortar') })
      .sail()
      .refusal(shot('t', 'mortar')),
  ).toBeNull();
  expect(across(chart, { kind: 'airship' }).sail().refusal(shot())).toBeNull();
  expect(across(chart, {}, { kind: 'airship' }).sail().refusal(shot())).toBeNull();
});

test('vessels/terrain: fog on the line gives cover 3, once', () => {
  const needs = (...places: number[][]) =>
    across({ fog: places.map((at) => ({ at, radius: 1 })) })
      .sail()
      .forecast().needs;
  expect([needs([14, 10]), needs([14, 10], [17, 10]), needs([14, 11.1])]).toEqual([9, 9, 12]);
});

test.each([
  ['ship', 'water', [BETWEEN], 'shore'],
  ['submarine', 'water', [BETWEEN], 'shore'],
  ['tracked', 'land', [BETWEEN], 'shore'],
  ['wheeled', 'water', [box(5, 5, 14, 15)], 'shore'],
  ['ship', 'land', [box(5, 5, 14, 15)], 'shore'],
  ['airship', 'water', [BETWEEN], undefined],
] as const)('vessels/terrain: %s on a chart of %s keeps to its own element', (kind, ground, patches, stop) => {
  const battle = across({ ground, patches }, { kind, speed: 'half-ahead' }).sail();
  expect(battle.told('collision')[0]?.ground).toBe(stop);
});

test.each([
  ['water', [BETWEEN], 'A torpedo cannot cross land.'],
  ['land', [box(5, 5, 14, 15), box(15, 5, 25, 15)], 'A torpedo cannot cross land.'],
  ['land', [box(5, 5, 25, 15)], null],
])('vessels/terrain: on a chart of %s, flat land stops a torpedo but no cannon', (ground, patches, refusal) => {
  const battle = across({ ground, patches }, { mounts: carrying('torpedo', 'cannon') }).sail();
  expect([battle.refusal(shot('t', 'torpedo')), battle.refusal(shot())]).toEqual([refusal, null]);
});
