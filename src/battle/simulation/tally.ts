import type { CommandCounts } from '../self-play.ts';
import type { SeriesGame } from './game.ts';
import { seating, type Series } from './series.ts';

/** The lowest and highest share that the games so far leave likely. */
export type Interval = readonly [number, number];

interface FigureTally {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly meanDamage: number;
  /** The share of games at whose end it stood. */
  readonly survival: number;
}

/** `wins` and `commands` go by player, and `sideWins` by side. A timeout is also a win or a draw. */
export interface Tally {
  readonly games: number;
  readonly wins: readonly number[];
  readonly winIntervals: readonly Interval[];
  readonly draws: number;
  readonly timeouts: number;
  readonly sideWins: readonly number[];
  readonly sideWinIntervals: readonly Interval[];
  readonly meanRounds: number;
  readonly commands: readonly CommandCounts[];
  readonly figures: readonly FigureTally[];
}

const Z_95 = 1.959964;

/** Wilson's 95% interval, which holds for few games and for shares near 0 or 1. */
export function intervalOf(wins: number, games: number): Interval {
  const z2 = Z_95 * Z_95;
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + z2 / 4);
  const bound = (sign: number): number => (wins + z2 / 2 + sign * spread) / (games + z2);
  return [wins === 0 ? 0 : bound(-1), wins === games ? 1 : bound(1)];
}

/** Adds games up as they come and keeps none. It sums whole numbers only, so their order makes no difference. */
export class Tallier {
  private readonly series: Series;
  private readonly counts = { games: 0, draws: 0, timeouts: 0, rounds: 0 };
  private readonly players: { wins: number; commands: CommandCounts }[];
  private readonly sideWins: number[];
  private readonly figures: { id: string; name: string; side: string; damage: number; stood: number }[];

  constructor(series: Series) {
    const { sides } = series.scenario;
    this.series = series;
    this.players = series.players.map(() => ({ wins: 0, commands: {} }));
    this.sideWins = sides.map(() => 0);
    this.figures = sides.flatMap((side) =>
      side.figures.map(({ id, name }) => ({ id, name, side: side.id, damage: 0, stood: 0 })),
    );
  }

  add(game: number, { outcome, rounds, commands, figures }: SeriesGame): void {
    this.counts.games++;
    this.counts.draws += Number(outcome.winner === null);
    this.counts.timeouts += Number(outcome.cause === 'round-limit');
    this.counts.rounds += rounds;
    for (const [side, index] of seating(this.series, game).entries()) {
      const player = this.players[index]!;
      const won = Number(this.series.scenario.sides[side]!.id === outcome.winner);
      player.wins += won;
      this.sideWins[side]! += won;
      for (const [type, count] of Object.entries(commands[side]!))
        player.commands[type] = (player.commands[type] ?? 0) + count;
    }
    figures.forEach(({ damage, standing }, i) => {
      this.figures[i]!.damage += damage;
      this.figures[i]!.stood += Number(standing);
    });
  }

  /** Of at least one game. */
  get tally(): Tally {
    const { games, draws, timeouts, rounds } = this.counts;
    const wins = this.players.map((player) => player.wins);
    const byType = (counts: CommandCounts): CommandCounts =>
      Object.fromEntries(Object.entries(counts).toSorted(([a], [b]) => (a < b ? -1 : 1)));
    return {
      games,
      wins,
      winIntervals: wins.map((count) => intervalOf(count, games)),
      draws,
      timeouts,
      sideWins: [...this.sideWins],
      sideWinIntervals: this.sideWins.map((count) => intervalOf(count, games)),
      meanRounds: rounds / games,
      commands: this.players.map(({ commands }) => byType(commands)),
      figures: this.figures.map(({ damage, stood, ...who }) => ({
        ...who,
        meanDamage: damage / games,
        survival: stood / games,
      })),
    };
  }
}
