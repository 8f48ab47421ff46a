import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import { InputError } from '../rules/input-error.ts';
import { armouryFor } from './armouries.ts';
import type { Appraisal, Armoury, Stock, Written } from './armoury.ts';
import { ownOf, sidesOf } from './sides.ts';

/** Null for a figure that the rules cannot read. */
export function appraisalOf(armoury: Armoury, figure: Written, own: Stock): Appraisal | null {
  try {
    return armoury.appraise(figure, own);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** What a side costs. A figure that the rules cannot read counts for nothing, so that a draft always has a price. */
export function pointsOf(file: ScenarioFile, seat: number): number {
  const armoury = armouryFor(file.system);
  const figures = sidesOf(file)[seat]?.figures ?? [];
  return figures.reduce((sum, figure) => sum + (appraisalOf(armoury, figure, ownOf(file))?.points ?? 0), 0);
}
