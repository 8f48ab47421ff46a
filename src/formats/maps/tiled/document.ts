// Tiled's files in the shape of its JSON, which its XML is brought into as well. Only what an import reads is kept.
import { z } from 'zod';
import { InputError, parseOrRefuse } from '../../../rules/input-error.ts';
import { checkMapSize } from '../imported-map.ts';
import { quoted } from '../words.ts';

const WHAT = 'The Tiled map is not valid';
const DEEPEST_GROUP = 64;

/** XML has only text. */
const number = z.coerce.number();
const whole = number.int();
const flag = z.union([z.boolean(), z.stringbool()]);
const text = z.string().default('');

const properties = z.array(z.object({ name: z.string(), value: z.unknown().optional() })).default([]);
const classed = { class: text, type: text, properties };
const points = z.array(z.object({ x: number, y: number })).optional();

/** What an object leaves out comes from its template, so nothing here has a default. */
const objectSchema = z.object({
  ...classed,
  name: z.string().optional(),
  template: z.string().optional(),
  gid: whole.optional(),
  x: number.optional(),
  y: number.optional(),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  ellipse: z.boolean().optional(),
  polygon: points,
  polyline: points,
});

/** A list is checked as it is read, because a schema would name every one of its faults. */
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]);
const chunkSchema = z.object({ x: whole, y: whole, width: whole.min(0), height: whole.min(0), data });

const layerSchema = z.object({
  ...classed,
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  visible: flag.default(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  width: whole.min(0).optional(),
  height: whole.min(0).optional(),
  encoding: text,
  compression: text,
  data: data.optional(),
  chunks: z.array(chunkSchema).optional(),
  objects: z.array(objectSchema).default([]),
  layers: z.array(z.unknown()).default([]),
});

export const tilesetSchema = z.object({
  name: text,
  objectalignment: text,
  image: text,
  tilewidth: number.default(0),
  tileheight: number.default(0),
  columns: whole.default(0),
  margin: number.default(0),
  spacing: number.default(0),
  tiles: z
    .array(
      z.object({
        ...classed,
        id: whole,
        image: text,
        objectgroup: z.unknown().optional(),
        animation: z.unknown().optional(),
      }),
    )
    .default([]),
});

const referenceSchema = z.looseObject({ firstgid: whole.min(1), source: z.string().optional() });
export const templateSchema = z.object({ object: objectSchema, tileset: referenceSchema.optional() });

const headSchema = z.object({
  orientation: z.string().default('orthogonal'),
  infinite: flag.default(false),
  width: whole.min(0),
  height: whole.min(0),
  tilewidth: number.positive(),
  tileheight: number.positive(),
});

const bodySchema = z.object({
  properties,
  tilesets: z.array(referenceSchema).default([]),
  layers: z.array(z.unknown()),
});

export type TiledHead = z.output<typeof headSchema>;
export type TiledObject = z.output<typeof objectSchema>;
export type TiledChunk = z.output<typeof chunkSchema>;
export type TiledLayer = z.output<typeof layerSchema>;
export type Tileset = z.output<typeof tilesetSchema>;
export type Properties = z.output<typeof properties>;

export interface TiledDocument extends TiledHead, Omit<z.output<typeof bodySchema>, 'layers'> {
  /** From the bottom up. Each has the offset and the visibility that its groups give it. */
  readonly layers: readonly TiledLayer[];
}

/** Tiled 1.9 writes `class`, and the releases before and after it `type`. */
export function classOf(thing: { class: string; type: string } | undefined): string {
  return thing ? thing.class || thing.type : '';
}

export function checkHead(written: unknown): TiledHead {
  const head = parseOrRefuse(headSchema, written, WHAT);
  if (head.orientation !== 'orthogonal') {
    const kind = head.orientation === 'staggered' ? 'staggered isometric' : head.orientation;
    throw new InputError(`The map is ${quoted(kind)}; only orthogonal maps, of squares, can be read.`);
  }
  if (!head.infinite) checkMapSize(head.width, head.height);
  return head;
}

export function checkGroupDepth(depth: number): void {
  if (depth > DEEPEST_GROUP) throw new InputError(`The groups are nested too deeply; the limit is ${DEEPEST_GROUP}.`);
}

function flattened(layers: readonly unknown[], group?: TiledLayer, depth = 0): TiledLayer[] {
  checkGroupDepth(depth);
  return layers.flatMap((written, index) => {
    const layer = parseOrRefuse(
      layerSchema,
      written,
      `${WHAT} at layer ${index + 1}${group ? ` of ${quoted(group.name)}` : ''}`,
    );
    layer.offsetx += group?.offsetx ?? 0;
    layer.offsety += group?.offsety ?? 0;
    layer.visible &&= group?.visible ?? true;
    return [layer, ...flattened(layer.layers, layer, depth + 1)];
  });
}

export function checkDocument(written: unknown): TiledDocument {
  const head = checkHead(written);
  const body = parseOrRefuse(bodySchema, written, WHAT);
  return { ...head, ...body, layers: flattened(body.layers) };
}

export function checkTileset(written: unknown): Tileset {
  return parseOrRefuse(tilesetSchema, written, `${WHAT} in a tileset`);
}
