// The ground itself, pixel by pixel: its colour by height, the sun on its slopes, contours and water.
import { clamp, type Context, fractalNoise, offscreen, rgb } from '../../../game/art/brush.ts';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../operations/drawn-map.ts';
import { type Field, type Lie, sampled } from './lie.ts';
import type { Painting } from './sow.ts';

export interface Tints {
  /** From the lowest ground to the peaks, and from the shallows to the deep. */
  readonly land: readonly string[];
  readonly water: readonly string[];
  readonly shore: string;
  readonly forest: string;
  readonly marsh: string;
}

const PIXELS_PER_UNIT = 6;
const CONTOURS = 16;
const SHADES = 256;
const rolling = fractalNoise(5);
const crags = fractalNoise(23);

function eased(share: number): number {
  const t = clamp(share);
  return t * t * (3 - 2 * t);
}

/** From 0 to about 1. Rivers cut valleys. */
export function* heightsOf({ depth, toRiver, grain }: Lie): Painting<Field> {
  const shore = (x: number, y: number): number =>
    eased(-depth.water(x, y) / 6) * (0.45 + 0.55 * eased(toRiver(x, y) / 8));
  const hilly = yield* sampled((x, y) => eased((depth.hills(x, y) + 5) / 16) * shore(x, y));
  const alpine = yield* sampled((x, y) => eased((depth.mountains(x, y) + 6) / 22) * shore(x, y));
  return (x, y) => {
    const swell = rolling(x / (13 * grain), y / (13 * grain));
    const peaks = alpine(x, y);
    const ridge = peaks > 0 ? 1 - Math.abs(2 * crags(x / (15 * grain), y / (15 * grain)) - 1) * 2.2 : 0;
    return swell * (0.16 + 0.42 * hilly(x, y)) + peaks * (0.22 + 0.5 * ridge * Math.abs(ridge));
  };
}

function rampOf(colours: readonly string[]): (readonly number[])[] {
  const stops = colours.map(rgb);
  return Array.from({ length: SHADES }, (_, i) => {
    const position = (i / SHADES) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(position)]!, stops[Math.floor(position) + 1]!];
    return from.map((value, channel) => value + (to[channel]! - value) * (position % 1));
  });
}

export function* paintRelief(c: Context, lie: Lie, heightAt: Field, tints: Tints): Painting {
  const [width, height] = [MAP_WIDTH * PIXELS_PER_UNIT, MAP_HEIGHT * PIXELS_PER_UNIT];
  const sheet = offscreen(width, height);
  const image = sheet.createImageData(width, height);
  const [land, water] = [rampOf(tints.land), rampOf(tints.water)];
  const [shore, forest, marsh] = [rgb(tints.shore), rgb(tints.forest), rgb(tints.marsh)];
  const shadeAt = (share: number): number => Math.floor(clamp(share, 0, 0.999) * SHADES);
  const above = Float32Array.from({ length: width }, (_, i) => heightAt(i / PIXELS_PER_UNIT, -1 / PIXELS_PER_UNIT));
  for (let row = 0; row < height; row++) {
    const y = row / PIXELS_PER_UNIT;
    let before = heightAt(-1 / PIXELS_PER_UNIT, y);
    for (let column = 0; column < width; column++) {
      const x = column / PIXELS_PER_UNIT;
      const level = heightAt(x, y);
      const east = level - before;
      const south = level - above[column]!;
      before = above[column] = level;
      const offContour = Math.abs(((level * CONTOURS) % 1) - 0.5) / (Math.hypot(east, south) * CONTOURS + 1e-4);
      const light = clamp(1 + (east + south) * 30 * lie.grain, 0.5, 1.4) * (1 - 0.11 * clamp(1 - offContour));
      const deep = lie.depth.water(x, y);
      const bog = eased(lie.depth.marsh(x, y) / 4 + 0.5);
      const pool = bog > 0 ? clamp((crags(x / 2.6, y / 1.5) * bog - 0.53) * 30) : 0;
      const wooded = eased(lie.depth.forest(x, y) / 4 + 0.4) * 0.75;
      const beach = clamp(deep + 1.1) * 0.8;
      const wet = Math.max(pool, clamp(deep * 5));
      const ripple = deep > 0 ? Math.max(0, Math.cos(deep * 3.6)) ** 8 * clamp(1 - deep / 6) * 26 : 0;
      const dry = land[shadeAt(level)]!;
      const sea = water[shadeAt(deep / 16 + level - 0.08 + pool * 0.3)]!;
      const pixel = (row * width + column) * 4;
      for (let channel = 0; channel < 3; channel++) {
        let value = dry[channel]!;
        value += (forest[channel]! - value) * wooded;
        value += (marsh[channel]! - value) * bog * 0.8;
        value = (value + (shore[channel]! - value) * beach) * light;
        image.data[pixel + channel] = value + (sea[channel]! + ripple - value) * wet;
      }
      image.data[pixel + 3] = 255;
    }
    yield;
  }
  sheet.putImageData(image, 0, 0);
  c.drawImage(sheet.canvas, 0, 0, MAP_WIDTH, MAP_HEIGHT);
}
