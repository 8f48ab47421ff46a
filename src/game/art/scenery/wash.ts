import type { Area } from '../../../rules/board/square.ts';
import { clamp, type Context, offscreen, rgb } from '../brush.ts';
import { grown, inUnits } from './site.ts';

const SAMPLES_PER_SQUARE = 6;

/** Fills the area with a soft blend of the colours. `level` takes a point in squares and gives noise from 0 to 1. */
export function paintWash(
  c: Context,
  area: Area,
  colours: readonly string[],
  level: (x: number, y: number) => number,
): void {
  // The margin gives smoothing the same neighbours on both sides of a join.
  const padded = grown(area, 1);
  const [left, top, width, height] = padded;
  const sheet = offscreen(width * SAMPLES_PER_SQUARE, height * SAMPLES_PER_SQUARE);
  const image = sheet.createImageData(sheet.canvas.width, sheet.canvas.height);
  const stops = colours.flatMap(rgb);
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const x = left + (pixel % image.width) / SAMPLES_PER_SQUARE;
    const y = top + Math.floor(pixel / image.width) / SAMPLES_PER_SQUARE;
    const position = clamp((level(x, y) - 0.26) * 2.05, 0, 0.999) * (colours.length - 1);
    const stop = Math.floor(position);
    for (let channel = 0; channel < 3; channel++) {
      const from = stops[stop * 3 + channel] ?? 0;
      const to = stops[stop * 3 + 3 + channel] ?? from;
      image.data[pixel * 4 + channel] = from + (to - from) * (position - stop);
    }
    image.data[pixel * 4 + 3] = 255;
  }
  sheet.putImageData(image, 0, 0);
  c.drawImage(sheet.canvas, ...inUnits(padded));
}
