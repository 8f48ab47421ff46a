import { sameSquare, shifted, type Point, type Square } from '../../rules/board/square.ts';
import { span } from '../motion/easing.ts';
import type { StageInput } from '../stage.ts';
import type { Camera } from './camera.ts';
import { magnificationOf } from './magnification.ts';
import { placeAt, squareAt, toMap } from './view.ts';

const MOUSE_SLOP = 5;
/** A thumb rolls about this far in an honest tap. */
const FINGER_SLOP = 16;
const PIXELS_PER_WHEEL_LINE = 33;

/** Turns pointer events into hovers, picks, pans and zooms, until the signal aborts. */
export function listenToPointer(canvas: HTMLElement, camera: Camera, input: StageInput, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let dragging = false;
  /** The drag belongs to the screen, which said yes to `grab`, and does not pan. */
  let grabbed = false;
  let hovered: Square | null = null;

  function pixelOf(event: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    const scale = magnificationOf(canvas);
    return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
  }

  function letGo(): void {
    if (grabbed) input.drop?.();
    grabbed = false;
  }

  function squareUnder(pixel: Point): Square | null {
    if (input.exact) return shifted(toMap(camera.view, pixel), { x: -0.5, y: -0.5 });
    const square = squareAt(camera.view, camera.map, pixel);
    // What is being dragged stops at the edge of a chart, and is not dropped there.
    return camera.charted && (square || grabbed) ? placeAt(camera.view, camera.map, pixel) : square;
  }

  function hover(square: Square | null): void {
    if (square && hovered ? sameSquare(square, hovered) : square === hovered) return;
    hovered = square;
    input.hover(square);
  }

  function press(event: PointerEvent): void {
    pressed.set(event.pointerId, pixelOf(event));
    dragging = pressed.size > 1;
    letGo();
    // A finger points at nothing, and whatever a mouse beside it was left on must not show.
    if (event.pointerType === 'touch') hover(null);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    // The middle button would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
  }

  function move(event: PointerEvent): void {
    const before = pressed.get(event.pointerId);
    if (!before) {
      if (event.pointerType !== 'touch') hover(squareUnder(pixelOf(event)));
      return;
    }
    const now = pixelOf(event);
    if (!dragging && span(before, now) < (event.pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP)) return;
    if (!dragging && event.buttons === 1) {
      const start = squareUnder(before);
      grabbed = start !== null && (input.grab?.(start) ?? false);
    }
    dragging = true;
    canvas.style.cursor = grabbed && input.exact ? '' : 'grabbing';
    pressed.set(event.pointerId, now);
    if (grabbed) {
      hover(squareUnder(now));
      return;
    }
    camera.drag((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other && span(before, other) > 0) {
      camera.zoom(span(now, other) / span(before, other), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    }
  }

  function release(event: PointerEvent): void {
    const last = pressed.get(event.pointerId);
    if (!last) return;
    pressed.delete(event.pointerId);
    canvas.style.cursor = '';
    // A tap counts where it came down, even if it then slid onto the next square.
    const square = squareUnder(dragging ? pixelOf(event) : last);
    const picks = (!dragging || (grabbed && !input.drop)) && event.type !== 'pointercancel';
    const panned = dragging && !grabbed;
    letGo();
    if (picks && event.button === 2) input.cancel();
    else if (picks && event.button === 0 && square) input.pick(square, event.pointerType === 'mouse');
    if (event.pointerType === 'touch') hover(null);
    else if (panned) hover(squareUnder(pixelOf(event)));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A trackpad's pinch arrives as small wheel steps with Ctrl held.
    const step = pixels * (event.ctrlKey ? 0.01 : 0.0015);
    camera.zoom(Math.exp(-Math.max(-0.4, Math.min(0.4, step))), pixelOf(event));
    hover(squareUnder(pixelOf(event)));
  }

  // No scrolling or zooming of the page, and no selection or flash from a long press.
  Object.assign(canvas.style, {
    touchAction: 'none',
    userSelect: 'none',
    webkitUserSelect: 'none',
    webkitTapHighlightColor: 'transparent',
  });
  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', release, { signal });
  canvas.addEventListener('pointercancel', release, { signal });
  canvas.addEventListener('pointerleave', () => hover(null), { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
