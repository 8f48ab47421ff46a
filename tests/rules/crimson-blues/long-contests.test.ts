import { expect, test } from 'vitest';
import { table } from './table.ts';

const opening = { type: 'roving', side: 'blue' } as const;
const nearASentry = () => table('A . . . t', { opening });
// The party's die and the sentry's, three times over.
const WON = [10, 10, 10, 9, 9, 9];
const TIED = [10, 10, 10, 10, 9, 9];

test('crimson/long-contest: with more successes in three checks, the party slips past for three rounds', () => {
  const battle = nearASentry().act('A', 'slip-past', 't', { dice: WON });
  expect(battle.told('long-contest')[0]!.score).toEqual([2, 1]);
  expect([1, 2, 3].flatMap(() => battle.give({ type: 'wait' }).told('check'))).toEqual([]);
  expect(battle.give({ type: 'wait' }, [4]).told('check')).toHaveLength(1);
});

test('crimson/long-contest: the defender wins a tie, and raises the alarm', () => {
  const battle = nearASentry().act('A', 'slip-past', 't', { dice: TIED });
  expect(battle.told('engagement')).toMatchObject([{ cause: 'noticed' }]);
});

test('crimson/long-contest: between equals, the chance is half of what a tie leaves', () => {
  const [p, q] = [0.55, 0.45];
  const tie = [q ** 3, 3 * p * q * q, 3 * p * p * q, p ** 3].reduce((sum, chance) => sum + chance ** 2, 0);
  expect(nearASentry().forecast('A', 'slip-past', 't').chance).toBeCloseTo((1 - tie) / 2, 12);
});

test('crimson/long-contest: a forced door leaves its guard Suppressed, and the party a free turn', () => {
  const battle = table('A t .', { opening, doors: [[1, 0, 1, 1]] }).act('A', 'rove', [2, 0]);
  expect(battle.told('blocked')).toMatchObject([{ by: 't' }]);
  battle.act('A', 'force-door', 't', { dice: WON });
  expect(battle.state).toMatchObject({ changes: { openDoors: [0] }, engagement: { surprise: 'blue' } });
  expect(battle.figure('t').statuses).toEqual(['suppressed']);
});

test('crimson/long-contest: it is for outside combat, and forcing needs a door', () => {
  expect(table('A . t').refusal('A', 'slip-past', 't')).toBe('The party is not Roving.');
  expect(nearASentry().refusal('A', 'force-door', 't')).toBe('t is not holding a door against A.');
});
