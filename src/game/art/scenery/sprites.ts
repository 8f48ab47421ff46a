// Shadow blur and thousands of small marks are slow, so each prop and texture is drawn once and then copied.
import { type Context, offscreen, SQ, zoomOf } from '../brush.ts';
import { type Random, seeded } from '../noise.ts';

type Drawing = (c: Context, random: Random) => void;

export interface Sprite {
  /** Draws it centred on a point. Turning it turns its shadow too. */
  (c: Context, x: number, y: number, variant?: number): void;
}

/** A texture repeats after this many drawing units. */
export const TILE = 6 * SQ;

/** Pixels to a drawing unit, from a short list so that zooming does not fill the caches. */
function resolutionFor(c: Context): number {
  const zoom = zoomOf(c) - 0.01;
  return [0.5, 1, 1.5, 2].find((step) => step >= zoom) ?? 3;
}

/** `radius` must hold the drawing and its shadow. Each variant has its own chance. */
export function sprite(radius: number, draw: (c: Context, random: Random, variant: number) => void): Sprite {
  const cache = new Map<string, HTMLCanvasElement>();
  return (c, x, y, variant = 0) => {
    const resolution = resolutionFor(c);
    const key = `${variant}@${resolution}`;
    let canvas = cache.get(key);
    if (!canvas) {
      const side = Math.ceil(radius * 2 * resolution);
      const sheet = offscreen(side, side);
      sheet.setTransform(resolution, 0, 0, resolution, side / 2, side / 2);
      draw(sheet, seeded(variant * 7919 + radius), variant);
      canvas = sheet.canvas;
      cache.set(key, canvas);
    }
    c.drawImage(canvas, x - radius, y - radius, radius * 2, radius * 2);
  };
}

/** A repeating fill, anchored to the map's origin. The drawing covers 0 to TILE each way. */
export function texture(seed: number, draw: Drawing): (c: Context) => CanvasPattern | null {
  const cache = new Map<number, CanvasPattern | null>();
  return (c) => {
    const resolution = resolutionFor(c);
    if (!cache.has(resolution)) {
      const sheet = offscreen(TILE * resolution, TILE * resolution);
      sheet.scale(resolution, resolution);
      draw(sheet, seeded(seed));
      const pattern = c.createPattern(sheet.canvas, 'repeat');
      pattern?.setTransform(new DOMMatrix().scale(1 / resolution));
      cache.set(resolution, pattern);
    }
    return cache.get(resolution) ?? null;
  };
}
