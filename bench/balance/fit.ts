// A logistic model of who wins: the odds on a force are (its total ÷ the enemy's) to the power of a steepness.
import { bestOf, sumOf } from '../../src/ai/best.ts';
import { type Result, totalOf, type Worths } from './skirmish.ts';

interface Model {
  readonly worths: Worths;
  readonly steepness: number;
}

/** How far the logarithm of a worth is expected to lie from its first guess. It matters where results are few. */
const DOUBT = 0.5;
/** Ever finer factors by which the search tries to change one number. */
const STEPS = [1.2, 1.05, 1.01, 1.002];

/** The chance that the model gave to those who won. */
export function chanceOf({ winners, losers }: Result, { worths, steepness }: Model): number {
  return 1 / (1 + (totalOf(losers, worths) / totalOf(winners, worths)) ** steepness);
}

export function logLikelihood(results: readonly Result[], model: Model): number {
  return sumOf(results, (result) => Math.log(chanceOf(result, model)));
}

function climb(
  start: Model,
  changes: (model: Model, factor: number) => Model[],
  score: (model: Model) => number,
): Model {
  let model = start;
  for (const step of STEPS) {
    for (let before: Model | null = null; model !== before;) {
      before = model;
      model = bestOf([model, ...changes(model, step), ...changes(model, 1 / step)], score)!;
    }
  }
  return model;
}

function steeper(model: Model, factor: number): Model[] {
  return [{ ...model, steepness: model.steepness * factor }];
}

/** The best that can be made of worths that are given. */
export function fitSteepness(results: readonly Result[], worths: Worths): Model {
  return climb(
    { worths, steepness: 1 },
    steeper,
    (model) => logLikelihood(results, model) - pull(model.steepness, 1) / 100,
  );
}

function pull(value: number, guess: number): number {
  return (Math.log(value / guess) / DOUBT) ** 2 / 2;
}

/** The likeliest worths, as whole numbers on the scale on which the yardstick keeps its guess. */
export function fitWorths(results: readonly Result[], guesses: Worths, yardstick: string): Worths {
  const { worths } = climb(
    fitSteepness(results, guesses),
    (model, factor) => [
      ...steeper(model, factor),
      ...[...model.worths].map(([id, worth]) => ({ ...model, worths: new Map(model.worths).set(id, worth * factor) })),
    ],
    (model) => logLikelihood(results, model) - sumOf([...model.worths], ([id, worth]) => pull(worth, guesses.get(id)!)),
  );
  const scale = guesses.get(yardstick)! / worths.get(yardstick)!;
  return new Map([...worths].map(([id, worth]) => [id, Math.max(1, Math.round(worth * scale))]));
}
