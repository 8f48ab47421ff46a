// Clicks and drags on the board, whether they come from a pointer or from the keyboard.
import { batch } from '@preact/signals';
import type { Draft } from '../../editor/draft.ts';
import { sizeOf, squareAt } from '../../editor/field.ts';
import type { Piece } from '../../editor/piece.ts';
import { pieceAt } from '../../editor/pieces.ts';
import type { Shape } from '../../editor/tool.ts';
import type { StageInput } from '../../game/stage.ts';
import { VERGE } from '../../game/view/view.ts';
import { centreOf, type Point, sameSquare, type Square } from '../../rules/board/square.ts';
import { InputError } from '../../rules/input-error.ts';
import { MARGIN } from '../../rules/open-field/chart-schema.ts';
import { span } from '../../rules/open-field/geometry.ts';
import type { Bench } from './bench.ts';

const TRAILING: ReadonlySet<Shape | null> = new Set(['brush', 'freehand']);
const TWO_ENDED: ReadonlySet<Shape | null> = new Set(['line', 'rectangle', 'frame']);
/** A click this near to the first or the last corner closes an outline. */
const CLOSING = 0.7;
const FINEST_TRAIL = 0.2;
/** A stroke over more squares than this is previewed by its edge alone, because painting it would lag. */
const MOST_PAINTED_LIVE = 400;

export class Hands {
  readonly input: StageInput = {
    exact: true,
    grab: (square) => this.isInReach(square) && this.press(centreOf(square)),
    drop: () => this.release(),
    hover: (square) => this.move(square && (this.isPressed || this.isInReach(square)) ? centreOf(square) : null),
    pick: (square) => (this.isPressed ? this.release() : this.isInReach(square) && this.click(centreOf(square))),
    cancel: () => this.cancel(),
  };
  private readonly bench: Bench;
  private carried: { readonly piece: Piece; readonly offset: Point; readonly from: Draft } | null = null;
  private pressed = false;

  constructor(bench: Bench) {
    this.bench = bench;
  }

  get isPressed(): boolean {
    return this.pressed && (this.carried !== null || this.bench.trail.value.length > 0);
  }

  /** Starts a drag, and says whether it did. One that does not start pans. */
  press(point: Point): boolean {
    const { bench } = this;
    const { shape, draft, selected } = bench;
    if (TRAILING.has(shape) || TWO_ENDED.has(shape) || shape === 'circle') {
      bench.trail.value = [this.snapped(point)];
      this.showStroke();
      return (this.pressed = true);
    }
    const piece = shape === null || shape === 'spot' ? pieceAt(draft, point, selected.value) : undefined;
    if (!piece?.at || (piece.vast && !selected.value?.startsWith(piece.key))) return false;
    const from = draft.chart ? point : centreOf(squareAt(draft, point));
    this.carried = { piece, from: draft, offset: { x: piece.at.x - from.x, y: piece.at.y - from.y } };
    selected.value = piece.key;
    return (this.pressed = true);
  }

  move(to: Point | null): void {
    // An undo or a form has changed the draft in the middle of a drag.
    if (this.carried && this.carried.from !== this.bench.draft) this.cancel();
    const { bench, carried } = this;
    const point = to && this.snapped(to);
    const [before, trail] = [bench.cursor.value, bench.trail.value];
    if (point && before && sameSquare(point, before) && !this.pressed) return;
    batch(() => {
      bench.cursor.value = point;
      if (!point) return;
      if (carried) {
        bench.preview.value = carried.piece.moved({ x: point.x + carried.offset.x, y: point.y + carried.offset.y });
        bench.selected.value = carried.piece.becomes ?? carried.piece.key;
      } else if (trail.length > 0 && bench.shape !== 'corners' && span(trail.at(-1)!, point) >= FINEST_TRAIL) {
        bench.trail.value = TRAILING.has(bench.shape) ? [...trail, point] : [trail[0]!, point];
        this.showStroke();
      }
    });
  }

  release(): void {
    const { bench, carried } = this;
    const preview = bench.preview.value;
    [this.carried, this.pressed] = [null, false];
    if (!carried) this.finish();
    else if (preview) bench.edit(() => preview);
  }

  click(at: Point): void {
    const { bench } = this;
    const [point, tool, trail] = [this.snapped(at), bench.tool.value, bench.trail.value];
    const piece = pieceAt(bench.draft, point, bench.selected.value);
    const picksFigure = piece?.figure && (tool?.needsFigure ? piece.key !== bench.selected.value : tool?.recruit);
    bench.cursor.value = point;
    if (!tool || picksFigure) bench.selected.value = piece?.key ?? null;
    else if (bench.shape === 'corners') {
      const closes = trail.length > 2 && [trail[0]!, trail.at(-1)!].some((end) => span(end, point) <= CLOSING);
      if (closes) this.finish();
      else bench.trail.value = [...trail, point];
    } else {
      bench.trail.value = trail.length > 0 ? [trail[0]!, point] : [point];
      if (trail.length > 0 || !TWO_ENDED.has(bench.shape)) this.finish();
    }
  }

  /** Ends the stroke that is under way. */
  finish(): void {
    const { bench } = this;
    const [tool, trail] = [bench.tool.value, bench.trail.value];
    if (tool && trail.length > 0) bench.edit(() => tool.apply(bench.draft, bench.strokeThrough(trail)));
  }

  /** Lets go of one thing: the stroke or the drag, else the tool, else the selection. */
  cancel(): void {
    const { bench } = this;
    const busy = this.carried !== null || bench.trail.value.length > 0;
    [this.carried, this.pressed] = [null, false];
    if (busy) bench.abandon();
    else if (bench.tool.value) bench.take(null);
    else bench.selected.value = null;
  }

  /** A chart's outlines run off the field, and a map's edge is a line that can be drawn on. */
  private isInReach(square: Square): boolean {
    const { draft, tool } = this.bench;
    const [{ x, y }, { width, height }] = [centreOf(square), sizeOf(draft)];
    const margin = draft.chart ? (tool.value ? VERGE : MARGIN) : tool.value?.fine ? 0.5 : 0;
    return x >= -margin && y >= -margin && x < width + margin && y < height + margin;
  }

  /** On a map, only tools for thin lines care where in a square the pointer is. */
  private snapped(point: Point): Point {
    const { draft, tool } = this.bench;
    return draft.chart || tool.value?.fine ? point : centreOf(squareAt(draft, point));
  }

  private showStroke(): void {
    const { draft, tool, trail, preview } = this.bench;
    const stroke = this.bench.strokeThrough(trail.value);
    const isLarge =
      stroke.shape !== 'brush' && (tool.value!.mark(draft, stroke).squares?.length ?? 0) > MOST_PAINTED_LIVE;
    try {
      preview.value = draft.chart || isLarge ? null : tool.value!.apply(draft, stroke);
    } catch (error) {
      // It is said when the stroke ends.
      if (!(error instanceof InputError)) throw error;
    }
  }
}
