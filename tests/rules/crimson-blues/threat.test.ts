import { expect, test } from 'vitest';
import { CREATURES } from '../../../src/rules/crimson-blues/content.ts';
import { table } from './table.ts';

test('crimson/threat: every creature is rated, and a monster above a sentry', () => {
  expect([...CREATURES.values()].filter(({ threat }) => !(threat >= 1))).toEqual([]);
  expect(CREATURES.get('monster')!.threat).toBeGreaterThan(CREATURES.get('sentry')!.threat);
});

test('crimson/threat: both sides can read it', () => {
  const battle = table('A . t', { figures: { t: { creature: 'monster' } } });
  expect(battle.view('blue').figures[1]!.creature.threat).toBe(CREATURES.get('monster')!.threat);
});
