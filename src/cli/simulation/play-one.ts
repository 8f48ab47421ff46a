import { beginRecord, Recording } from '../../battle/recording.ts';
import { playSeriesGame, type SeriesGame } from '../../battle/simulation/game.ts';
import { levelsIn, seedOf, type Series } from '../../battle/simulation/series.ts';
import { writeRecord } from '../../formats/record-file.ts';
import { writeNewText } from '../files.ts';
import { recordPath } from './records.ts';

/** The default export is what a worker thread runs. */
export default function playOne({ series, game }: { series: Series; game: number }): SeriesGame {
  const { scenario, records } = series;
  if (!records) return playSeriesGame(series, game);
  const setup = { scenario, file: records.file, players: levelsIn(series, game), seed: seedOf(series, game) };
  const recording = new Recording(beginRecord(setup));
  const played = playSeriesGame(series, game, (taken) => recording.add(taken));
  writeNewText(recordPath(records.folder, series, game), `${writeRecord(recording.record)}\n`);
  return played;
}
