// Words on the board always sit on a plate. Everything here is in CSS pixels.
import type { Square } from '../../rules/board/square.ts';
import { alpha, boardFont, box, clamp, INK, offscreen, text, zoomOf, type Context } from '../art/brush.ts';
import { toScreen, type Size, type View } from '../view/view.ts';
import type { Box } from './label-placement.ts';
import { textScale } from './text-size.ts';

export interface Wording {
  readonly text: string;
  readonly colour: string;
  /** At the usual text size. */
  readonly size: number;
  /** Ink on a plate of the colour, and not the colour on a dark plate. */
  readonly solid: boolean;
}

/** Below this a plate would hide most of its square. */
const SMALLEST_LABELLED_SQUARE = 27;
const MOST_STAMPS = 300;
const stamps = new Map<string, HTMLCanvasElement>();

export function measurePlate(c: Context, wording: Wording): Size {
  const size = wording.size * textScale();
  c.font = boardFont(size);
  return { width: Math.ceil(c.measureText(wording.text).width + size), height: Math.round(size * 1.6) };
}

export function drawPlate(
  c: Context,
  { text: words, colour, size, solid }: Wording,
  { x, y, width, height }: Box,
): void {
  const left = Math.round(x - width / 2);
  const top = Math.round(y - height / 2);
  box(c, left + 1, top + 2, width + 1, height + 1, 5, '#04081255');
  box(
    c,
    left + 0.5,
    top + 0.5,
    width - 1,
    height - 1,
    4,
    solid ? colour : '#0b0f14eb',
    solid ? INK : alpha(colour, 0.6),
    1,
  );
  text(c, words, left + width / 2, top + height / 2, size * textScale(), solid ? INK : colour);
}

/** A move area has hundreds of plates but only a dozen different ones, and copying beats setting type. */
function stampOf({ text: words, colour, size, solid }: Wording, ratio: number): HTMLCanvasElement {
  const key = `${words} ${colour} ${size} ${solid} ${ratio}`;
  const known = stamps.get(key);
  if (known) return known;
  const c = offscreen(1, 1);
  c.font = boardFont(size);
  const width = Math.ceil(c.measureText(words).width + size * 0.5);
  const height = size + 3;
  Object.assign(c.canvas, { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) });
  c.scale(ratio, ratio);
  box(c, 0, 0, width, height, 3, solid ? colour : '#08141ed8');
  text(c, words, width / 2, height / 2, size, solid ? INK : colour);
  if (stamps.size >= MOST_STAMPS) stamps.clear();
  stamps.set(key, c.canvas);
  return c.canvas;
}

/** Each label at the bottom left of its square. */
export function drawCornerLabels(
  c: Context,
  view: View,
  squares: readonly (Square & { label?: string })[],
  { colour, solid }: Pick<Wording, 'colour' | 'solid'>,
): void {
  if (view.size < SMALLEST_LABELLED_SQUARE) return;
  const ratio = zoomOf(c);
  const size = Math.round(clamp(view.size * 0.23, 11, 17) * textScale());
  const inset = view.size * 0.07;
  c.save();
  c.resetTransform();
  for (const { x, y, label } of squares) {
    const corner = toScreen(view, { x, y: y + 1 });
    const shown = corner.x > -view.size && corner.x < view.width && corner.y > 0 && corner.y < view.height + view.size;
    if (!label || !shown) continue;
    const stamp = stampOf({ text: label, colour, size, solid }, ratio);
    c.drawImage(stamp, Math.round((corner.x + inset) * ratio), Math.round((corner.y - inset) * ratio) - stamp.height);
  }
  c.restore();
}
