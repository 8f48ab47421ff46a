import type { Square } from '../../../rules/board/square.ts';
import type { Context } from '../brush.ts';
import type { Site } from './site.ts';
import type { Sprite } from './sprites.ts';

export type Layer = (c: Context, site: Site) => void;
type Texture = (c: Context) => CanvasPattern | null;

/** Paints what stands on one square. The variant, from 0 to 5, belongs to the place. */
export type PropPainter = (c: Context, site: Site, square: Square, variant: number) => void;

/** The colours and painters that make one setting's battlefield differ from another's. */
export interface SceneryTheme {
  /** Open ground, from its hollows to its driest patches. */
  readonly ground: readonly string[];
  readonly dirt: string;
  readonly shallows: string;
  readonly deeps: string;
  readonly wall: string;
  /** The stone that edges a block of wall, if any does. */
  readonly coping: string | null;
  /** Daylight, from cloud shadow to full sun. The scenery is multiplied by it. */
  readonly daylight: readonly string[];
  readonly moonlight: readonly string[];
  readonly lamp: string;
  readonly woodedVerge: boolean;

  readonly paintGround: Layer;
  /** The soil under rough squares, if they have any. */
  readonly paintRough: Layer | null;
  readonly masonry: Texture;
  readonly tiles: Texture;
  readonly rubble: Sprite;
  /** What is left on a cleared square, from the bottom up. */
  readonly wreckage: readonly Sprite[];
  readonly shrub: Sprite;
  readonly barrel: Sprite;
  readonly desk: Sprite;
  readonly paintMachine: PropPainter;
  readonly paintBookshelf: PropPainter;
}
