import type { AiLevel } from '../ai/levels.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import type { SideId } from '../rules/match/table.ts';

export type Player = 'person' | AiLevel;

/** All that decides a battle, apart from what its players do. */
export interface Setup {
  readonly scenario: Scenario;
  /** One for each of the scenario's sides. */
  readonly players: readonly Player[];
  /** What the people are called, side by side with `players`. Empty where no name was given. */
  readonly names?: readonly string[];
  readonly seed: string;
}

export function seatOf({ scenario }: Setup, side: SideId): number {
  return scenario.sides.findIndex(({ id }) => id === side);
}

export function playerOf(setup: Setup, side: SideId): Player {
  return setup.players[seatOf(setup, side)]!;
}

/** The sides that people play. */
export function peopleOf({ scenario, players }: Setup): SideId[] {
  return scenario.sides.filter((_, seat) => players[seat] === 'person').map(({ id }) => id);
}

/** The person's name if one was given, or else the side's. */
export function nameOf(setup: Setup, side: SideId): string {
  const seat = seatOf(setup, side);
  return setup.names?.[seat] || setup.scenario.sides[seat]!.name;
}

function movedOn<Item>(items: readonly Item[]): Item[] {
  return items.map((_, seat) => items.at(seat - 1)!);
}

/** Each player moves on to the next side. */
export function withSidesSwapped(setup: Setup): Setup {
  return { ...setup, players: movedOn(setup.players), names: movedOn(setup.names ?? []) };
}
