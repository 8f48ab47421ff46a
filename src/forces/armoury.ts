// What a rule system brings to the force builder. Everything else in it is shared.
import type { z } from 'zod';
import type { Named } from '../sandbox/traits.ts';
import type { Deployment } from './deployment/deployment.ts';
import type { Line } from './form.ts';

/** A character, a weapon or a figure, as a file holds it. */
export interface Written {
  readonly name: string;
  readonly [field: string]: unknown;
}

export type List = 'roster' | 'weapons';

/** Characters or vessels, and weapons, by id. A scenario's `own` is one. */
export type Stock = Readonly<Record<List, Readonly<Record<string, Written>>>>;

export const NO_STOCK: Stock = { roster: {}, weapons: {} };

export type Reading = readonly [label: string, value: string | number];

export interface Appraisal {
  readonly points: number;
  /** The portrait. */
  readonly body: string;
  /** The few that tell it from the rest of the roster. */
  readonly numbers: readonly Reading[];
  /** What the rules make of its scores. */
  readonly derived: readonly Reading[];
  /** Why no scenario would take it, although each of its values is allowed. */
  readonly faults: readonly string[];
  /** By the key of a line: values that the rules leave to the referee, and that can be estimated. */
  readonly suggested?: Readonly<Record<string, number>>;
}

/** How a character or a weapon is made. */
export interface Pattern {
  readonly schema: z.ZodType;
  /** Where making one from nothing begins. It also fills whatever a copy leaves empty. */
  readonly blank: Written;
  readonly lines: readonly Line[];
}

interface Arming {
  readonly key: 'weapons' | 'mounts';
  readonly least: number;
  readonly most: number;
  /** Present if each weapon is mounted in an arc. The last is the usual one. */
  readonly arcs?: readonly Named[];
  /** Whether a figure may have more than one of it. */
  repeats(weapon: Written): boolean;
}

export interface Armoury {
  /** The field of a figure that names its entry of the roster. */
  readonly kindKey: string;
  readonly noun: string;
  readonly currency: string;
  /** For a small battle. */
  readonly budget: number;
  readonly mostFigures: number;
  readonly deployment: Deployment;
  /** The system's own content. */
  readonly listed: Stock;
  readonly ownSchema: z.ZodType;
  readonly patterns: Readonly<Record<List, Pattern>>;
  readonly arming: Arming;
  /** The keys of those lines of a character that a single figure may have otherwise, besides its weapons. */
  readonly gear: readonly string[];
  /** Throws an InputError for a figure or a stock that the rules refuse. The figure needs no id or place. */
  appraise(figure: Written, own: Stock): Appraisal;
  /** Of a weapon that has passed its schema. */
  describe(weapon: Written): Reading[];
}
