// A scene: a map, what stands on it, and the question that is being asked of it. It is plain, immutable data.
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import type { Scenario } from '../rules/match/scenario.ts';

export const SEATS = [0, 1, 2, 3] as const;
export const MOST_FIGURES = 400;

/** As scenario files have it: a square, or on a chart a point in ruler lengths. */
export type Place = readonly [number, number];

/** A figure as a scenario file has it. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly at: Place;
  readonly [field: string]: unknown;
}

export type Values = Readonly<Record<string, unknown>>;

export interface Placed {
  readonly seat: number;
  readonly entry: Entry;
  /** What no scenario can say of it, such as wounds or being in cover, by the keys of its system's marks. */
  readonly marks: Values;
}

/** An object on the field. */
export interface Thing {
  readonly kind: string;
  readonly at: Place;
  /** Where the map has the object whose outline this one has. */
  readonly like?: Place;
}

/** The scenario whose map a scene stands on. */
export interface Source {
  /** Its name in a link. */
  readonly id: string;
  readonly file: ScenarioFile;
  readonly scenario: Scenario;
}

/** How a scene's field differs from its map. */
export interface Dressing {
  readonly gone: readonly Thing[];
  readonly added: readonly Thing[];
  /** Indices of those that stand open. */
  readonly doors: readonly number[];
  readonly gates: readonly number[];
}

export interface Scene extends Dressing {
  readonly source: Source;
  readonly figures: readonly Placed[];
  /** Optional rules that differ from the scenario's. */
  readonly options: Values;
  readonly chosen: string | null;
  /** A figure's id, or a square. */
  readonly target: string | Place | null;
  /** With null, the first attack that the rules allow. */
  readonly attack: string | null;
  readonly dials: Values;
}

export function samePlace(a: Place, b: Place): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function sameThing(a: Thing, b: Thing): boolean {
  return a.kind === b.kind && samePlace(a.at, b.at);
}

export function placedAs({ figures }: Scene, id: unknown): Placed | undefined {
  return figures.find(({ entry }) => entry.id === id);
}
