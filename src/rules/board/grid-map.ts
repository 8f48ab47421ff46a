import type { Area, Segment, Square } from './square.ts';

export const MAX_MAP_SIDE = 256;
export const WIDEST_LAMP = 25;

export const SCENERY_KINDS = [
  // Floors, painted under everything: dust first, and the rest in the order listed.
  'road',
  'track',
  'concrete',
  'tiles',
  'planks',
  'field',
  'rails',
  'bridge',
  'ford',
  'cobbles',
  'plates',
  'grating',
  'rug',
  'dust',
  'pad',
  'creep',
  'crossing',
  // Marks on the ground.
  'crater',
  'papers',
  'lettering',
  'neon',
  'lanterns',
  // Other looks for the terrain in the area: trucks, cars, vents and coils for machines;
  // desks, stalls, barriers and hay for crates;
  // pods for barrels; trees, rocks, pipes and saucers for walls.
  'truck',
  'coil',
  'desk',
  'barrier',
  'hay',
  'trees',
  'rocks',
  'pipes',
  'pod',
  'saucer',
  'stall',
  'car',
  'vent',
] as const;

/** Dressing. The rules never read it. */
export interface Scenery {
  readonly kind: (typeof SCENERY_KINDS)[number];
  readonly area: Area;
  readonly text?: string;
}

/** Lights the squares that it has sight of, out to its radius. */
export interface Lamp {
  readonly at: Square;
  readonly radius: number;
}

export const MAP_THEMES = ['crimson', 'machina', 'cyborg', 'china'] as const;

/** Drawn in place of the ground. The rules never read it. */
export interface MapPicture {
  /** `imageOf` finds the image by it. */
  readonly id: string;
  /** The squares that it is stretched over, which may reach beyond the map. */
  readonly area: Area;
}

/** A battlefield as it is before the first shot. */
export interface GridMap {
  /** Rows of terrain letters, top row first. */
  readonly terrain: readonly string[];
  readonly walls: readonly Segment[];
  readonly doors: readonly Segment[];
  /** Like walls while they are shut, and only a rule can open them. */
  readonly gates: readonly Segment[];
  /** Windows and doorless gaps: drawn, but they block nothing. */
  readonly openings: readonly Segment[];
  readonly dark: boolean;
  readonly lamps: readonly Lamp[];
  readonly scenery: readonly Scenery[];
  /** How its ground, walls and objects are drawn, if not as is usual in the rule system. */
  readonly theme?: (typeof MAP_THEMES)[number];
  readonly picture?: MapPicture;
  /** Raised ground; of two areas that overlap, the later counts. Where the height changes there is a ledge. */
  readonly heights?: readonly { readonly area: Area; readonly metres: number }[];
  /** Squares from and to which a step may change height. */
  readonly stairs?: readonly Area[];
  readonly hazards?: readonly { readonly kind: 'fire' | 'rail'; readonly area: Area }[];
}

/** What a battle has done to its map. */
export interface MapChanges {
  /** Indices into the map's doors. */
  readonly openDoors: readonly number[];
  /** Indices into the map's gates. */
  readonly openGates: readonly number[];
  /** Squares whose object was destroyed or rolled away; they are floor now. */
  readonly cleared: readonly Square[];
  /** Squares onto which a barrel has rolled. */
  readonly barrels: readonly Square[];
  /** Squares filled with smoke. */
  readonly smoke: readonly Square[];
}

export const NO_CHANGES: MapChanges = { openDoors: [], openGates: [], cleared: [], barrels: [], smoke: [] };

export function mapSize(map: Pick<GridMap, 'terrain'>): { width: number; height: number } {
  return { width: map.terrain[0]?.length ?? 0, height: map.terrain.length };
}

export function withDoorsOpened(changes: MapChanges, doors: readonly number[]): MapChanges {
  const opened = [...new Set(doors)].filter((door) => !changes.openDoors.includes(door));
  if (opened.length === 0) return changes;
  return { ...changes, openDoors: [...changes.openDoors, ...opened].toSorted((a, b) => a - b) };
}
