// Which part of the field to show, and how large.
import { centreOf, type Point, type Square } from '../../rules/board/square.ts';
import { clamp } from '../art/brush.ts';
import { centredOn, clamped, fitted, fittingSize, type Size, type View } from './view.ts';

export interface Sights {
  /** The one place that must be in view. */
  readonly interest: Square;
  /** All these too, if they can be shown large enough. */
  readonly crowd: readonly Square[];
}

const SMALLEST_OPENING_SQUARE = 28;
/** Also the least that a finger can hit. */
const WORKING_SQUARE = 44;
/** Vessels are several lengths long, so a chart can be read at a smaller scale than a map. */
const SMALLEST_OPENING_LENGTH = 13;
const WORKING_LENGTH = 18;
const LARGEST_OPENING_LENGTH = 40;
/** Pixels kept round a fight: above and below it lie the panels, the dice and the rising numbers. */
const ROOM: Size = { width: 36, height: 84 };

/** The share of the canvas, less that room, by which a figure may stand off its middle. */
const LEAN = 0.2;

function extentOf(squares: readonly Square[], room: number): Size & { middle: Point } {
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const middle = { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2 };
  return { middle, width: right - left + room, height: bottom - top + room };
}

/** The whole map if its squares would be large enough to play on; else all the crowd; else the ground round the interest. */
export function opening(canvas: Size, map: Size, { interest, crowd }: Sights, byFinger = false): View {
  const smallest = byFinger ? WORKING_SQUARE : SMALLEST_OPENING_SQUARE;
  const whole = fitted(canvas, map);
  if (whole.size >= smallest) return whole;
  const { middle, ...extent } = extentOf(crowd, 4);
  const size = Math.min(WORKING_SQUARE, fittingSize(canvas, extent));
  const showsAll = crowd.length > 0 && size >= smallest;
  if (showsAll) return clamped(centredOn(canvas, size, middle), map);
  const centre = centreOf(interest);
  return clamped(centredOn(canvas, WORKING_SQUARE, crowd.length > 0 ? leaning(canvas, centre, middle) : centre), map);
}

/** A little way from one point towards the other, so that the view holds more of the ground ahead than behind. */
function leaning(canvas: Size, from: Point, towards: Point): Point {
  const lean = (gap: number, side: keyof Size): number => {
    const most = (Math.max(0, canvas[side] - 2 * ROOM[side]) * LEAN) / WORKING_SQUARE;
    return clamp(gap, -most, most);
  };
  return { x: from.x + lean(towards.x - from.x, 'width'), y: from.y + lean(towards.y - from.y, 'height') };
}

/** As close on the fleets as will hold them all, since most of a chart is empty sea. */
export function openingOnChart(canvas: Size, chart: Size, { interest, crowd }: Sights): View {
  const view = crowd.length > 0 ? holding(canvas, chart, crowd, LARGEST_OPENING_LENGTH) : fitted(canvas, chart);
  if (view.size >= SMALLEST_OPENING_LENGTH) return view;
  return clamped(centredOn(canvas, WORKING_LENGTH, centreOf(interest)), chart);
}

/** The squares in the middle, at the `largest` size or as near to it as holds them all. */
export function holding(canvas: Size, map: Size, squares: readonly Square[], largest: number): View {
  const { middle, ...extent } = extentOf(squares, 1);
  const inside = (side: keyof Size): number => canvas[side] - 2 * Math.min(ROOM[side], canvas[side] / 5);
  const size = Math.min(largest, fittingSize({ width: inside('width'), height: inside('height') }, extent));
  const whole = fitted(canvas, map);
  return size <= whole.size && whole.size <= largest ? whole : clamped(centredOn(canvas, size, middle), map);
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
