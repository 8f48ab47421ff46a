import { expect, test } from 'vitest';
import { reportOn } from '../../src/battle/report/report.ts';
import { playSeriesGame, type SeriesGame } from '../../src/battle/simulation/game.ts';
import { intervalOf, Tallier } from '../../src/battle/simulation/tally.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import type { Outcome } from '../../src/rules/match/table.ts';
import { verdictOn } from '../../src/ui/balance/verdict.ts';
import { skirmish } from '../formats/skirmish.ts';
import { recordGame } from './record-game.ts';
import { scenarioOf, setupFor } from './run.ts';

test('wins and commands follow the players as the sides rotate, and figures their sides', () => {
  const game = (winner: string | null, cause: Outcome['cause'], rounds: number): SeriesGame => ({
    outcome: { winner, cause, reason: '' },
    rounds,
    commands: [{ move: 1 }, { reload: 2 }],
    figures: [
      { damage: 2 * rounds, standing: true },
      { damage: 1, standing: cause === 'round-limit' },
    ],
  });
  const tallier = new Tallier({
    scenario: checkScenario(skirmish()),
    players: ['veteran', 'random'],
    games: 3,
    seed: '',
    swap: true,
  });
  tallier.add(2, game(null, 'round-limit', 4));
  tallier.add(0, game('side-0', 'objective', 1));
  tallier.add(1, game('side-1', 'round-limit', 4));
  expect(tallier.tally).toEqual({
    games: 3,
    wins: [2, 0],
    winIntervals: [intervalOf(2, 3), intervalOf(0, 3)],
    draws: 1,
    timeouts: 2,
    sideWins: [1, 1],
    sideWinIntervals: [intervalOf(1, 3), intervalOf(1, 3)],
    meanRounds: 3,
    commands: [
      { move: 2, reload: 2 },
      { move: 1, reload: 4 },
    ],
    figures: [
      expect.objectContaining({ side: 'side-0', meanDamage: 6, survival: 1 }),
      expect.objectContaining({ side: 'side-1', meanDamage: 1, survival: 2 / 3 }),
    ],
  });
});

test.each([
  [50, 100, '0.4038 0.5962'],
  [0, 10, '0.0000 0.2775'],
  [10, 10, '0.7225 1.0000'],
  [81, 263, '0.2553 0.3662'],
])('%i wins of %i have the 95%% interval %s', (wins, games, interval) => {
  expect(
    intervalOf(wins, games)
      .map((share) => share.toFixed(4))
      .join(' '),
  ).toBe(interval);
});

test('the figures’ damage adds up to what the report gives their side, and the losers have fallen', () => {
  const players = ['recruit', 'recruit'] as const;
  const { figures, outcome } = playSeriesGame(
    { scenario: scenarioOf('landing-site'), players, games: 1, seed: 's', swap: false },
    0,
  );
  const { sides } = reportOn(recordGame({ ...setupFor('landing-site', [...players], 's-1'), players }));
  const bySide = [figures.slice(0, 2), figures.slice(2)];
  expect(bySide.map((some) => some.reduce((sum, { damage }) => sum + damage, 0))).toEqual(
    sides.map(({ damage }) => damage),
  );
  expect(sides[0]!.damage).toBeGreaterThan(0);
  expect(bySide.map((some) => some.some(({ standing }) => standing))).toEqual([
    outcome.winner === 'blue',
    outcome.winner === 'orange',
  ]);
});

test.each([
  [5, 5, 10, 'These games do not yet tell whether the sides are even.'],
  [100, 100, 200, 'The sides are evenly matched.'],
  [40, 160, 200, 'Uneven: it favours Red.'],
  [40, 100, 200, 'Uneven: too few wins go to Blue.'],
])('%i against %i wins in %i games: %s', (blue, red, games, verdict) => {
  const sideWinIntervals = [intervalOf(blue, games), intervalOf(red, games)];
  expect(verdictOn([{ name: 'Blue' }, { name: 'Red' }], { sideWinIntervals })).toBe(verdict);
});
