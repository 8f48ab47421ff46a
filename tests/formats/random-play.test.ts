import { describe, expect, test } from 'vitest';
import { learnt } from '../../bench/soak/learning.ts';
import { feedMutations } from '../../bench/soak/mutations.ts';
import { playChecked } from '../../bench/soak/random-game.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { patched } from '../../src/formats/patches.ts';
import { viewFor } from '../../src/rules/engine.ts';

// `playChecked` and `feedMutations` throw at the first fault.
describe.each(BUILT_IN_SCENARIOS)('$id', (file) => {
  test('random play ends, survives saving at every step, and never undoes a roll or a reveal', () => {
    const { record, undoable } = playChecked(file, 'property', { compareEvery: 1, throughFiles: true });
    expect(undoable).toBeGreaterThan(0);
    expect(undoable).toBeLessThan(record.steps.length);
    feedMutations(record, 'property');
  });
});

test.each([
  ['night-raid', /^at of/],
  ['workshop', /card/],
  ['broadside', /^speed of/],
  ['last-stand', /^orders of/],
])('the judge of undo notices what comes to light in %s', (id, kind) => {
  const file = BUILT_IN_SCENARIOS.find((scenario) => scenario.id === id)!;
  const { record } = playChecked(file, 'judge', { compareEvery: 100, throughFiles: false, concedeAfter: 60 });
  let { state } = record.opening;
  const news = record.steps.flatMap(({ side, command, patch }) => {
    const before = viewFor(state, side!);
    state = patched(state, patch);
    return learnt(before, command, viewFor(state, side!));
  });
  expect(news).toContainEqual(expect.stringMatching(kind));
});
