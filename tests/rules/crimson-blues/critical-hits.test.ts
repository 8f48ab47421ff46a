import { expect, test } from 'vitest';
import { table } from './table.ts';

const sevenCritical = (criticalsAllToChp: boolean) =>
  table('A . t', { criticalsAllToChp, figures: { t: { end: 20 } } })
    .act('A', 'reaction-fire', 't', { dice: [20, 1, 3, 4] })
    .figure('t');

test('crimson/critical-hit: half of the damage, rounded down, goes to CHP and the rest to HP', () => {
  expect(sevenCritical(false)).toMatchObject({ chp: 10 - 3, hp: 30 - 4 });
});

test('crimson/critical-hit: as an option, all of it goes to CHP', () => {
  expect(sevenCritical(true)).toMatchObject({ chp: 10 - 7, hp: 30 });
});
