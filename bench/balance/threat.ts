// Fits Crimson Blues' THRT values to skirmishes between veterans, and tries them on games kept out of the fit.
//   npm run bench:threat -- [--games N] [--seed S]
import { parseArgs } from 'node:util';
import { refuse, wholeNumber } from '../options.ts';
import { chanceOf, fitSteepness, fitWorths, logLikelihood } from './fit.ts';
import { playSkirmish, type Result, THREATS, type Worths } from './skirmish.ts';
import { sumOf } from '../../src/ai/best.ts';

const YARDSTICK = 'rifleman';
const HELD_OUT = 0.25;
const FEWEST_GAMES = 20;

const { values: options } = parseArgs({
  options: { games: { type: 'string', default: '1200' }, seed: { type: 'string', default: 'threat' } },
});
const count = wholeNumber('--games', options.games);
if (count < FEWEST_GAMES) refuse(`--games takes a whole number, at least ${FEWEST_GAMES}.`);

const results = Array.from({ length: count }, (_, game) => playSkirmish(`${options.seed}/${game}`)).filter(
  (result): result is Result => result !== null,
);
const studied = results.slice(0, Math.round(results.length * (1 - HELD_OUT)));
const heldOut = results.slice(studied.length);
const fitted = fitWorths(studied, THREATS, YARDSTICK);

function trial(worths: Worths): Record<string, string> {
  const model = fitSteepness(studied, worths);
  // Equal totals name no favourite, and count as half right.
  const right = sumOf(heldOut, (result) => (1 + Math.sign(chanceOf(result, model) - 0.5)) / 2);
  return {
    'the higher total wins': `${((100 * right) / heldOut.length).toFixed(1)}%`,
    'log loss': (-logLikelihood(heldOut, model) / heldOut.length).toFixed(3),
    steepness: model.steepness.toFixed(1),
  };
}

console.log(`${count} games: ${studied.length} fitted, ${heldOut.length} held out, ${count - results.length} drawn`);
console.table(Object.fromEntries([...THREATS].map(([id, present]) => [id, { present, fitted: fitted.get(id) }])));
console.table({ present: trial(THREATS), fitted: trial(fitted) });
