// What a map's objects stand for, by their class.
import type { z } from 'zod';
import { perilousMapSchema } from '../../../rules/board/map-schema.ts';
import type { Point } from '../../../rules/board/square.ts';
import type { TerrainLetter } from '../../../rules/board/terrain.ts';
import { MOST_SIDES, type Start, terrainNamed, type WrittenMap } from '../imported-map.ts';
import { checkLineCount, lampRadius, type Line, linesThrough, type Size, squareUnder } from '../lines.ts';
import { counted, noteListing, noteOn, quoted } from '../words.ts';
import { AREA_CLASSES, LINE_CLASSES } from './classes.ts';
import type { WholeObject } from './companions.ts';
import type { Properties } from './document.ts';
import { boundsOf, runsInside, type Shape, spineOf } from './shapes.ts';

const USUAL_LAMP_RADIUS = 4;

interface PlacedObject extends WholeObject {
  readonly shape: Shape;
  readonly layer: string;
}

/** Remembers which properties were asked for, so that the others can be reported. */
export class PropertyReader {
  readonly unread = new Set<string>();

  of(properties: Properties, ...wanted: string[]): (string | undefined)[] {
    for (const { name } of properties) if (!wanted.includes(name.toLowerCase())) this.unread.add(name);
    return wanted.map((key) => {
      const value = properties.findLast(({ name }) => name.toLowerCase() === key)?.value;
      return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
    });
  }
}

/** Gathers the objects of a map, one at a time. */
export class Furnishings {
  readonly starts: Start[] = [];
  /** Terrain that lies over every layer. */
  readonly patches: { letter: TerrainLetter; runs: [number, number][] }[] = [];
  private readonly lines: Record<string, Line[]> = {};
  private readonly areas: Record<string, unknown[]> = {};
  private readonly lamps: NonNullable<WrittenMap['lamps']> = [];
  private readonly meaningless = new Map<string, number>();
  private readonly faulty: string[] = [];
  private outside = 0;
  private readonly size: Size;
  private readonly properties: PropertyReader;

  constructor(size: Size, properties: PropertyReader) {
    this.size = size;
    this.properties = properties;
  }

  add(object: PlacedObject): void {
    const kind = object.class
      .trim()
      .toLowerCase()
      .replace(/^window$/, 'opening');
    const letter = terrainNamed(kind);
    const runs = letter && object.shape.kind !== 'line' ? runsInside(object.shape, this.size) : [];
    if (kind === 'spawn') return this.addStart(object);
    if (kind === 'lamp') return this.addLamp(object);
    if (Object.hasOwn(AREA_CLASSES, kind)) return this.addArea(object, kind as keyof typeof AREA_CLASSES);
    const isLine = Object.hasOwn(LINE_CLASSES, kind);
    if (!letter && !isLine)
      return void this.meaningless.set(object.layer, (this.meaningless.get(object.layer) ?? 0) + 1);
    this.properties.of(object.properties);
    if (letter && runs.length > 0) this.patches.push({ letter, runs });
    else if (isLine) this.addLines(object.shape, LINE_CLASSES[kind as keyof typeof LINE_CLASSES]);
    else this.addSquare(object.shape.centre, letter!);
  }

  get fields(): Omit<WrittenMap, 'terrain'> {
    checkLineCount(Object.values(this.lines).reduce((sum, { length }) => sum + length, 0));
    return { ...this.lines, ...this.areas, ...(this.lamps.length > 0 && { lamps: this.lamps }) };
  }

  get notes(): string[] {
    return [
      ...Array.from(
        this.meaningless,
        ([layer, count]) =>
          `Left out for having no class that the game knows: ${counted(count, 'object')} in ${quoted(layer)}.`,
      ),
      ...noteOn(this.outside, 'shape', (things) => `Left out for lying outside the map: ${things}.`),
      ...noteListing(this.faulty, 'Left out for having properties that are missing or not valid'),
    ];
  }

  private squareOf(point: Point): [number, number] | null {
    const square = squareUnder(point, this.size);
    if (!square) this.outside++;
    return square;
  }

  private addSquare(centre: Point, letter: TerrainLetter): void {
    const at = this.squareOf(centre);
    const index = at && at[1] * this.size.width + at[0];
    if (index !== null) this.patches.push({ letter, runs: [[index, index + 1]] });
  }

  private addStart({ shape, properties, name = '' }: PlacedObject): void {
    const [written] = this.properties.of(properties, 'side');
    const side = Number(written ?? /^(?:side|team|player)? ?(\d)$/i.exec(name.trim())?.[1]);
    const isValid = Number.isInteger(side) && side >= 1 && side <= MOST_SIDES;
    if (written !== undefined && !isValid) this.faulty.push(`the side ${written} of a spawn`);
    const at = this.squareOf(shape.centre);
    if (at) this.starts.push({ x: at[0], y: at[1], side: isValid ? side : null });
  }

  private addLamp({ shape, properties }: PlacedObject): void {
    const [radius] = this.properties.of(properties, 'radius');
    const at = this.squareOf(shape.centre);
    if (at) this.lamps.push({ at, radius: lampRadius(Number(radius) || USUAL_LAMP_RADIUS) });
  }

  private addLines(shape: Shape, list: string): void {
    const { lines, outside } = linesThrough([shape.kind === 'box' ? spineOf(shape) : shape.outline], this.size);
    if (lines.length + outside === 0) this.faulty.push(`${list} without length`);
    this.outside += outside;
    for (const line of lines) (this.lines[list] ??= []).push(line);
  }

  private addArea({ shape, properties, name }: PlacedObject, kind: keyof typeof AREA_CLASSES): void {
    const { width, height } = this.size;
    const [left, top, right, bottom] = boundsOf(shape.outline).map((edge, i) =>
      Math.min(i % 2 === 0 ? width : height, Math.max(0, Math.round(edge))),
    ) as [number, number, number, number];
    if (left === right || top === bottom) {
      this.outside++;
      return;
    }
    const area = [left, top, right - left, bottom - top];
    const [look, text, metres] = this.properties.of(properties, 'kind', 'text', 'metres');
    const entry = {
      scenery: { kind: look, area, ...(text !== undefined && { text }) },
      height: { area, metres: Number(metres) },
      stairs: area,
      hazard: { kind: look, area },
    }[kind];
    const list = AREA_CLASSES[kind];
    const schema: z.ZodType = perilousMapSchema.in.shape[list];
    if (schema.safeParse([entry]).success) (this.areas[list] ??= []).push(entry);
    else this.faulty.push(name ? `${kind} ${name}` : kind);
  }
}
