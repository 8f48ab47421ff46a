import type { CommandCounts, PlayedGame } from '../../battle/self-play.ts';
import { percent, type Row, table } from '../table.ts';
import { seating, type Series } from './series.ts';

/** `wins` and `commands` go by player, and `sideWins` by side. A timeout is also a win or a draw. */
export interface Tally {
  readonly games: number;
  readonly wins: readonly number[];
  readonly draws: number;
  readonly timeouts: number;
  readonly sideWins: readonly number[];
  readonly meanRounds: number;
  readonly commands: readonly CommandCounts[];
}

export function tally(series: Series, played: readonly PlayedGame[]): Tally {
  const wins = series.players.map(() => 0);
  const sideWins = series.players.map(() => 0);
  const commands = series.players.map((): CommandCounts => ({}));
  for (const [game, result] of played.entries()) {
    for (const [side, player] of seating(series, game).entries()) {
      if (series.scenario.sides[side]!.id === result.outcome.winner) {
        wins[player]!++;
        sideWins[side]!++;
      }
      const counts = commands[player]!;
      for (const [type, count] of Object.entries(result.commands[side]!)) counts[type] = (counts[type] ?? 0) + count;
    }
  }
  return {
    games: played.length,
    wins,
    draws: played.filter(({ outcome }) => outcome.winner === null).length,
    timeouts: played.filter(({ outcome }) => outcome.cause === 'round-limit').length,
    sideWins,
    meanRounds: played.reduce((sum, { rounds }) => sum + rounds, 0) / played.length,
    commands,
  };
}

export function describeTally({ scenario, players, seed, swap }: Series, totals: Tally): string[] {
  const row = (label: string, count: number): Row => [label, count, percent(count / totals.games, 1)];
  const names = players.map((level, player) => `${level} (${player + 1})`);
  const types = [...new Set(totals.commands.flatMap(Object.keys))].toSorted();
  const games = totals.games === 1 ? '1 game' : `${totals.games} games`;
  return [
    `${scenario.name}: ${games}, seed "${seed}"${swap ? ', sides swapped' : ''}, ${totals.meanRounds.toFixed(1)} rounds on average`,
    '',
    ...table([
      ['Result', 'Games', 'Share'],
      ...names.map((name, player) => row(`Won by ${name}`, totals.wins[player]!)),
      row('Drawn', totals.draws),
      row('Ended by the round limit', totals.timeouts),
    ]),
    '',
    ...table([['Side', 'Wins', 'Share'], ...scenario.sides.map(({ name }, side) => row(name, totals.sideWins[side]!))]),
    '',
    ...table([
      ['Command', ...names],
      ...types.map((type) => [type, ...totals.commands.map((counts) => counts[type] ?? 0)]),
    ]),
  ];
}
