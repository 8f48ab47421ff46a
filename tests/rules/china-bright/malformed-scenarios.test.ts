import { expect, test } from 'vitest';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { scenarioOf } from './lay-out.ts';

const withA = (sheet: object) => scenarioOf('A . t', { figures: { A: sheet } });
const withMap = (map: object) => scenarioOf('A . t', { map });

test.each([
  [/a box takes only one wound/, withA({ wounds: '1x3 2x3' })],
  [/nobody starts Down or Dying/, withA({ wounds: '1x8 1x9' })],
  [/nobody starts Down or Dying/, withA({ wounds: '1x5 1x6 1x7' })],
  [/extra starts unhurt/, withA({ wounds: '1x1', extra: true })],
  [/scores.awareness/, withA({ awareness: [0, 2] })],
  [/scores.masterDice/, withA({ masterDice: 3 })],
  [/scores.pools/, withA({ pools: { guns: 6 } })],
  [/armour: must be one of/, withA({ armour: 'tin' })],
  [/heights\[0\].area: reaches outside/, withMap({ heights: [{ area: [2, 0, 2, 1], metres: 6 }] })],
  [/heights\[0\].metres/, withMap({ heights: [{ area: [0, 0, 1, 1], metres: -1 }] })],
  [/stairs\[0\]: reaches outside/, withMap({ stairs: [[0, 1, 1, 1]] })],
  [/hazards\[0\].kind/, withMap({ hazards: [{ kind: 'acid', area: [1, 0, 1, 1] }] })],
  [/options.solidity/, scenarioOf('A . t', { options: { solidity: 11 } })],
  [/heights/, { ...withMap({ heights: [] }), system: 'cyborg-commando' }],
])('a malformed scenario is refused by its field: %s', (cause, scenario) => {
  expect(() => checkScenario(scenario)).toThrow(cause);
});
