// The parts of a scenario file that the force builder reads. The file need not be playable.
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import { perObject } from '../rules/memo.ts';
import { NO_STOCK, type Stock, type Written } from './armoury.ts';

export interface WrittenFigure extends Written {
  readonly id: string;
  readonly at: readonly [number, number];
  readonly heading?: number;
}

interface WrittenSide {
  readonly id: string;
  readonly name: string;
  readonly figures: readonly WrittenFigure[];
  readonly objectives?: readonly { readonly type: string; readonly figure?: string }[];
  readonly mines?: readonly (readonly [number, number])[];
}

export function sidesOf(file: ScenarioFile): readonly WrittenSide[] {
  return file.sides as readonly WrittenSide[];
}

const filledIn = perObject((own: Partial<Stock>): Stock => ({ ...NO_STOCK, ...own }));

export function ownOf(file: ScenarioFile): Stock {
  return filledIn(file.own ?? NO_STOCK);
}
