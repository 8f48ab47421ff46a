import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enlisted } from '../../src/forces/force.ts';
import { merged, readLibrary, sizeOf, without, writeLibrary } from '../../src/forces/library.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { generateSkirmish } from '../../src/skirmish/generate.ts';

const SYSTEM = 'cyborg-commando';
// Frozen: every later Enfilade must read this file as it is.
const FROZEN = readFileSync(new URL('library-version-1.json', import.meta.url), 'utf8');
const library = readLibrary(FROZEN);
const shelf = library[SYSTEM];

test('a library of version 1 is read and written whole, and its party takes the field', () => {
  expect(JSON.parse(writeLibrary(library))).toEqual(JSON.parse(FROZEN));
  const field = generateSkirmish({ system: SYSTEM, seed: 'a', size: 'small' });
  const file = shelf.parties[0].figures.reduce((before, figure) => enlisted(before, 0, figure, shelf), field);
  expect(checkScenario(file).sides[0].figures.slice(-2)).toMatchObject([{ name: 'Kim' }, { name: 'Lee' }]);
  expect(file.own).toEqual({ roster: shelf.roster, weapons: shelf.weapons });
});

test.each([
  ['"version": 1', '"version": 2', 'has version 2, but this Enfilade reads up to 1'],
  ['enfilade-library', 'enfilade-scenario', 'not a library'],
  ['"systems": {', '', 'not valid JSON'],
  ['"nc": 30', '"nc": 300', 'roster.own-unit-7.nc'],
  ['"cyborg-commando"', '"chess"', 'no rule system "chess"'],
  ['"character": "own-unit-7"', '"character": "own-unit-8"', 'Kim: "own-unit-8" is not in own.roster'],
])('with %s as %s it is refused', (was, is, cause) => {
  expect(() => readLibrary(FROZEN.replace(was, is))).toThrow(cause);
});

test('an import replaces nothing, and a second time adds nothing', () => {
  expect(merged(library, library)).toEqual(library);
  const theirs = readLibrary(FROZEN.replace('"range": 40', '"range": 50'));
  const both = merged(library, theirs);
  const { roster, weapons, parties } = readLibrary(writeLibrary(both))[SYSTEM];
  const ranges = parties.map(({ figures }) => weapons[roster[figures[0].character as string].weapons![0]].range);
  expect(ranges).toEqual([40, 50]);
  expect(sizeOf(merged(both, theirs))).toBe(6);
});

test('what something else needs is not deleted', () => {
  expect(() => without(SYSTEM, shelf, 'weapons', 'own-rail-gun')).toThrow('while Unit 7 has it');
  expect(() => without(SYSTEM, shelf, 'roster', 'own-unit-7')).toThrow('while Tuesday group has it');
  expect(without(SYSTEM, { ...shelf, parties: [] }, 'roster', 'own-unit-7').roster).toEqual({});
});
