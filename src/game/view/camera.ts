import { centreOf, type Point, type Square } from '../../rules/board/square.ts';
import { between, easeInOut, span } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import {
  centredOn,
  clamped,
  enclosing,
  fitted,
  opening,
  openingOnChart,
  panned,
  revealing,
  toMap,
  toScreen,
  zoomed,
  type Size,
  type View,
} from './view.ts';

export const GLIDE_MS = 300;

/** Where the player is looking, and the glide that is taking them there. */
export class Camera {
  map: Size = { width: 1, height: 1 };
  /** The field is a chart, with no squares. */
  charted = false;
  private exact: View;
  private glide: { from: View; to: View; age: number } | null = null;
  /** Until the player moves the camera, a resize frames the map afresh. */
  private framing: ((canvas: Size) => View) | null = null;
  private readonly onMove: () => void;

  constructor(canvas: Size, onMove: () => void) {
    this.exact = { ...canvas, x: 0, y: 0, size: 44 };
    this.onMove = onMove;
  }

  /** On whole pixels, so that baked ground is copied and not resampled. */
  get view(): View {
    return { ...this.exact, x: Math.round(this.exact.x), y: Math.round(this.exact.y) };
  }

  get gliding(): boolean {
    return this.glide !== null;
  }

  shows(square: Square): boolean {
    const { x, y } = toScreen(this.exact, centreOf(square));
    return x >= 0 && y >= 0 && x <= this.exact.width && y <= this.exact.height;
  }

  open(map: Size, interest: Square, crowd: readonly Square[]): void {
    this.map = map;
    const centre = centreOf(interest);
    this.frame((canvas) => (this.charted ? openingOnChart(canvas, map, centre) : opening(canvas, map, centre, crowd)));
  }

  inherit(earlier: Camera): void {
    earlier.settle();
    this.takeOver(earlier.exact);
    this.framing = earlier.framing;
  }

  fit(): void {
    this.frame((canvas) => fitted(canvas, this.map));
  }

  enclose(squares: readonly Square[]): void {
    this.frame((canvas) => enclosing(canvas, this.map, squares, this.charted));
  }

  resize(canvas: Size): void {
    this.settle();
    if (this.framing) this.moveTo(this.framing(canvas));
    else this.moveTo(clamped(centredOn(canvas, this.exact.size, toMap(this.exact, this.middle())), this.map));
  }

  /** Moves the map across the screen, as a drag does. */
  drag(dx: number, dy: number): void {
    this.takeOver(panned(this.exact, this.map, dx, dy));
  }

  zoom(factor: number, pixel: Point = this.middle()): void {
    this.takeOver(zoomed(this.exact, this.map, factor, pixel));
  }

  /** Says whether a glide has begun. */
  reveal(square: Square): boolean {
    const heading = this.glide?.to ?? this.exact;
    const to = revealing(heading, this.map, square);
    if (span(heading, to) < 1) return false;
    this.framing = null;
    this.glide = { from: this.exact, to, age: 0 };
    if (prefersStillness()) this.settle();
    this.onMove();
    return this.gliding;
  }

  /** Keeps a moving figure in view, frame by frame. Panning at most `squares` lets it catch up without a jump. */
  follow(square: Point, squares: number): void {
    const to = revealing(this.exact, this.map, square);
    const gap = span(this.exact, to);
    if (gap < 0.01) return;
    this.takeOver({ ...to, ...between(this.exact, to, Math.min(1, (squares * to.size) / gap)) });
  }

  settle(): void {
    this.advance(Infinity);
  }

  advance(ms: number): void {
    if (!this.glide) return;
    const { from, to } = this.glide;
    this.glide.age += ms;
    const share = easeInOut(Math.min(1, this.glide.age / GLIDE_MS));
    if (share === 1) this.glide = null;
    this.moveTo({ ...to, ...between(from, to, share) });
  }

  private middle(): Point {
    return { x: this.exact.width / 2, y: this.exact.height / 2 };
  }

  private frame(framing: (canvas: Size) => View): void {
    this.takeOver(framing(this.exact));
    this.framing = framing;
  }

  private takeOver(view: View): void {
    this.glide = null;
    this.framing = null;
    this.moveTo(view);
  }

  private moveTo(view: View): void {
    this.exact = view;
    this.onMove();
  }
}
