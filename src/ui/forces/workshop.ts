// What the parts of the force builder share.
import type { Armoury, List, Stock, Written } from '../../forces/armoury.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';

/** A character or a weapon on the bench. Without an id it is a new one. */
export interface Job {
  readonly list: List;
  readonly id?: string;
  readonly start: Written;
}

export interface Workshop {
  readonly file: ScenarioFile;
  readonly seat: number;
  readonly armoury: Armoury;
  /** The library's and the scenario's own. */
  readonly own: Stock;
  /** That, and the system's. */
  readonly all: Stock;
  change(this: void, file: ScenarioFile): void;
  /** Tells the words that the deed returns, or the InputError that it throws. */
  attempt(this: void, deed: () => string | void): void;
  make(this: void, job: Job): void;
}
