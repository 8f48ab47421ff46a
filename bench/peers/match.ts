// `elite` against boardgame.io's MCTSBot on checkpoint, at equal thinking time. docs/performance.md has the method.
import { Command as Program, InvalidArgumentError } from 'commander';
import { decide } from '../../src/ai/decide.ts';
import { decisionSeed } from '../../src/battle/decision-seed.ts';
import { intervalOf } from '../../src/battle/simulation/tally.ts';
import { percent } from '../../src/cli/table.ts';
import { progress } from '../../src/cli/terminal.ts';
import { carryOut, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, Outcome, SideId, View } from '../../src/rules/match/table.ts';
import { checkpoint } from './fields.ts';
import { mctsCommand } from './mcts.ts';

/** Until the first decisions have been timed. */
const GUESSED = { eliteMs: 100, iterationsEachMs: 1 };

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number of at least ${least}.`);
  };
}

const { games, playout } = new Program()
  .option('--games <count>', 'games to play, with sides swapped after each', atLeast(1), 50)
  .option('--playout <commands>', 'random commands that the bot plays before it scores a position', atLeast(0), 0)
  .parse()
  .opts<{ games: number; playout: number }>();

const elite = { wins: 0, ms: 0, decisions: 0 };
const bot = { wins: 0, ms: 0, decisions: 0, iterations: 0 };

async function timed(player: typeof elite, choose: () => Command | Promise<Command>): Promise<Command> {
  const start = performance.now();
  const command = await choose();
  player.ms += performance.now() - start;
  player.decisions++;
  return command;
}

/** It gets the time of the elite's mean decision, and half of what it is behind or ahead. */
function botCommand(view: View, seed: string): Promise<Command> {
  const mean = elite.decisions > 0 ? elite.ms / elite.decisions : GUESSED.eliteMs;
  const pace = bot.decisions > 0 ? bot.iterations / bot.ms : GUESSED.iterationsEachMs;
  const iterations = Math.ceil(pace * Math.max(mean / 2, mean + (elite.ms - bot.ms) / 2));
  bot.iterations += iterations;
  return mctsCommand(view, seed, iterations, playout);
}

async function play(seed: string, eliteSide: SideId): Promise<Outcome> {
  let { state } = open(checkpoint, { seed });
  for (let number = 0; !state.outcome; number++) {
    const [view, whim] = [viewFor(state, sideToAct(state)!), decisionSeed(seed, number)];
    const command = await (view.side === eliteSide
      ? timed(elite, () => decide(view, 'elite', whim))
      : timed(bot, () => botCommand(view, whim)));
    state = carryOut(state, command).state;
  }
  return state.outcome;
}

const onProgress = progress(games, 'games');
for (let game = 0; game < games; game++) {
  const eliteSide = checkpoint.sides[game % 2]!.id;
  const { winner } = await play(`mcts/${game >> 1}`, eliteSide);
  if (winner) (winner === eliteSide ? elite : bot).wins++;
  onProgress(game + 1);
}

const interval = intervalOf(elite.wins, games).map((share) => percent(share, 1));
const thinking = ({ ms, decisions }: typeof elite): string => `${(ms / 1000).toFixed(1)} s over ${decisions} decisions`;
console.log(`elite against MCTSBot on ${checkpoint.id}, ${games} games with sides swapped:`);
console.log(`  elite won ${elite.wins} (${percent(elite.wins / games, 1)}, 95% interval ${interval.join(' to ')}),`);
console.log(`  MCTSBot won ${bot.wins}, and ${games - elite.wins - bot.wins} were drawn`);
console.log(`  elite thought for ${thinking(elite)}`);
console.log(`  MCTSBot for ${thinking(bot)}, with ${Math.round(bot.iterations / bot.decisions)} iterations each`);
