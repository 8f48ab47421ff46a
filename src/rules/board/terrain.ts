export interface Terrain {
  readonly name: string;
  /** Movement points to enter, or 0 if nobody can. */
  readonly cost: number;
  readonly cover: number;
  /** The percentage of a figure behind it that stays visible. */
  readonly visible: number;
  readonly blocksSight: boolean;
}

const open = { cover: 0, visible: 100, blocksSight: false };

/** Terrain by its letter in a text map. */
export const TERRAIN = {
  '.': { ...open, name: 'floor', cost: 1 },
  ',': { ...open, name: 'rough', cost: 2 },
  '~': { ...open, name: 'water', cost: 0 },
  s: { ...open, name: 'shrubbery', cost: 2, cover: 1, visible: 60 },
  c: { ...open, name: 'crate', cost: 0, cover: 2, visible: 60 },
  b: { ...open, name: 'barrel', cost: 0, cover: 3, visible: 50 },
  '=': { ...open, name: 'sandbags', cost: 0, cover: 4, visible: 40 },
  m: { ...open, name: 'machine', cost: 0, cover: 5, visible: 20 },
  k: { ...open, name: 'bookshelf', cost: 0, blocksSight: true },
  '#': { ...open, name: 'wall', cost: 0, blocksSight: true },
} as const satisfies Record<string, Terrain>;

export type TerrainLetter = keyof typeof TERRAIN;

export function isTerrainLetter(letter: string): letter is TerrainLetter {
  return Object.hasOwn(TERRAIN, letter);
}
