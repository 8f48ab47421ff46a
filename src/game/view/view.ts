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
const SMALLEST_OPENING_SQUARE = 28;
const WORKING_SQUARE = 44;
/** Vessels are several lengths long, so a chart can be read at a smaller scale than a map. */
const SMALLEST_OPENING_LENGTH = 13;
const WORKING_LENGTH = 18;
/** How far past the map's edge the camera may look, so that an edge square can come out from under a panel. */
const OVERSCROLL_SQUARES = 1.5;

export function toScreen(view: View, point: Point): Point {
  return { x: view.x + point.x * view.size, y: view.y + point.y * view.size };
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

function fittingSize(canvas: Size, map: Size): number {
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

function extentOf(squares: readonly Square[], room: number): Size & { middle: Point } {
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const middle = { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2 };
  return { middle, width: right - left + room, height: bottom - top + room };
}

/** The whole map if its squares would be large enough to play on; else all of `crowd`; else the ground round `interest`. */
export function opening(canvas: Size, map: Size, interest: Point, crowd: readonly Square[] = []): View {
  const whole = fitted(canvas, map);
  if (whole.size >= SMALLEST_OPENING_SQUARE) return whole;
  const { middle, ...extent } = extentOf(crowd, 4);
  const size = Math.min(WORKING_SQUARE, fittingSize(canvas, extent));
  const showsAll = crowd.length > 0 && size >= SMALLEST_OPENING_SQUARE;
  return clamped(showsAll ? centredOn(canvas, size, middle) : centredOn(canvas, WORKING_SQUARE, interest), map);
}

export function openingOnChart(canvas: Size, chart: Size, interest: Point): View {
  const whole = fitted(canvas, chart);
  return whole.size >= SMALLEST_OPENING_LENGTH ? whole : clamped(centredOn(canvas, WORKING_LENGTH, interest), chart);
}

/** The whole map if it can be read; else the squares with some ground round them, however small that makes them. */
export function enclosing(canvas: Size, map: Size, squares: readonly Square[], charted: boolean): View {
  const whole = fitted(canvas, map);
  const [smallest, working] = charted
    ? [SMALLEST_OPENING_LENGTH, WORKING_LENGTH]
    : [SMALLEST_OPENING_SQUARE, WORKING_SQUARE];
  if (whole.size >= smallest || squares.length === 0) return whole;
  const { middle, ...extent } = extentOf(squares, charted ? 12 : 6);
  const size = Math.max(whole.size, Math.min(working, fittingSize(canvas, extent)));
  return clamped(centredOn(canvas, size, middle), map);
}

/** Keeps whatever is under the pixel in place. */
export function zoomed(view: View, map: Size, factor: number, pixel: Point): View {
  const smallest = Math.min(fittingSize(view, map) * 0.85, SMALLEST_OPENING_SQUARE);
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
