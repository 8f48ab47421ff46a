import { type PlayedGame, playGame } from '../../battle/self-play.ts';
import { seating, seedOf, type Series } from './series.ts';

/** The default export is what a worker thread runs. */
export default function playOne({ series, game }: { series: Series; game: number }): PlayedGame {
  const levels = seating(series, game).map((player) => series.players[player]!);
  return playGame(series.scenario, levels, seedOf(series, game));
}
