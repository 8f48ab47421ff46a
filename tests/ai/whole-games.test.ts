import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { AI_LEVELS } from '../../src/ai/levels.ts';
import { playGame } from '../../src/battle/self-play.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { imagine, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, View } from '../../src/rules/match/table.ts';
import { scenarioOf } from '../rules/crimson-blues/lay-out.ts';

const SLOW = { timeout: 60_000 };

describe.each(BUILT_IN_SCENARIOS.map(checkScenario))('$id', (scenario) => {
  // `playGame` throws if a command is refused.
  test('veteran and recruit give only legal commands', SLOW, () => {
    // China Bright's exact odds are slow until they are cached, so its veteran plays only the computer's usual side.
    for (const parity of scenario.system === 'china-bright' ? [1] : [0, 1]) {
      const levels = scenario.sides.map((_, seat) => (seat % 2 === parity ? 'veteran' : 'recruit'));
      expect(playGame(scenario, levels, 'legal', decide).outcome.reason).toBeTruthy();
    }
  });

  test.each(AI_LEVELS)('%s chooses the same whatever the hidden things are', (level) => {
    const { state } = open(scenario, { seed: 'hidden' });
    const side = sideToAct(state)!;
    const [one, other] = ['one', 'other'].map((seed) => imagine(viewFor(state, side), seed));
    expect(one).not.toEqual(other);
    expect(decide(viewFor(one!, side), level, 'seed')).toEqual(decide(viewFor(other!, side), level, 'seed'));
  });
});

test('a decision depends on the view and the seed alone, not on earlier ones', SLOW, () => {
  const asked: { view: View; seed: string; command: Command }[] = [];
  playGame(checkScenario(BUILT_IN_SCENARIOS[0]), ['veteran', 'veteran'], 'again', (view, level, seed) => {
    const command = decide(view, level, seed);
    asked.push({ view: structuredClone(view), seed, command });
    return command;
  });
  for (const { view, seed, command } of asked.toReversed()) expect(decide(view, 'veteran', seed)).toEqual(command);
});

test('four sides with closed doors and hidden ambushers fight it out', SLOW, () => {
  const soldier = (side: string): { creature: string; side: string } => ({ creature: 'rifleman', side });
  const scenario = scenarioOf(
    `
    A . . # . . t
    . . . . . . .
    # . # # # . #
    . . . . . . .
    u . . # . . v`,
    {
      figures: { A: soldier('blue'), t: soldier('red'), u: soldier('green'), v: soldier('grey') },
      doors: [
        [3, 1, 3, 2],
        [1, 2, 2, 2],
      ],
      opening: { type: 'ambush', side: 'green' },
    },
  );
  for (const levels of [
    ['veteran', 'veteran', 'veteran', 'veteran'],
    ['random', 'recruit', 'veteran', 'recruit'],
  ] as const) {
    expect(playGame(checkScenario(scenario), levels, 'four', decide).outcome.cause).toBe('last-side');
  }
});
