// Two regressions, each held near what was believed before, so that a short run cannot undo a long one.
import { Matrix, solve } from 'ml-matrix';

const NEWTON_STEPS = 12;

/** The coefficients that best give `targets` from `rows`, by least squares. `stiffness` pulls each towards 0. */
export function linearFit(rows: number[][], targets: number[], stiffness: number): number[] {
  const x = new Matrix(rows);
  const normal = x
    .transpose()
    .mmul(x)
    .add(Matrix.eye(x.columns, x.columns, stiffness));
  return solve(normal, x.transpose().mmul(Matrix.columnVector(targets))).to1DArray();
}

interface Observation {
  readonly row: number[];
  /** From 0 to 1. */
  readonly result: number;
  readonly weight: number;
}

/** The coefficients whose sums best give the log odds of the results. `stiffness` pulls each towards its prior. */
export function logisticFit(observations: readonly Observation[], prior: number[], stiffness: number): number[] {
  const x = new Matrix(observations.map(({ row }) => row));
  const believed = Matrix.columnVector(prior);
  const fitted = believed.clone();
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const chances = x
      .mmul(fitted)
      .to1DArray()
      .map((logOdds) => 1 / (1 + Math.exp(-logOdds)));
    const errors = observations.map(({ result, weight }, i) => weight * (result - chances[i]!));
    const spreads = observations.map(({ weight }, i) => weight * chances[i]! * (1 - chances[i]!));
    const slope = x.transpose().mmul(Matrix.columnVector(errors)).sub(Matrix.sub(fitted, believed).mul(stiffness));
    const curvature = x.transpose().mmul(x.clone().mulColumnVector(spreads));
    fitted.add(solve(curvature.add(Matrix.eye(x.columns, x.columns, stiffness)), slope));
  }
  return fitted.to1DArray();
}
