import { expect, test } from 'vitest';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { scenarioOf } from './lay-out.ts';

/** A sound scenario with one field changed, named as in `sides.0.id`. */
function spoiled(path: string, value: unknown) {
  const scenario = scenarioOf('A B # t\n. . . .');
  const keys = path.split('.');
  const parent = keys.slice(0, -1).reduce<object>((part, key) => Reflect.get(part, key), scenario);
  Reflect.set(parent, keys.at(-1)!, value);
  return scenario;
}

test.each([
  ['format', 'other', 'format:'],
  ['version', 2, 'The scenario has version 2, but this Enfilade reads up to 1'],
  ['system', 'chess', 'system:'],
  ['name', undefined, 'name: is missing'],
  ['colour', 'red', 'colour'],
  ['map.terrain.1', '...', 'map.terrain[1]: has 3 squares, but the first row has 4'],
  ['map.terrain.1', '..?.', 'map.terrain[1]: "?" at x = 2'],
  ['map.terrain', [], 'map.terrain:'],
  ['map.walls', [[1, 1, 1, 1]], 'map.walls[0]: has no length'],
  ['map.doors', [[1, 1, 9, 1]], 'map.doors[0]: reaches outside the 4 × 2 map'],
  ['map.lamps', [{ at: [4, 0], radius: 2 }], 'map.lamps[0].at: reaches outside'],
  ['sides.length', 1, 'sides:'],
  ['sides.1.id', 'blue', 'sides[1].id: "blue" is used twice'],
  ['sides.1.figures', [], 'sides[1].figures:'],
  ['sides.1.figures.0.id', 'A', 'sides[1].figures[0].id: "A" is used twice'],
  ['sides.0.figures.1.at', [0, 0], 'sides[0].figures[1].at: A already stands on 0,0'],
  ['sides.0.figures.1.at', [2, 0], 'sides[0].figures[1].at: nobody can stand on 2,0 (wall)'],
  ['sides.0.figures.1.at', [0, 2], 'sides[0].figures[1].at: 0,2 is outside'],
  ['sides.0.figures.0.creature', 'dragon', 'sides[0].figures[0].creature:'],
  ['sides.0.figures.0.weapons', ['mine'], 'sides[0].figures[0].weapons[0]:'],
  ['sides.0.figures.0.weapons', ['pistol', 'pistol'], 'weapons: "pistol" is listed twice'],
  ['sides.0.figures.0.worn', ['pistol'], 'worn: it does not carry "pistol"'],
  ['sides.0.figures.0.attributes.str', 0, 'sides[0].figures[0].attributes.str:'],
  ['sides.0.figures.0.unit', 'first', 'unit: the side has no unit "first"'],
  ['sides.0.figures.0.patrol', [[2, 0]], 'sides[0].figures[0].patrol[0]: nobody can stand'],
  ['sides.1.mines', [[2, 0]], 'sides[1].mines[0]: nobody can stand'],
  ['sides.1.mines', [[0, 0]], 'sides[1].mines[0]: A starts on it'],
  ['sides.0.objectives', [{ type: 'defeat', figure: 'B' }], 'sides[0].objectives[0]: "B" is not an enemy figure'],
  ['sides.0.objectives', [{ type: 'protect', figure: 't' }], 'objectives[0]: "t" is not a figure of this side'],
  ['sides.0.objectives', [{ type: 'hold', at: [4, 0] }], 'objectives[0]: reaches outside'],
  ['sides.0.objectives', [{ type: 'exit', area: [0, 1, 4, 1], count: 3 }], 'objectives[0]: the side cannot get 3 out'],
  ['sides.0.objectives', [{ type: 'survive', rounds: 51 }], 'objectives[0]: lasts longer than the round limit'],
  ['opening', { type: 'ambush', side: 'green' }, 'opening.side: there is no side "green"'],
  ['roundLimit.winner', 'green', 'roundLimit.winner: there is no side "green"'],
])('%s = %j is refused', (path, value, message) => {
  expect(() => checkScenario(spoiled(path, value))).toThrow(message);
});
