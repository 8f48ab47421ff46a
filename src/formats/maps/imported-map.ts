// What every reader of maps gives.
import type { z } from 'zod';
import { MAX_MAP_SIDE } from '../../rules/board/grid-map.ts';
import type { perilousMapSchema } from '../../rules/board/map-schema.ts';
import type { Square } from '../../rules/board/square.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';
import { InputError } from '../../rules/input-error.ts';

/** A map as a scenario file holds it. */
export type WrittenMap = z.input<typeof perilousMapSchema>;

export const MOST_SIDES = 4;

export interface Start extends Square {
  /** From 1 to 4, or null if the file does not say. */
  readonly side: number | null;
}

export interface ImportedMap {
  readonly format: 'tiled' | 'uvtt' | 'grid' | 'scenario';
  readonly map: WrittenMap;
  /** By row, then by column. */
  readonly starts: readonly Start[];
  /** A sentence for each thing that was not carried over, or was taken to mean something. */
  readonly notes: readonly string[];
  readonly name?: string;
  readonly system?: string;
}

export const FORMAT_NAMES = { tiled: 'Tiled', uvtt: 'Universal VTT', grid: 'Grid', scenario: 'Scenario' };

/** A tile's terrain is the first of: the one given to it, its class, the one given to its layer, its layer's class. */
export interface Assignment {
  /** By gid. */
  readonly tiles: ReadonlyMap<number, TerrainLetter>;
  /** By the place among the tile layers. */
  readonly layers: ReadonlyMap<number, TerrainLetter>;
}

export const UNASSIGNED: Assignment = { tiles: new Map(), layers: new Map() };

const LETTERS = new Map(
  (Object.keys(TERRAIN) as TerrainLetter[]).flatMap((letter) => [
    [letter as string, letter] as const,
    [TERRAIN[letter].name, letter] as const,
  ]),
);

export const TERRAIN_NAMES: readonly string[] = Object.values(TERRAIN).map(({ name }) => name);

/** By its letter or its name, in any case. */
export function terrainCalled(word: string): TerrainLetter | undefined {
  return LETTERS.get(word.trim().toLowerCase());
}

/** By its name alone, where one letter is more likely the author's own than ours. */
export function terrainNamed(name: string): TerrainLetter | undefined {
  return name.trim().length > 1 ? terrainCalled(name) : undefined;
}

export function checkMapSize(width: number, height: number): void {
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE)
    throw new InputError(`The map has ${width} × ${height} squares; the limit is ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE}.`);
}

export function inReadingOrder(starts: readonly Start[]): Start[] {
  return starts.toSorted((a, b) => a.y - b.y || a.x - b.x);
}
