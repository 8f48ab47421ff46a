// Each function sets one job up, and returns a run of it that says how many operations it did.
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { take } from '../../src/battle/taking.ts';
import { type Board, boardOf, indexOf, onBoard } from '../../src/rules/board/board.ts';
import { floodFrom } from '../../src/rules/board/flood.ts';
import { findRoute } from '../../src/rules/board/route.ts';
import { squaresInSight } from '../../src/rules/board/sight.ts';
import type { Square } from '../../src/rules/board/square.ts';
import type { CrimsonScenario } from '../../src/rules/crimson-blues/scenario.ts';
import { apply, legalCommands, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, State, View } from '../../src/rules/match/table.ts';
import { checkpoint } from './fields.ts';
import { Client, FOV, original } from './libraries.ts';

export type Job = (scenario: CrimsonScenario) => () => number;

const COMMANDS = 120;
const SIGHT_RADIUS = 25;
const MOVE_BUDGET = 9;
/** The same squares in every field. */
const ORIGINS: readonly Square[] = floodFrom(
  boardOf(checkpoint.map),
  checkpoint.sides[0]!.figures[0]!.at,
).squares.filter((_, i) => i % 8 === 0);

function viewToAct(state: State): View {
  return viewFor(state, sideToAct(state)!);
}

/** The start of a game between recruits, who walk and shoot. */
function script(scenario: CrimsonScenario): { states: State[]; commands: Command[] } {
  const [states, commands] = [[open(scenario, { seed: 'peers' }).state], [] as Command[]];
  while (commands.length < COMMANDS && !states.at(-1)!.outcome) {
    commands.push(decide(viewToAct(states.at(-1)!), 'recruit', 'peers'));
    states.push(take(states.at(-1)!, commands.at(-1)!).state);
  }
  return { states, commands };
}

function after(state: State, command: Command): State {
  const result = apply(state, command);
  if (!result.ok) throw new Error(result.reason);
  return result.state;
}

export const ourEngine: Job = (scenario) => {
  const { states, commands } = script(scenario);
  return () => {
    commands.reduce((state, command) => (legalCommands(viewToAct(state)), after(state, command)), states[0]!);
    return commands.length;
  };
};

/** The rules get the plain state and not the draft, so that they pay for no proxies. */
export const throughBoardgameIo: Job = (scenario) => {
  const { states, commands } = script(scenario);
  // It freezes the state that it is given.
  const first = structuredClone(states[0]!);
  return () => {
    const client = Client<State>({
      game: { setup: () => first, moves: { give: ({ G }, command) => after(original(G), command) } },
      debug: false,
    });
    client.start();
    for (const command of commands) {
      legalCommands(viewToAct(client.getState().G));
      client.moves.give(command);
    }
    if (client.getState().G.round !== states.at(-1)!.round) throw new Error('boardgame.io played another game.');
    return commands.length;
  };
};

/** The same, without the check that boardgame.io makes for developers: that each new state can be written as JSON. */
export const throughBoardgameIoInProduction: Job = (scenario) => {
  const run = throughBoardgameIo(scenario);
  return () => {
    const { env } = process;
    process.env = { ...env, NODE_ENV: 'production' };
    const commands = run();
    process.env = env;
    return commands;
  };
};

/** The same states come round again, so each gets a copy of its own, about which nothing is remembered. */
function decisionBy(level: AiLevel, stride: number): Job {
  return (scenario) => {
    const states = script(scenario).states.filter(({ outcome }, i) => !outcome && i % stride === 0);
    return () => states.map((state) => decide(viewToAct({ ...state }), level, 'peers')).length;
  };
}

export const veteranDecision = decisionBy('veteran', 4);
export const eliteDecision = decisionBy('elite', 12);

function lookAround(board: Board): number {
  return ORIGINS.map((origin) => squaresInSight(board, origin, SIGHT_RADIUS)).length;
}

/** Sight is remembered for each board, so a copy of the board knows nothing. */
export const ourColdSight: Job =
  ({ map }) =>
  () =>
    lookAround({ ...boardOf(map) });

export const ourCachedSight: Job =
  ({ map }) =>
  () =>
    lookAround(boardOf(map));

export const rotJsSight: Job = ({ map }) => {
  const board = boardOf(map);
  const fov = new FOV.PreciseShadowcasting(
    (x, y) => onBoard(board, { x, y }) && !board.opacity[indexOf(board, { x, y })],
  );
  return () => {
    for (const origin of ORIGINS) {
      const seen: Square[] = [];
      fov.compute(origin.x, origin.y, SIGHT_RADIUS, (x, y) => seen.push({ x, y }));
    }
    return ORIGINS.length;
  };
};

export const ourFlood: Job =
  ({ map }) =>
  () =>
    ORIGINS.map((origin) => floodFrom(boardOf(map), origin, { budget: MOVE_BUDGET })).length;

/** A route to each square that the flood reaches. */
export const easyStarRoutes: Job = ({ map }) => {
  const board = boardOf(map);
  const areas = ORIGINS.map((origin) => floodFrom(board, origin, { budget: MOVE_BUDGET }).squares);
  return () => areas.map(([origin, ...others]) => others.map((to) => findRoute(board, origin!, to))).length;
};
