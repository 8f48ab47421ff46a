import { decide } from '../../ai/decide.ts';
import { systemById } from '../../rules/systems.ts';
import { accountFor } from '../report/accounts/registry.ts';
import type { Told } from '../report/entry.ts';
import { type PlayedGame, playGame } from '../self-play.ts';
import type { Taken } from '../taking.ts';
import { levelsIn, seedOf, type Series } from './series.ts';

interface FigureResult {
  /** What its attacks did, as the battle report counts it. */
  readonly damage: number;
  readonly standing: boolean;
}

export interface SeriesGame extends PlayedGame {
  /** In the order of the scenario's figures. */
  readonly figures: readonly FigureResult[];
}

/** Plays the game of that number. */
export function playSeriesGame(series: Series, game: number, onTaken?: (taken: Taken) => void): SeriesGame {
  const { scenario } = series;
  const story: Told[] = [];
  let last!: Taken;
  let command = 0;
  const played = playGame(scenario, levelsIn(series, game), seedOf(series, game), decide, {
    onTaken(taken) {
      story.push(...taken.events.map((event) => ({ event, command, round: taken.state.round })));
      [last, command] = [taken, command + 1];
      onTaken?.(taken);
    },
  });
  const pieces = new Map(
    systemById(scenario.system)
      .pieces(last.state)
      .map((piece) => [piece.id, piece]),
  );
  const entries = accountFor(scenario.system).entries(story, (id) => pieces.get(id)?.side);
  const figures = scenario.sides.flatMap((side) =>
    side.figures.map(({ id }) => ({
      damage: entries.reduce((sum, { attacker, damage }) => sum + (attacker === id ? damage : 0), 0),
      standing: pieces.get(id)?.standing ?? false,
    })),
  );
  return { ...played, figures };
}
