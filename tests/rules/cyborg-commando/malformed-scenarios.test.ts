import { expect, test } from 'vitest';
import { scenarios } from '../../../src/library.ts';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { scenarioOf, type Setting } from './lay-out.ts';

const written = (setting: Setting = {}) => scenarioOf('A m B t', setting);
const goals = (...blue: object[]) => written({ objectives: { blue }, figures: { B: { arrives: 2 } } });
const hack = { type: 'hack', at: [1, 0] };

function changed(change: object) {
  const scenario = written();
  Object.assign(scenario.sides[0]!.figures[1]!, change);
  return scenario;
}

test('a terminal takes three checks, and a latecomer may be given a square on which another starts', () => {
  expect(checkScenario(goals(hack)).sides[0]!.objectives).toMatchObject([{ points: 3 }]);
  expect(() => checkScenario(changed({ at: [0, 0], arrives: 2 }))).not.toThrow();
});

test.each([
  [/objectives\[0\]: 2,0 must be a machine/, goals({ ...hack, at: [2, 0] })],
  [/objectives\[0\]: 9,9 must be a machine/, goals({ ...hack, at: [9, 9] })],
  [/can score in no other way/, goals(hack, { type: 'hold', at: [0, 0] })],
  [/"B" must be there from the first turn/, goals({ type: 'protect', figure: 'B' })],
  [/figures: one must be there from the first turn/, written({ figures: { t: { arrives: 2 } } })],
  [/options.specialEffects/, written({ options: { specialEffects: 'no' as never } })],
  [/character/, changed({ character: 'wizard' })],
  [/arrives/, changed({ arrives: 0 })],
  [/lists a weapon twice/, changed({ weapons: ['rifle', 'rifle'] })],
  [/scores.nc/, changed({ scores: { nc: 0 } })],
  [/scores.defences/, changed({ scores: { defences: { laser: 5 } } })],
  [/A already stands on 0,0/, changed({ at: [0, 0] })],
  [/nobody can stand on 1,0/, changed({ at: [1, 0], arrives: 2 })],
])('a malformed scenario is refused by its field: %s', (cause, scenario) => {
  expect(() => checkScenario(scenario)).toThrow(cause);
});

test.each(['checkpoint', 'workshop', 'broadside'])(
  'board/objectives: %s, of another system, refuses a terminal',
  (name) => {
    const scenario = scenarios.find(({ id }) => id === name)!;
    const sides = (scenario.sides as object[]).map((side) => ({ ...side, objectives: [hack] }));
    expect(() => checkScenario({ ...scenario, sides })).toThrow('this system has no hacking');
  },
);
