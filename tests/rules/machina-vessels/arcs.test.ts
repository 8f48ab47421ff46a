import { expect, test } from 'vitest';
import { type Entry, HIT, shot, table } from './table.ts';

const ARCS = ['bow', 'stern', 'port', 'starboard'] as const;
const aimedAt = (t: Entry) => table({ A: { at: [20, 15] }, t }).sail();

test.each([
  [0, 25, 15, 'bow'],
  [0, 15, 15, 'stern'],
  [0, 20, 10, 'port'],
  [0, 20, 20, 'starboard'],
  [0, 25, 19.99, 'bow'],
  [0, 25, 20, 'bow starboard'],
  [90, 25, 15, 'port'],
  [225, 25, 20, 'stern'],
])('vessels/arcs: heading %i° from 20,15, a target at %d,%d is in: %s', (heading, x, y, arcs) => {
  const mounts = ARCS.map((arc) => ({ weapon: 'cannon', arc }));
  const battle = table({ A: { at: [20, 15], heading, mounts }, t: { at: [x, y] } }).sail();
  expect(ARCS.filter((arc) => !battle.refusal(shot('t', `${arc}-cannon`))).join(' ')).toBe(arcs);
});

test('vessels/arcs: beyond half its reach a weapon is at −3, and beyond its reach it does not fire', () => {
  expect([26, 26.01, 32].map((x) => aimedAt({ at: [x, 15] }).forecast().needs)).toEqual([12, 9, 9]);
  expect(aimedAt({ at: [32.01, 15] }).refusal(shot())).toMatch('the reach is 12');
});

test.each([
  [0, 3],
  [180, 3],
  [45, 3],
  [60, 7],
  [270, 7],
])('vessels/arcs: due east and heading %i°, armour of 7 counts %i', (heading, armour) => {
  expect(
    aimedAt({ at: [25, 15], heading, armour: 7 })
      .fire('t', [...HIT, 20])
      .hull('t'),
  ).toBe(40 + armour);
});
