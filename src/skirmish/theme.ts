// What a rule system brings to the skirmish generator.
import type { Stand } from '../forces/deployment/deployment.ts';
import type { Chance } from './chance.ts';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

/** A field that is the same for both sides, turned half round its middle. */
export interface Battlefield {
  /** The scenario's `map` or `chart`, and whatever else stands on it. */
  readonly parts: object;
  readonly middle: readonly [number, number];
  /** For each side, the best first. */
  readonly stands: readonly (readonly Stand[])[];
}

export interface Faction {
  readonly names: readonly string[];
  /** Its first figure is one of these. */
  readonly leaders: readonly string[];
  /** Each as often as it should be drawn. */
  readonly ranks: readonly string[];
  /** A force has at most one of each. */
  readonly rare?: readonly string[];
  readonly callsigns: readonly string[];
}

interface Theme {
  readonly id: string;
  readonly name: string;
  /** What lies in the middle, as in "Hold the bridge". */
  readonly prize: string;
  /** Each with a `*` for the name of a place. */
  readonly titles: readonly string[];
  readonly factions: readonly [Faction, Faction];
  lay(chance: Chance, size: Size): Battlefield;
}

export interface Setting {
  readonly themes: readonly Theme[];
  readonly places: readonly string[];
  readonly hold: { readonly radius: number; readonly points: number };
  readonly rounds: number;
}
