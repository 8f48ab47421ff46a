import type { AiLevel } from '../../ai/levels.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import type { Scenario } from '../../rules/match/scenario.ts';

/** A run of games. Each game follows from this and its own number, whichever thread plays it. */
export interface Series {
  readonly scenario: Scenario;
  /** In the order of `--ai`. */
  readonly players: readonly AiLevel[];
  readonly games: number;
  readonly seed: string;
  readonly swap: boolean;
  /** Where each game's record goes, and the scenario as it was written. */
  readonly records?: { readonly folder: string; readonly file: ScenarioFile };
}

/** Games count from 0 here, and from 1 wherever a person reads them. */
export function seedOf(series: Series, game: number): string {
  return `${series.seed}-${game + 1}`;
}

/** For each of the scenario's sides, the index of its player. */
export function seating({ players, swap }: Series, game: number): number[] {
  return players.map((_, side) => (swap ? (side + game) % players.length : side));
}

/** The level that plays each of the scenario's sides. */
export function levelsIn(series: Series, game: number): AiLevel[] {
  return seating(series, game).map((player) => series.players[player]!);
}
