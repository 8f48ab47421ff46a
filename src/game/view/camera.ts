import { centreOf, type Point, type Square } from '../../rules/board/square.ts';
import { between, easeInOut, lerp, span } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import { enclosing, holding, opening, openingOnChart, type Sights } from './framing.ts';
import {
  centredOn,
  clamped,
  fitted,
  panned,
  revealing,
  toMap,
  toScreen,
  zoomed,
  type Size,
  type View,
} from './view.ts';

export const GLIDE_MS = 300;
/** A view of several figures is not worth leaving for one that is less than this much closer. */
const WORTH_ZOOMING = 1.3;

type Framing = (canvas: Size) => View;

/** Where the player is looking, and the glide that is taking them there. */
export class Camera {
  map: Size = { width: 1, height: 1 };
  /** The field is a chart, with no squares. */
  charted = false;
  /** The player has moved it since it opened. */
  steered = false;
  /** Cues have moved it since it last came back to the player. */
  led = false;
  private exact: View;
  /** The square that the player chose, or that the board opened with. Cues may zoom out from it, but never in. */
  private ownSize: number;
  private glide: { from: View; to: View; age: number } | null = null;
  /** Until the camera is moved, a resize frames the map afresh. */
  private framing: Framing | null = null;
  private readonly onMove: () => void;
  private readonly byFinger: () => boolean;

  constructor(canvas: Size, onMove: () => void, byFinger: () => boolean) {
    this.exact = { ...canvas, x: 0, y: 0, size: 44 };
    this.ownSize = this.exact.size;
    this.onMove = onMove;
    this.byFinger = byFinger;
  }

  /** On whole pixels, so that baked ground is copied and not resampled. */
  get view(): View {
    return { ...this.exact, x: Math.round(this.exact.x), y: Math.round(this.exact.y) };
  }

  get gliding(): boolean {
    return this.glide !== null;
  }

  shows(square: Square): boolean {
    const view = this.destination;
    const { x, y } = toScreen(view, centreOf(square));
    const edge = view.size * 0.4;
    return x >= edge && y >= edge && x <= view.width - edge && y <= view.height - edge;
  }

  open(sights: Sights): void {
    this.reopen(sights);
    this.settle();
  }

  /** Glides to where it would open. */
  reopen(sights: Sights): void {
    const framing: Framing = (canvas) =>
      this.charted ? openingOnChart(canvas, this.map, sights) : opening(canvas, this.map, sights, this.byFinger());
    const view = framing(this.exact);
    this.glideTo(view);
    this.ownSize = view.size;
    this.framing = framing;
    this.steered = false;
    this.onMove();
  }

  inherit(earlier: Camera): void {
    earlier.settle();
    this.cutTo(earlier.exact);
    const { framing, ownSize, steered, led } = earlier;
    Object.assign(this, { framing, ownSize, steered, led });
  }

  fit(): void {
    this.frame((canvas) => fitted(canvas, this.map));
  }

  enclose(squares: readonly Square[]): void {
    this.frame((canvas) => enclosing(canvas, this.map, squares, this.charted));
  }

  resize(canvas: Size): void {
    this.settle();
    if (this.framing) {
      this.moveTo(this.framing(canvas));
      this.ownSize = this.exact.size;
    } else this.moveTo(clamped(centredOn(canvas, this.exact.size, toMap(this.exact, this.middle())), this.map));
  }

  /** Moves the map across the screen, as a drag does. */
  drag(dx: number, dy: number): void {
    this.cutTo(panned(this.exact, this.map, dx, dy));
    this.steered = true;
  }

  zoom(factor: number, pixel: Point = this.middle()): void {
    this.takeOver(zoomed(this.exact, this.map, factor, pixel));
  }

  reveal(square: Square): void {
    this.glideTo(revealing(this.destination, this.map, square));
  }

  /** The share of the player's own zoom at which all the squares would be in view. */
  zoomToHold(squares: readonly Square[]): number {
    return this.holding(squares).size / this.ownSize;
  }

  /** Whether the squares have some ground round them, and could not be shown much larger. */
  isCloseOn(squares: readonly Square[]): boolean {
    const view = this.destination;
    const { size } = this.holding(squares);
    const largeEnough = size <= view.size * (size === this.ownSize ? 1.001 : WORTH_ZOOMING);
    return largeEnough && squares.every((square) => span(view, revealing(view, this.map, square)) < 1);
  }

  closeIn(squares: readonly Square[]): void {
    if (!this.isCloseOn(squares)) this.hold(squares);
  }

  /** Glides until the squares are in the middle, and zooms out if they would not fit. */
  hold(squares: readonly Square[]): void {
    if (this.glideTo(this.holding(squares))) this.led = true;
  }

  /** Keeps a moving figure in view, frame by frame. Panning at most `squares` lets it catch up without a jump. */
  follow(square: Point, squares: number): void {
    const to = revealing(this.exact, this.map, square);
    const gap = span(this.exact, to);
    if (gap < 0.01) return;
    this.cutTo({ ...to, ...between(this.exact, to, Math.min(1, (squares * to.size) / gap)) });
    this.led = true;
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
    this.moveTo(share === 1 ? to : { ...to, ...between(from, to, share), size: lerp(from.size, to.size, share) });
  }

  private get destination(): View {
    return this.glide?.to ?? this.exact;
  }

  private middle(): Point {
    return { x: this.exact.width / 2, y: this.exact.height / 2 };
  }

  private holding(squares: readonly Square[]): View {
    return holding(this.exact, this.map, squares, this.ownSize);
  }

  /** Says whether it had anywhere to go. With reduced motion it is there at once. */
  private glideTo(to: View): boolean {
    if (span(this.destination, to) < 1 && this.destination.size === to.size) return false;
    this.framing = null;
    this.glide = { from: this.exact, to, age: 0 };
    if (prefersStillness()) this.settle();
    this.onMove();
    return true;
  }

  private frame(framing: Framing): void {
    this.takeOver(framing(this.exact));
    this.framing = framing;
  }

  private takeOver(view: View): void {
    this.cutTo(view);
    this.ownSize = view.size;
    this.steered = true;
  }

  private cutTo(view: View): void {
    this.glide = null;
    this.framing = null;
    this.moveTo(view);
  }

  private moveTo(view: View): void {
    this.exact = view;
    this.onMove();
  }
}
