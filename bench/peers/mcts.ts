// boardgame.io's MCTSBot as a player of our rules.
import type { CrimsonState } from '../../src/rules/crimson-blues/field.ts';
import { carryOut, imagine, legalCommands, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, SideId, View } from '../../src/rules/match/table.ts';
import { perObject } from '../../src/rules/memo.ts';
import { type Context, type Game, InitializeGame, MCTSBot, original, setAutoFreeze } from './libraries.ts';
import { standingOf } from './standing.ts';

// Without its checks for developers and its freezing of each state, the bot searches several times as fast.
process.env.NODE_ENV = 'production';
setAutoFreeze(false);

interface Position {
  state: CrimsonState;
  /** Commands since the root of the search. */
  depth: number;
}

function seatToAct({ G: { state } }: Context<Position>): number {
  const side = sideToAct(state);
  return Math.max(
    0,
    state.sides.findIndex(({ id }) => id === side),
  );
}

function gameFrom(state: CrimsonState, own: SideId): Game<Position> {
  return {
    setup: () => ({ state, depth: 0 }),
    moves: {
      give({ G }, command) {
        G.state = carryOut(original(G).state, command).state as CrimsonState;
        G.depth++;
      },
    },
    turn: {
      order: { first: seatToAct, next: seatToAct },
      endIf: (context) => String(seatToAct(context)) !== context.ctx.currentPlayer,
    },
    endIf: ({ G }) => (G.state.outcome ? { score: standingOf(G.state, own) } : undefined),
    disableUndo: true,
  };
}

/** The bot asks for each new position's commands twice. */
const movesIn = perObject(({ state }: Position) => {
  const side = sideToAct(state);
  const commands = side === null ? [] : legalCommands(viewFor(state, side));
  return commands.map((command) => ({ move: 'give' as const, args: [command] as [Command] }));
});

/** Like `elite`, it starts from a state that is imagined from its view, and so does not know the coming dice. */
export async function mctsCommand(view: View, seed: string, iterations: number, playout: number): Promise<Command> {
  const game = gameFrom(imagine(view, seed) as CrimsonState, view.side);
  let cutOff = 0;
  const bot = new MCTSBot<Position>({
    game,
    seed,
    enumerate: movesIn,
    iterations: () => iterations,
    // It is asked as each playout starts. A playout is scored by the first objective met, so that is met at its end.
    playoutDepth({ depth }) {
      cutOff = depth + playout;
      return playout + 1;
    },
    objectives: ({ state, depth }) => ({
      standing: {
        checker: () => depth >= cutOff,
        get weight() {
          return standingOf(state, view.side);
        },
      },
    }),
  });
  const root = InitializeGame({ game, numPlayers: view.sides.length });
  const { metadata } = await bot.play(root, root.ctx.currentPlayer);
  // The bot takes the first of the most visited, which is a blind choice when it has tried each command only once.
  const [best] = metadata.children.toSorted((a, b) => b.visits - a.visits || b.value - a.value);
  return best!.parentAction.payload.args[0];
}
