import type { Series } from '../../battle/simulation/series.ts';
import { intervalOf, type Tally } from '../../battle/simulation/tally.ts';
import { percent, type Row, table } from '../table.ts';

export function describeTally({ scenario, players, seed, swap }: Series, totals: Tally): string[] {
  const row = (label: string, count: number): Row => {
    const interval = intervalOf(count, totals.games).map((share) => percent(share, 1));
    return [label, count, percent(count / totals.games, 1), interval.join(' to ')];
  };
  const names = players.map((level, player) => `${level} (${player + 1})`);
  const types = [...new Set(totals.commands.flatMap(Object.keys))].toSorted();
  const games = totals.games === 1 ? '1 game' : `${totals.games} games`;
  return [
    `${scenario.name}: ${games}, seed "${seed}"${swap ? ', sides swapped' : ''}, ${totals.meanRounds.toFixed(1)} rounds on average`,
    '',
    ...table([
      ['Result', 'Games', 'Share', '95% interval'],
      ...names.map((name, player) => row(`Won by ${name}`, totals.wins[player]!)),
      row('Drawn', totals.draws),
      row('Ended by the round limit', totals.timeouts),
    ]),
    '',
    ...table([
      ['Side', 'Wins', 'Share', '95% interval'],
      ...scenario.sides.map(({ name }, side) => row(name, totals.sideWins[side]!)),
    ]),
    '',
    ...table([
      ['Figure', 'Side', 'Damage a game', 'Left standing'],
      ...totals.figures.map(({ name, side, meanDamage, survival }) => [
        name,
        scenario.sides.find(({ id }) => id === side)!.name,
        meanDamage.toFixed(1),
        percent(survival, 1),
      ]),
    ]),
    '',
    ...table([
      ['Command', ...names],
      ...types.map((type) => [type, ...totals.commands.map((counts) => counts[type] ?? 0)]),
    ]),
  ];
}
