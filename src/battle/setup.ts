import type { AiLevel } from '../ai/levels.ts';
import type { Scenario } from '../rules/match/scenario.ts';

export type Player = 'person' | AiLevel;

/** All that decides a battle, apart from what its players do. */
export interface Setup {
  readonly scenario: Scenario;
  /** One for each of the scenario's sides. */
  readonly players: readonly Player[];
  readonly seed: string;
}

/** Each player moves on to the next side. */
export function withSidesSwapped(setup: Setup): Setup {
  return { ...setup, players: setup.players.map((_, seat) => setup.players.at(seat - 1)!) };
}
