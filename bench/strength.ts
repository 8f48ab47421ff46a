// Win rates between opponents, with sides swapped from game to game.
//   npm run bench:strength -- [--scenarios a,b] [--games N] [--seed S] [--ai veteran,recruit] [--forbid TYPE] [--commands]
// `--forbid` makes the first player, a veteran, do without a type of command. With three or four sides, the first
// player takes each in turn and the second all the others. `--commands` also counts and times a veteran's commands.
// `--nodes N` sets the elite's budget. `--mishaps` counts the games in which vessels ran aground, left the field or collided.
import { parseArgs } from 'node:util';
import { decide } from '../src/ai/decide.ts';
import { AI_LEVELS, type AiLevel } from '../src/ai/levels.ts';
import { tacticsFor } from '../src/ai/registry.ts';
import { HABITS, VETERAN } from '../src/ai/temper.ts';
import { type CommandCounts, type PlayedGame, playGame } from '../src/battle/self-play.ts';
import { BUILT_IN_SCENARIOS } from '../src/formats/built-in-scenarios.ts';
import type { VesselEvent } from '../src/rules/machina-vessels/events.ts';
import type { Scenario } from '../src/rules/match/scenario.ts';
import { systemById } from '../src/rules/systems.ts';
import { refuse, scenarioNamed, wholeNumber } from './options.ts';
import { percentiles } from './percentiles.ts';

const BUDGET_MS = 50;

const { values: options } = parseArgs({
  options: {
    scenarios: { type: 'string', default: BUILT_IN_SCENARIOS.map(({ id }) => id).join() },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: 'strength' },
    ai: { type: 'string', default: 'veteran,veteran' },
    nodes: { type: 'string' },
    forbid: { type: 'string', multiple: true, default: [] },
    commands: { type: 'boolean', default: false },
    mishaps: { type: 'boolean', default: false },
  },
});

function levelNamed(name: string): AiLevel {
  return AI_LEVELS.find((level) => level === name) ?? refuse(`There is no level "${name}".`);
}

const levels = options.ai.split(',').map(levelNamed);
const count = wholeNumber('--games', options.games);
const nodes = options.nodes === undefined ? undefined : wholeNumber('--nodes', options.nodes);
if (levels.length !== 2) refuse('--ai takes two levels.');
if (options.forbid.length > 0 && levels[0] !== 'veteran') refuse('Only a veteran can be forbidden a command.');

interface Game extends PlayedGame {
  /** The side that the first player had. */
  readonly first: string;
  /** What each of the veterans' decisions took, in ms. */
  readonly times: readonly number[];
  readonly mishaps: readonly string[];
}

function mishapsIn(event: VesselEvent): string[] {
  if (event.type === 'collision') return [event.ground ? 'aground' : 'vessels collided'];
  return event.type === 'retreat' ? ['off the field'] : [];
}

function play(scenario: Scenario, number: number): Game {
  const first = scenario.sides[number % scenario.sides.length]!.id;
  const seats = scenario.sides.map(({ id }) => levels[id === first ? 0 : 1]!);
  const times: number[] = [];
  const choose: typeof decide = (view, level, seed) => {
    if (level !== 'veteran') return decide(view, level, seed, nodes);
    const start = performance.now();
    const command = tacticsFor(view).plan(view, seed, {
      ...VETERAN,
      forbidden: view.side === first ? options.forbid : [],
    });
    times.push(performance.now() - start);
    return command;
  };
  const mishaps: string[] = [];
  const game = playGame(scenario, seats, `${options.seed}/${number}`, choose, {
    onTaken: ({ events }) => mishaps.push(...(events as readonly VesselEvent[]).flatMap(mishapsIn)),
  });
  return { ...game, first, times, mishaps };
}

function reportMishaps(games: readonly Game[]): void {
  const counts = ['aground', 'off the field', 'vessels collided'].map(
    (kind) => `${kind} ${games.filter(({ mishaps }) => mishaps.includes(kind)).length}`,
  );
  console.log(`  games with a mishap: ${counts.join(', ')}`);
}

function veteranCommands(scenario: Scenario, games: readonly Game[]): CommandCounts {
  const total = Object.fromEntries([...systemById(scenario.system).commandSchemas.keys()].map((type) => [type, 0]));
  for (const { commands, first } of games) {
    const given = commands.filter((_, seat) => levels[scenario.sides[seat]!.id === first ? 0 : 1] === 'veteran');
    for (const [type, times] of given.flatMap((counts) => Object.entries(counts))) total[type]! += times;
  }
  return total;
}

function report(scenario: Scenario): void {
  const unknown = options.forbid.find(
    (type) => !HABITS.includes(type) && !systemById(scenario.system).commandSchemas.has(type),
  );
  if (unknown) refuse(`There is no command "${unknown}".`);
  const start = performance.now();
  const games = Array.from({ length: count }, (_, number) => play(scenario, number));
  const share = (counts: (game: Game) => boolean): string =>
    `${((100 * games.filter(counts).length) / count).toFixed(1)}%`;
  const player = [levels[0], ...options.forbid].join(' without ');
  const figures = [
    `${player} ${share(({ outcome, first }) => outcome.winner === first)}`,
    `${levels[1]} ${share(({ outcome, first }) => outcome.winner !== null && outcome.winner !== first)}`,
    ...scenario.sides.map(({ id }) => `${id} ${share(({ outcome }) => outcome.winner === id)}`),
    `timeouts ${share(({ outcome }) => outcome.cause === 'round-limit')}`,
    `${(games.reduce((sum, { rounds }) => sum + rounds, 0) / count).toFixed(1)} rounds`,
    `${Math.round((performance.now() - start) / count)} ms a game`,
  ];
  console.log(`${scenario.id}, ${count} games: ${figures.join(', ')}`);
  if (options.mishaps) reportMishaps(games);
  if (!options.commands) return;
  const counts = Object.entries(veteranCommands(scenario, games)).filter(([, times]) => times > 0);
  console.log(`  veteran's commands: ${counts.map(([type, times]) => `${type} ${times}`).join(', ')}`);
  const times = games.flatMap((game) => game.times);
  if (times.length > 0) console.log(`  veteran's decisions: ${percentiles(times, BUDGET_MS)}`);
}

for (const scenario of options.scenarios.split(',').map(scenarioNamed)) report(scenario);
