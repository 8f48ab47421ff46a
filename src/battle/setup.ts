import { AI_LEVELS, type AiLevel } from '../ai/levels.ts';
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import { lastState } from '../formats/patches.ts';
import type { BattleRecord } from '../formats/record.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { InputError } from '../rules/input-error.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import type { SideId } from '../rules/match/table.ts';

export type Player = 'person' | AiLevel;

/** All that decides a battle, apart from what its players do. */
export interface Setup {
  readonly scenario: Scenario;
  /** The scenario as it was written. */
  readonly file: ScenarioFile;
  /** One for each of the scenario's sides. */
  readonly players: readonly Player[];
  /** What the people are called, side by side with `players`. Empty where no name was given. */
  readonly names?: readonly string[];
  readonly seed: string;
  /** A practice battle can be rewound anywhere. */
  readonly practice?: boolean;
  /** Its scenario is from a record, and too old to start a new battle from. */
  readonly outdated?: boolean;
}

function playerNamed(name: string): Player {
  const player = (['person', ...AI_LEVELS] as const).find((known) => known === name);
  if (!player)
    throw new InputError(
      `The record has a player ${JSON.stringify(name)}, which this Enfilade does not know. Update it.`,
    );
  return player;
}

/** As much of a scenario as a battle that has begun still needs. */
function remainsOf({ scenario: { id, system, name }, opening: { state } }: BattleRecord): Scenario {
  const sides = state.sides.map((side) => ({ ...side, figures: [] }));
  return { id, system, name, summary: '', briefing: '', sides, roundLimit: state.roundLimit };
}

function scenarioIfStillValid({ scenario: file, opening }: BattleRecord): Scenario | null {
  try {
    const scenario = checkScenario(file);
    return scenario.sides.map(({ id }) => id).join() === opening.state.sides.map(({ id }) => id).join()
      ? scenario
      : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Throws an InputError if a player is unknown. */
export function setupOf(record: BattleRecord): Setup {
  const { scenario: file, seed, players, names } = record;
  const scenario = scenarioIfStillValid(record);
  const { practice } = lastState(record);
  return {
    scenario: scenario ?? remainsOf(record),
    file,
    seed,
    players: players.map(playerNamed),
    names,
    practice,
    outdated: !scenario,
  };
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
