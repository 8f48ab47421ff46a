import Papa from 'papaparse';
import type { PlayedGame } from '../../battle/self-play.ts';
import { seating, seedOf, type Series } from '../../battle/simulation/series.ts';
import { printable } from '../terminal.ts';

/** A cell that starts so gets an apostrophe, because a spreadsheet would run it. */
const FORMULA = /^\s*[=+\-@]/;

export type GameEnd = Pick<PlayedGame, 'outcome' | 'rounds'>;

/** A row for each game. Players are numbered from 1, in the order of `--ai`. */
export function gamesCsv(series: Series, played: readonly GameEnd[]): string {
  const { sides } = series.scenario;
  const rows = played.map(({ outcome, rounds }, game) => {
    const seats = seating(series, game);
    const winner = seats[sides.findIndex(({ id }) => id === outcome.winner)];
    return {
      game: game + 1,
      seed: printable(seedOf(series, game)),
      ...Object.fromEntries(sides.map(({ id }, side) => [`ai_${id}`, series.players[seats[side]!]])),
      winner_side: outcome.winner,
      winner_player: winner === undefined ? null : winner + 1,
      winner_ai: winner === undefined ? null : series.players[winner],
      cause: outcome.cause,
      rounds,
      reason: printable(outcome.reason),
    };
  });
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
