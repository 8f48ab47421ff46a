import { expect, test } from 'vitest';
import { playGame } from '../../src/battle/self-play.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { skirmish } from '../formats/skirmish.ts';

const scenario = checkScenario(skirmish());
const LEVELS = ['recruit', 'random'] as const;

test('each seat gets its own view and level, and a fresh seed that is not the seed of the dice', () => {
  const seats = new Set<string>();
  const seeds: string[] = [];
  const played = playGame(scenario, LEVELS, 'dice', (view, level, seed) => {
    expect(view).not.toHaveProperty('rng');
    seats.add(`${view.side} ${level}`);
    seeds.push(seed);
    return { type: 'end-turn' };
  });
  expect(seats).toEqual(new Set(['side-0 recruit', 'side-1 random']));
  expect(new Set([...seeds, 'dice']).size).toBe(seeds.length + 1);
  expect(played).toMatchObject({
    outcome: { winner: null, cause: 'round-limit' },
    rounds: 4,
    commands: [{ 'end-turn': 4 }, { 'end-turn': 4 }],
  });
});

test('a refused command is an error that tells how to repeat it', () => {
  expect(() => playGame(scenario, LEVELS, 'dice', () => ({ type: 'dance' }))).toThrow(
    /skirmish, seed "dice": command 0 .*dance.* was refused/,
  );
});

test('a game that goes on and on is an error', () => {
  expect(() => playGame(scenario, LEVELS, 'dice', () => ({ type: 'end-turn' }), { mostCommands: 5 })).toThrow(
    'has not ended after 5 commands',
  );
});
