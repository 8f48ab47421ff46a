import { type PlayedGame, playGame, recordGame } from '../../battle/self-play.ts';
import { writeRecord } from '../../formats/record-file.ts';
import { writeNewText } from '../files.ts';
import { recordPath } from './records.ts';
import { seating, seedOf, type Series } from './series.ts';

/** The default export is what a worker thread runs. */
export default function playOne({ series, game }: { series: Series; game: number }): PlayedGame {
  const { scenario, records } = series;
  const players = seating(series, game).map((player) => series.players[player]!);
  const seed = seedOf(series, game);
  if (!records) return playGame(scenario, players, seed);
  const { played, record } = recordGame({ scenario, file: records.file, players, seed });
  writeNewText(recordPath(records.folder, series, game), `${writeRecord(record)}\n`);
  return played;
}
