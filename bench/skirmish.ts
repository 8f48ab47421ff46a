// Plays one game between veterans on each of many generated skirmishes, to see how fair they are.
//   node scripts/build.js bench && node dist/bench/bench/skirmish.js [--games N] [--seed S] [--system ID]
import { parseArgs } from 'node:util';
import { playGame } from '../src/battle/self-play.ts';
import { intervalOf } from '../src/battle/simulation/tally.ts';
import { armouryFor } from '../src/forces/armouries.ts';
import { sidesOf } from '../src/forces/sides.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';
import { SYSTEMS, systemById } from '../src/rules/systems.ts';
import { generateSkirmish } from '../src/skirmish/generate.ts';
import { wholeNumber } from './options.ts';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '60' },
    seed: { type: 'string', default: 'fair' },
    system: { type: 'string' },
  },
});
const games = wholeNumber('--games', options.games);

function share(count: number, of: number): string {
  if (of === 0) return 'no games';
  const [low, high] = intervalOf(count, of).map((bound) => Math.round(100 * bound));
  return `${count} of ${of}, ${Math.round((100 * count) / of)}% (${low} to ${high})`;
}

for (const { id: system } of options.system ? [systemById(options.system)] : SYSTEMS) {
  const { kindKey } = armouryFor(system);
  const results = Array.from({ length: games }, (_, game) => {
    const seed = `${options.seed}/${game}`;
    const file = generateSkirmish({ system, seed, size: 'small' });
    const { outcome, rounds } = playGame(checkScenario(file), ['veteran', 'veteran'], seed);
    const forces = sidesOf(file).map(({ figures }) => figures.map((figure) => String(figure[kindKey])));
    const winner = sidesOf(file).findIndex(({ id }) => id === outcome.winner);
    return { forces, winner, rounds, timeout: outcome.cause === 'round-limit' };
  });
  const decided = results.filter(({ winner }) => winner >= 0);
  /** How the side with more of these fared, in the games in which one had more. */
  const edge = (counts: (kind: string) => boolean): string => {
    const leads = decided
      .map(({ forces, winner }) => forces[winner]!.filter(counts).length - forces[1 - winner]!.filter(counts).length)
      .filter((lead) => lead !== 0);
    return share(leads.filter((lead) => lead > 0).length, leads.length);
  };
  console.log(system);
  console.log(`  first side won: ${share(decided.filter(({ winner }) => winner === 0).length, decided.length)}`);
  console.log(`  timeouts: ${share(results.filter(({ timeout }) => timeout).length, games)}`);
  console.log(`  mean rounds: ${(results.reduce((sum, { rounds }) => sum + rounds, 0) / games).toFixed(1)}`);
  console.log(`  the side with more figures won: ${edge(() => true)}`);
  for (const kind of new Set(results.flatMap(({ forces }) => forces.flat()).toSorted()))
    console.log(`  the side with more of ${kind} won: ${edge((other) => other === kind)}`);
}
