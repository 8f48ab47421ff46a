// The camera's arithmetic, in CSS pixels.
import type { Area, Point, Square } from '../../rules/board/square.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A canvas of this size, with the map's top left corner at x, y and squares `size` across. */
export interface View extends Size {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** Squares of dark ground painted beyond each edge of the map. */
export const VERGE = 3;
const LARGEST_SQUARE = 128;
/** A map that fits with larger squares than this can still be zoomed out to them. */
const SMALL_SQUARE = 28;
/** How far past the map's edge the camera may look, so that an edge square can come out from under a panel. */
const OVERSCROLL_SQUARES = 1.5;

export function toScreen(view: View, point: Point): Point {
  return { x: view.x + point.x * view.size, y: view.y + point.y * view.size };
}

export function onScreen({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

export function toMap(view: View, pixel: Point): Point {
  return { x: (pixel.x - view.x) / view.size, y: (pixel.y - view.y) / view.size };
}

export function squareAt(view: View, map: Size, pixel: Point): Square | null {
  const { x, y } = toMap(view, pixel);
  return x >= 0 && y >= 0 && x < map.width && y < map.height ? { x: Math.floor(x), y: Math.floor(y) } : null;
}

/** On a chart: the fractional square whose centre is under the pixel, or else at the nearest place on the field. */
export function placeAt(view: View, map: Size, pixel: Point): Square {
  const { x, y } = toMap(view, pixel);
  return { x: Math.min(map.width, Math.max(0, x)) - 0.5, y: Math.min(map.height, Math.max(0, y)) - 0.5 };
}

export function visibleArea(view: View, margin = 0): Area {
  const left = Math.floor(-view.x / view.size) - margin;
  const top = Math.floor(-view.y / view.size) - margin;
  const across = (pixels: number): number => Math.ceil(pixels / view.size) + 1 + 2 * margin;
  return [left, top, across(view.width), across(view.height)];
}

export function fittingSize(canvas: Size, map: Size): number {
  const exact = Math.min(canvas.width / map.width, canvas.height / map.height, LARGEST_SQUARE);
  // Whole pixels keep the grid's hairlines even, but a huge map cannot spare the fraction.
  return exact >= 16 ? Math.floor(exact) : exact;
}

function clampedOrigin(origin: number, canvas: number, map: number, slack: number): number {
  const centred = (canvas - map) / 2;
  const play = Math.max(0, slack - centred);
  return Math.min(centred + play, Math.max(centred - play, origin));
}

export function clamped(view: View, map: Size): View {
  const slack = OVERSCROLL_SQUARES * view.size;
  return {
    ...view,
    x: clampedOrigin(view.x, view.width, map.width * view.size, slack),
    y: clampedOrigin(view.y, view.height, map.height * view.size, slack),
  };
}

export function centredOn({ width, height }: Size, size: number, point: Point): View {
  return { width, height, size, x: width / 2 - point.x * size, y: height / 2 - point.y * size };
}

export function fitted(canvas: Size, map: Size): View {
  return centredOn(canvas, fittingSize(canvas, map), { x: map.width / 2, y: map.height / 2 });
}

/** Keeps whatever is under the pixel in place. */
export function zoomed(view: View, map: Size, factor: number, pixel: Point): View {
  const smallest = Math.min(fittingSize(view, map) * 0.85, SMALL_SQUARE);
  const size = Math.min(LARGEST_SQUARE, Math.max(smallest, view.size * factor));
  const held = toMap(view, pixel);
  return clamped({ ...view, size, x: pixel.x - held.x * size, y: pixel.y - held.y * size }, map);
}

export function panned(view: View, map: Size, dx: number, dy: number): View {
  return clamped({ ...view, x: view.x + dx, y: view.y + dy }, map);
}

function shiftToShow(origin: number, size: number, canvas: number, map: number, square: number): number {
  const room = Math.max(0, Math.min(2 * size, (canvas - size) / 3));
  // The margin stops at the map's edge, so a map that is wholly in view never moves.
  const low = origin + Math.max(0, square * size - room);
  const high = origin + Math.min(map * size, (square + 1) * size + room);
  return low < 0 ? -low : Math.min(0, canvas - high);
}

/** The least pan that shows the square with some ground round it. */
export function revealing(view: View, map: Size, square: Square): View {
  const dx = shiftToShow(view.x, view.size, view.width, map.width, square.x);
  const dy = shiftToShow(view.y, view.size, view.height, map.height, square.y);
  return panned(view, map, dx, dy);
}
