import type { Square } from '../../../rules/board/square.ts';
import type { Context } from '../brush.ts';
import type { Site } from './site.ts';
import type { Sprite } from './sprites.ts';

export type Layer = (c: Context, site: Site) => void;
type Texture = (c: Context) => CanvasPattern | null;

/** Paints what stands on one square. The variant, from 0 to 5, belongs to the place. */
export type PropPainter = (c: Context, site: Site, square: Square, variant: number) => void;

/** Draws a door or a gate along +x from the origin. */
type DoorPainter = (c: Context, length: number, open: boolean) => void;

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
  /** What a lit square is multiplied by at night. */
  readonly lamplight: string;
  readonly woodedVerge: boolean;

  readonly paintGround: Layer;
  /** What the weather leaves on the ground and its floors. */
  readonly paintWeather: Layer | null;
  /** The soil under rough squares, if they have any. */
  readonly paintRough: Layer | null;
  readonly paintWater: Layer;
  readonly paintSandbags: Layer;
  /** What shines by itself, and so is painted after the lighting. */
  readonly paintGlow: Layer | null;
  /** Whether `plates` are a piece of the open ground, and not a paving of their own. */
  readonly platedGround: boolean;
  readonly drawDoor: DoorPainter;
  readonly drawGate: DoorPainter;
  readonly crate: Sprite;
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
