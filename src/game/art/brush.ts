// The Canvas 2D toolkit for all art. Pieces are drawn round the origin facing +x and placed with `at`.
// Light comes from the top left.
import { alpha, shade } from './colour.ts';

export { alpha, mix, rgb, shade } from './colour.ts';
export { fractalNoise, seeded } from './noise.ts';

export type Context = CanvasRenderingContext2D;
export type XY = readonly [number, number];
export type Paint = string | CanvasGradient | CanvasPattern;
/** Null leaves the fill or the stroke out. */
export type Style = [fill?: Paint | null, stroke?: Paint | null, width?: number];

/** Drawing units in the side of a square. */
export const SQ = 64;
export const TAU = Math.PI * 2;
export const INK = '#0b0f14';

export function mid(square: number): number {
  return (square + 0.5) * SQ;
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function polar(radius: number, angle: number, x = 0, y = 0): [number, number] {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export function ngon(sides: number, radius: number, turn = 0): [number, number][] {
  return Array.from({ length: sides }, (_, i) => polar(radius, turn + (i * TAU) / sides));
}

/** Its first point lies along +x. */
export function star(points: number, outer: number, inner: number): [number, number][] {
  return Array.from({ length: points * 2 }, (_, i) => polar(i % 2 ? inner : outer, (i * TAU) / (points * 2)));
}

export function times(count: number, action: (index: number) => void): void {
  for (let i = 0; i < count; i++) action(i);
}

export function offscreen(width: number, height: number): Context {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function at(c: Context, x: number, y: number, angle: number, draw: (c: Context) => void, scale = 1): void {
  c.save();
  c.translate(x, y);
  c.rotate(angle);
  c.scale(scale, scale);
  draw(c);
  c.restore();
}

export function styled(c: Context, style: Partial<Context>, draw: () => void): void {
  c.save();
  Object.assign(c, style);
  draw();
  c.restore();
}

export function clipped(c: Context, path: Path2D, draw: () => void): void {
  c.save();
  c.clip(path);
  draw();
  c.restore();
}

export function dashed(c: Context, pattern: readonly number[], draw: () => void): void {
  c.save();
  c.setLineDash([...pattern]);
  draw();
  c.restore();
}

export function zoomOf(c: Context): number {
  const { a, b } = c.getTransform();
  return Math.hypot(a, b);
}

/** A drop shadow by height. Canvas shadows ignore rotation, so every piece shares one sun. */
export function raised(c: Context, height: number, draw: () => void, dark = 0.6): void {
  const drop = height * zoomOf(c);
  styled(
    c,
    { shadowColor: `rgba(4,8,18,${dark})`, shadowBlur: 2 + drop * 0.7, shadowOffsetX: drop * 0.7, shadowOffsetY: drop },
    draw,
  );
}

export function glowing(c: Context, colour: string, blur: number, draw: () => void): void {
  styled(c, { shadowColor: colour, shadowBlur: blur * zoomOf(c) }, draw);
}

export function paint(c: Context, path: Path2D, ...[fill, stroke, width = 1.4]: Style): Path2D {
  if (fill) {
    c.fillStyle = fill;
    c.fill(path);
  }
  if (stroke) {
    c.strokeStyle = stroke;
    c.lineWidth = width;
    c.lineJoin = c.lineCap = 'round';
    c.stroke(path);
  }
  return path;
}

export function box(c: Context, x: number, y: number, w: number, h: number, radius: number, ...style: Style): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, w, h, radius);
  return paint(c, path, ...style);
}

export function oval(c: Context, x: number, y: number, rx: number, ry: number, ...style: Style): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, rx, ry, 0, 0, TAU);
  return paint(c, path, ...style);
}

export function disc(c: Context, x: number, y: number, radius: number, ...style: Style): Path2D {
  return oval(c, x, y, radius, radius, ...style);
}

export function arc(
  c: Context,
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  stroke: Paint,
  width?: number,
): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return paint(c, path, null, stroke, width);
}

export function shape(c: Context, svg: string, ...style: Style): Path2D {
  return paint(c, new Path2D(svg), ...style);
}

export function poly(c: Context, points: readonly XY[], ...style: Style): Path2D {
  return shape(c, `M${points.join('L')}Z`, ...style);
}

export function line(c: Context, points: readonly XY[], stroke: Paint, width?: number): Path2D {
  return shape(c, `M${points.join('L')}`, null, stroke, width);
}

/** A line with a dark casing: limbs, barrels, pipes and any overlay that must read on any ground. */
export function cased(c: Context, points: readonly XY[], colour: Paint, width: number, casing = INK): void {
  line(c, points, casing, width + 2.4);
  line(c, points, colour, width);
}

function ramp(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

export function linear(
  c: Context,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  ...colours: string[]
): CanvasGradient {
  return ramp(c.createLinearGradient(x0, y0, x1, y1), colours);
}

export function radial(c: Context, x: number, y: number, radius: number, ...colours: string[]): CanvasGradient {
  return ramp(c.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** A lit sphere whose highlight stays top left however the piece is turned. */
export function dome(c: Context, x: number, y: number, radius: number, colour: string): void {
  const { a, b } = c.getTransform();
  const highlight = polar(radius * 0.45, -2.2 - Math.atan2(b, a), x, y);
  const fill = radial(c, ...highlight, radius * 1.5, shade(colour, 0.45), colour, shade(colour, -0.5));
  disc(c, x, y, radius, fill, INK, Math.min(1.3, radius / 4));
}

export function halo(c: Context, x: number, y: number, radius: number, colour: string, strength = 0.5): void {
  const fill = radial(c, x, y, radius, alpha(colour, strength), alpha(colour, strength * 0.25), alpha(colour, 0));
  styled(c, { globalCompositeOperation: 'lighter' }, () => disc(c, x, y, radius, fill));
}

export function boardFont(size: number): string {
  return `700 ${size}px Oxanium, system-ui, sans-serif`;
}

export function text(c: Context, words: string, x: number, y: number, size: number, colour: string): void {
  styled(c, { font: boardFont(size), textAlign: 'center', textBaseline: 'middle', fillStyle: colour }, () =>
    c.fillText(words, x, y + size * 0.08),
  );
}
