// Where an object lies, in squares.
import type { Point } from '../../../rules/board/square.ts';
import { type Size, tidy } from '../lines.ts';
import type { WholeObject } from './companions.ts';
import type { TiledHead, TiledLayer } from './document.ts';
import type { Frame } from './tile-layers.ts';

const ELLIPSE_CORNERS = 16;

export interface Shape {
  readonly centre: Point;
  /** A closed outline ends on its first point. */
  readonly outline: readonly Point[];
  readonly kind: 'line' | 'polygon' | 'box';
}

/** Which point of its box an object's position names, as shares of its width and height. */
function anchorOf({ gid, tile }: WholeObject): Point {
  if (!gid) return { x: 0, y: 0 };
  const written = tile?.tileset.objectalignment;
  const alignment = !written || written === 'unspecified' ? 'bottomleft' : written;
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** In pixels from the object's position, before it is turned. */
function cornersOf(object: WholeObject): Point[] {
  const tileset = object.tile?.tileset;
  const { width = tileset?.tilewidth ?? 0, height = tileset?.tileheight ?? 0 } = object;
  const anchor = anchorOf(object);
  const shares = object.ellipse
    ? Array.from({ length: ELLIPSE_CORNERS }, (_, i) => (2 * Math.PI * i) / ELLIPSE_CORNERS).map((angle) => [
        (1 + Math.cos(angle)) / 2,
        (1 + Math.sin(angle)) / 2,
      ])
    : [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ];
  return shares.map(([x, y]) => ({ x: (x! - anchor.x) * width, y: (y! - anchor.y) * height }));
}

export function boundsOf(points: readonly Point[]): [left: number, top: number, right: number, bottom: number] {
  return points.reduce<[number, number, number, number]>(
    ([left, top, right, bottom], { x, y }) => [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}

export function shapeOf(object: WholeObject, layer: TiledLayer, map: TiledHead, frame: Frame): Shape {
  const { polyline, polygon, rotation = 0, x: left = 0, y: top = 0 } = object;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const corners = (polyline ?? polygon ?? cornersOf(object)).map(({ x, y }) => ({
    x: tidy((layer.offsetx + left + x * cos - y * sin) / map.tilewidth - frame.left),
    y: tidy((layer.offsety + top + x * sin + y * cos) / map.tileheight - frame.top),
  }));
  const [west, north, east, south] = boundsOf(corners);
  return {
    centre: { x: (west + east) / 2, y: (north + south) / 2 },
    outline: polyline ? corners : [...corners, ...corners.slice(0, 1)],
    kind: polyline ? 'line' : polygon || object.ellipse ? 'polygon' : 'box',
  };
}

/** The line along the middle of a box, the long way. */
export function spineOf({ outline }: Shape): Point[] {
  const [a, b, c, d] = outline as [Point, Point, Point, Point];
  const between = (p: Point, q: Point): Point => ({ x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 });
  const isWide = Math.hypot(b.x - a.x, b.y - a.y) >= Math.hypot(d.x - a.x, d.y - a.y);
  return isWide ? [between(a, d), between(b, c)] : [between(a, b), between(d, c)];
}

/** The squares whose centres lie inside, as runs of indices from the first up to the second. */
export function runsInside({ outline }: Shape, { width, height }: Size): [number, number][] {
  const [, top, , bottom] = boundsOf(outline);
  const runs: [number, number][] = [];
  for (let row = Math.max(0, Math.floor(top)); row < Math.min(height, bottom); row++) {
    const y = row + 0.5;
    const crossings = outline
      .flatMap((a, i) => {
        const b = outline[i + 1];
        return b && a.y > y !== b.y > y ? a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y) : [];
      })
      .map((x) => Math.min(width, Math.max(0, Math.ceil(x - 0.5))))
      .sort((a, b) => a - b);
    for (let i = 0; i + 1 < crossings.length; i += 2)
      if (crossings[i]! < crossings[i + 1]!) runs.push([row * width + crossings[i]!, row * width + crossings[i + 1]!]);
  }
  return runs;
}
