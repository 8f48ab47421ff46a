import { expect, test } from 'vitest';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { scenarioOf, type Setting } from './lay-out.ts';

const written = (setting: Setting) => scenarioOf('A m . t', { gates: [[3, 0, 3, 1]], ...setting });
const lever = { at: [1, 0], gates: [0] };
const valve = { at: [1, 0], facing: 'east' };

function withFigure(change: object) {
  const {
    sides: [blue, red],
    ...rest
  } = written({});
  return { ...rest, sides: [blue, { ...red, figures: [{ ...red!.figures[0], ...change }] }] };
}

test('a scenario with a lever and a valve is accepted', () => {
  expect(checkScenario(written({ levers: [lever], valves: [valve] })).id).toBe('example');
});

test.each([
  [/levers.*at: 2,0 must be a machine/, written({ levers: [{ ...lever, at: [2, 0] }] })],
  [/levers.*at: 1,0 already has one/, written({ levers: [lever, lever] })],
  [/levers.*gates: the map has only 1 gates/, written({ levers: [{ ...lever, gates: [1] }] })],
  [/valves.*at: 9,9 must be a machine/, written({ valves: [{ ...valve, at: [9, 9] }] })],
  [/valves.*at: 1,0 already has one/, written({ valves: [valve, valve] })],
  [/valves.*facing/, written({ valves: [{ ...valve, facing: 'up' }] })],
  [/gates.*reaches outside/, written({ gates: [[3, 0, 3, 5]] })],
  [/options.luck/, written({ options: { luck: 'no' as never } })],
  [/character/, withFigure({ character: 'wizard' })],
  [/weapons/, withFigure({ weapons: [] })],
  [/lists a weapon twice/, withFigure({ weapons: ['rapier', 'rapier'] })],
  [/specials/, withFigure({ specials: ['sprint'] })],
  [/vitality/, withFigure({ scores: { vitality: 0 } })],
  [/two different numbers/, withFigure({ scores: { criticalNumbers: [3, 3] } })],
  [/armour/, withFigure({ scores: { armour: { physical: 3 } } })],
  [/A already stands on 0,0/, withFigure({ at: [0, 0] })],
  [/nobody can stand on 1,0/, withFigure({ at: [1, 0] })],
  [/"A" is used twice/, withFigure({ id: 'A' })],
])('a malformed scenario is refused by its field: %s', (cause, scenario) => {
  expect(() => checkScenario(scenario)).toThrow(cause);
});
