import { decide } from '../ai/decide.ts';
import type { AiLevel } from '../ai/levels.ts';
import { LIMITS } from '../formats/record.ts';
import { open, sideToAct, viewFor } from '../rules/engine.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import type { Command, Outcome, State } from '../rules/match/table.ts';
import { decisionSeed } from './decision-seed.ts';
import { take, type Taken } from './taking.ts';

/** How often each type of command was given. */
export type CommandCounts = Record<string, number>;

export interface PlayedGame {
  readonly outcome: Outcome;
  readonly rounds: number;
  /** In the order of the scenario's sides. */
  readonly commands: readonly CommandCounts[];
}

interface GameOptions {
  readonly mostCommands?: number;
  readonly onTaken?: (taken: Taken) => void;
}

function takeOrExplain(state: State, command: Command, which: string): Taken {
  try {
    return take(state, command);
  } catch (cause) {
    throw new Error(`${which}, ${JSON.stringify(command)}, was refused: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Plays one whole game between computer players, with a level for each of the scenario's sides, in their order.
 * The same arguments always give the same game. Throws if a player's command is refused or the game does not end.
 */
export function playGame(
  scenario: Scenario,
  levels: readonly AiLevel[],
  seed: string,
  choose: typeof decide = decide,
  { mostCommands = LIMITS.commands, onTaken }: GameOptions = {},
): PlayedGame {
  const game = `${scenario.id}, seed ${JSON.stringify(seed)}`;
  if (levels.length !== scenario.sides.length) {
    throw new Error(`${game}: ${scenario.sides.length} sides need as many levels, not ${levels.length}`);
  }
  const commands = levels.map((): CommandCounts => ({}));
  let { state } = open(scenario, { seed });
  for (let number = 0; !state.outcome; number++) {
    if (number >= mostCommands) throw new Error(`${game}: the game has not ended after ${number} commands`);
    const side = sideToAct(state)!;
    const seat = scenario.sides.findIndex(({ id }) => id === side);
    const command = choose(viewFor(state, side), levels[seat]!, decisionSeed(seed, number));
    const taken = takeOrExplain(state, command, `${game}: command ${number} of ${levels[seat]}`);
    onTaken?.(taken);
    const counts = commands[seat]!;
    counts[command.type] = (counts[command.type] ?? 0) + 1;
    state = taken.state;
  }
  return { outcome: state.outcome, rounds: state.round, commands };
}
