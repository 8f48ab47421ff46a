import { describe, expect, test } from 'vitest';
import { nearBest } from '../../src/ai/best.ts';
import { decide } from '../../src/ai/decide.ts';
import { chanceOfWinning } from '../../src/ai/elite/evaluation.ts';
import { EvenCup, THROWS } from '../../src/ai/elite/even-cup.ts';
import { advise, judge } from '../../src/ai/elite/search.ts';
import { TUNED } from '../../src/ai/elite/tuning.ts';
import { tacticsFor } from '../../src/ai/registry.ts';
import { exp, log, power } from '../../src/ai/steady-maths.ts';
import { VETERAN } from '../../src/ai/temper.ts';
import { playGame } from '../../src/battle/self-play.ts';
import { seededRng } from '../../src/rules/dice/dice-cup.ts';
import { apply, open, viewFor } from '../../src/rules/engine.ts';
import type { Command, State, View } from '../../src/rules/match/table.ts';
import { scenarioOf } from '../battle/run.ts';

const SLOW = { timeout: 90_000 };
const NODES = 30;

describe.each(['checkpoint', 'workshop', 'broadside', 'landing-site', 'night-market'].map(scenarioOf))(
  '$id',
  (scenario) => {
    const [side, enemy] = scenario.sides.map(({ id }) => id) as [string, string];
    const { weights } = TUNED[scenario.system]!;
    const asked: { view: View; seed: string; command: Command }[] = [];
    const states: State[] = [];
    let game: ReturnType<typeof playGame> | undefined;
    const played = () =>
      (game ??= playGame(
        scenario,
        ['elite', 'recruit'],
        'elite',
        (view, level, seed) => {
          const command = decide(view, level, seed, NODES);
          if (level === 'elite') asked.push({ view, seed, command });
          return command;
        },
        { onTaken: ({ state }) => states.push(state) },
      ));

    test('the elite fights to an end with legal commands, and repeats itself for a seed', SLOW, () => {
      expect(played().outcome.cause).not.toBe('round-limit');
      for (const { view, seed, command } of asked.slice(0, 12).toReversed())
        expect(decide(structuredClone(view), 'elite', seed, NODES)).toEqual(command);
    });

    test('the two sides’ chances add up to 1, and the winner’s has grown by the end', SLOW, () => {
      const winner = played().outcome.winner!;
      const { state } = open(scenario, { seed: 'elite' });
      const { strategy } = tacticsFor(viewFor(state, side));
      const chance = (at: State, of: string) => chanceOfWinning(at, of, strategy, weights);
      expect(chance(states.at(-2)!, side) + chance(states.at(-2)!, enemy)).toBeCloseTo(1);
      expect(chance(states.at(-2)!, winner)).toBeGreaterThan(chance(state, winner));
      const conceded = apply(state, { type: 'concede', side });
      expect(conceded.ok && chance(conceded.state, enemy)).toBe(1);
    });
  },
);

test('the search overrules its planner where that gains, and its own choice costs nothing', SLOW, () => {
  const usual = { ...VETERAN, ...TUNED['machina-obscura']!.leanings };
  const asked: { view: View; seed: string; command: Command }[] = [];
  playGame(scenarioOf('workshop'), ['veteran', 'veteran'], 'overruled', (view, _, seed) => {
    asked.push({ view, seed, command: tacticsFor(view).plan(view, seed, usual) });
    return asked.at(-1)!.command;
  });
  const planned = asked.find(({ view, command, seed }) => judge(view, command, seed).cost > 0)!;
  const { view, seed } = planned;
  const { command, line } = advise(view, seed);
  expect(command).not.toEqual(planned.command);
  expect(line[0]).toEqual({ view, command });
  expect(judge(view, command, seed).cost).toBe(0);
});

test('the search’s throws show each face of a die equally often', () => {
  const cups = Array.from({ length: THROWS }, (_, i) => new EvenCup(seededRng(''), 7, i));
  for (const faces of [6, 4, 12]) {
    const expected = Array.from({ length: THROWS }, (_, i) => 1 + Math.floor((i * faces) / THROWS));
    expect(cups.map((cup) => cup.die(faces)).toSorted((a, b) => a - b)).toEqual(expected);
  }
});

test('steady maths is right to five digits', () => {
  for (const x of [-12, -1, 0, 0.3, 8]) expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 4);
  for (const x of [0.01, 0.15, 1, 7, 300]) expect(log(x)).toBeCloseTo(Math.log(x), 4);
  expect([power(0, 0), power(0, 2)]).toEqual([1, 0]);
  expect(power(30, 0.7)).toBeCloseTo(30 ** 0.7, 3);
});

test('rivals are the best few that are not far behind, nor like a better one', () => {
  const items = [3, 10, 9, 7, 6, 5].map((value) => ({ value }));
  const valuesOf = (some: { value: number }[]) => some.map(({ value }) => value);
  expect(valuesOf(nearBest(items, { most: 2, behind: 9 }))).toEqual([10, 9]);
  expect(valuesOf(nearBest(items, { most: 9, behind: 4 }))).toEqual([10, 9, 7]);
  expect(valuesOf(nearBest(items, { most: 9, behind: 6 }, (a, b) => b.value - a.value > 1))).toEqual([10, 7, 5]);
});
