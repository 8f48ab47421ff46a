// What lies behind and around a card's subject. The picture is 160 × 120 units.
import {
  alpha,
  at,
  box,
  disc,
  halo,
  INK,
  ngon,
  polar,
  poly,
  radial,
  seeded,
  shade,
  shape,
  TAU,
  times,
  type Context,
  type XY,
} from '../brush.ts';

export type Illustration = (c: Context, hue: string) => void;
export type Illustrations = Readonly<Record<string, Illustration>>;

export const SHADOW = '#1a1218';
export const IVORY = '#fff2d8';

export function drawSunburst(c: Context, hue: string): void {
  box(c, 0, 0, 160, 120, 0, radial(c, 80, 56, 112, shade(hue, 0.75), hue, shade(hue, -0.62)));
  const rim = (ray: number): XY => polar(120, (ray * TAU) / 20, 80, 56);
  times(20, (i) => poly(c, [[80, 56], rim(i), rim(i + 0.45)], '#fff4d020'));
}

export function drawRooftops(c: Context, hue: string): void {
  const skyline = 'M0 120V88h9V70h5v18h8l9 -9l9 9v8h14V84h16v14h34V86l9 -8l9 8v6h9V62h6v30h8V82h15v38Z';
  shape(c, skyline, alpha(shade(hue, -0.6), 0.5));
  for (const x of [4, 27, 33, 60, 110, 149, 154]) box(c, x, 91 + (x % 4), 2, 3.4, 0, '#ffe09a99');
  box(c, 0, 107, 160, 13, 0, SHADOW);
}

export function drawSpark(c: Context, x: number, y: number, radius: number): void {
  halo(c, x, y, radius * 1.8, '#ffd070', 0.7);
  const points = ngon(16, radius).map(([px, py], i): XY => {
    const reach = i % 2 ? 0.2 : i % 4 ? 0.55 : 1;
    return [px * reach, py * reach];
  });
  at(c, x, y, 0.2, () => poly(c, points, '#fffbe8'));
}

/** A cloud with one outline round all its lobes. */
export function drawBillow(c: Context, x: number, y: number, radius: number, colour: string): void {
  const random = seeded(x * 7 + y);
  const lobes = ngon(7, radius * 0.62, random()).map(([dx, dy]) => ({
    dx: dx * 1.2,
    dy: dy * 0.75,
    size: radius * (0.36 + random() * 0.16),
  }));
  lobes.push({ dx: 0, dy: 0, size: radius * 0.55 });
  for (const { dx, dy, size } of lobes) disc(c, x + dx, y + dy, size + 1, shade(colour, -0.65));
  for (const { dx, dy, size } of lobes) disc(c, x + dx, y + dy, size, shade(colour, -0.2));
  for (const { dx, dy, size } of lobes) disc(c, x + dx - size * 0.1, y + dy - size * 0.15, size * 0.8, colour);
}

/** Streaks that trail to the right of `x`. */
export function drawSpeedLines(c: Context, x: number, y: number, count: number): void {
  times(count, (i) => shape(c, `M${x + (i % 2) * 9} ${y + i * 10}h${30 - (i % 3) * 4}`, null, '#fffbe8aa', 1.4));
}

/** Clockwise round the origin, swelling from its tail to its head. */
export function drawTurningArrow(c: Context, radius: number, from: number, to: number): void {
  const steps = Array.from({ length: 25 }, (_, i) => i / 24);
  const edge = (side: number): XY[] => steps.map((t) => polar(radius + side * (0.6 + t * 3.2), from + (to - from) * t));
  const head = [polar(radius + 9, to), polar(radius, to + 15 / radius), polar(radius - 9, to)];
  poly(c, [...edge(1), ...head, ...edge(-1).toReversed()], IVORY, INK, 1.3);
}
