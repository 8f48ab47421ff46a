// The tilesets and templates that a map keeps in files of their own.
import { z } from 'zod';
import { InputError } from '../../../rules/input-error.ts';
import { decodeText } from '../../decode-text.ts';
import { type FindCompanion, MissingCompanions } from '../companion.ts';
import { quoted } from '../words.ts';
import {
  checkTileset,
  classOf,
  templateSchema,
  type TiledDocument,
  type TiledObject,
  type Tileset,
  tilesetSchema,
} from './document.ts';
import { WITHOUT_FLIPS } from './tile-layers.ts';

/** Nothing else is opened, whatever a map asks for. */
const EXTENSIONS = { tileset: ['tsx', 'tsj', 'json', 'xml'], template: ['tx', 'tj', 'json', 'xml'] };
const MOST_COMPANIONS = 1000;

export interface Tile {
  readonly tileset: Tileset;
  /** Its number within the tileset. */
  readonly id: number;
  readonly entry: Tileset['tiles'][number] | undefined;
}

/** An object, with whatever it takes from its template and its tile. */
export interface WholeObject extends TiledObject {
  readonly tile: Tile | undefined;
}

interface Companions {
  tileOf(gid: number): Tile | undefined;
  whole(object: TiledObject): WholeObject;
}

/** Two ways to write the path of one file give the same text. */
function pathFrom(referrer: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  if (/^(\/|\w+:)/.test(path)) return path;
  const parts = referrer.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

function tileFinder(sets: readonly { firstgid: number; tileset: Tileset }[]): (gid: number) => Tile | undefined {
  const indexed = sets
    .toSorted((a, b) => b.firstgid - a.firstgid)
    .map((set) => ({ ...set, entries: new Map(set.tileset.tiles.map((tile) => [tile.id, tile])) }));
  return (flipped) => {
    const gid = flipped & WITHOUT_FLIPS;
    const set = indexed.find(({ firstgid }) => firstgid <= gid);
    return set && { tileset: set.tileset, id: gid - set.firstgid, entry: set.entries.get(gid - set.firstgid) };
  };
}

/** Null if it is not such a file. The cause is not told, so that a map cannot have another file's text shown. */
async function parsed<Schema extends z.ZodType>(
  bytes: Uint8Array,
  kind: string,
  schema: Schema,
): Promise<z.output<Schema> | null> {
  const xml = decodeText(bytes).trimStart().startsWith('<') ? await import('./xml.ts') : null;
  try {
    const text = decodeText(bytes);
    const written: unknown = xml ? xml.tiledFromXml(text) : JSON.parse(text);
    // Old tilesets have no type.
    z.union([
      z.object({ type: z.literal(kind) }),
      z.object({ type: z.undefined().optional(), tilewidth: z.number() }),
    ]).parse(written);
    return schema.parse(written);
  } catch {
    return null;
  }
}

/** Throws MissingCompanions with every file that is known to be wanting. */
export async function readCompanions(map: TiledDocument, find: FindCompanion): Promise<Companions> {
  const missing = new Map<string, string>();
  const opened = new Map<string, unknown>();

  async function open<Schema extends z.ZodType>(
    path: string,
    kind: keyof typeof EXTENSIONS,
    schema: Schema,
  ): Promise<z.output<Schema> | null> {
    const key = `${kind} ${path}`;
    if (opened.has(key)) return opened.get(key) as z.output<Schema> | null;
    if (opened.size >= MOST_COMPANIONS) throw new InputError(`The map names more than ${MOST_COMPANIONS} other files.`);
    if (!EXTENSIONS[kind].includes(path.split('.').at(-1)!.toLowerCase()))
      throw new InputError(
        `The ${kind} ${quoted(path)} is not read: its name must end in .${EXTENSIONS[kind].join(', .')}.`,
      );
    const bytes = await find(path);
    const content = bytes && (await parsed(bytes, kind, schema));
    if (!bytes) missing.set(path, kind);
    else if (!content)
      throw new InputError(`The ${kind} ${quoted(path)} is damaged or cut short, or is not a Tiled ${kind}.`);
    opened.set(key, content);
    return content;
  }

  async function finderFor(references: TiledDocument['tilesets'], referrer: string): Promise<Companions['tileOf']> {
    const sets = [];
    for (const reference of references) {
      const { firstgid, source } = reference;
      const tileset = source
        ? await open(pathFrom(referrer, source), 'tileset', tilesetSchema)
        : checkTileset(reference);
      if (tileset) sets.push({ firstgid, tileset });
    }
    return tileFinder(sets);
  }

  const tileOf = await finderFor(map.tilesets, '');
  const templates = new Map<string, WholeObject>();
  for (const name of new Set(map.layers.flatMap(({ objects }) => objects.flatMap(({ template }) => template ?? [])))) {
    const path = pathFrom('', name);
    const template = await open(path, 'template', templateSchema);
    if (!template) continue;
    const { object, tileset } = template;
    templates.set(name, { ...object, tile: (await finderFor(tileset ? [tileset] : [], path))(object.gid ?? 0) });
  }
  if (missing.size > 0) throw new MissingCompanions([...missing].map(([path, kind]) => ({ path, kind })));

  function whole(object: TiledObject): WholeObject {
    const template = templates.get(object.template ?? '');
    const own = Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
    const tile = object.gid ? tileOf(object.gid) : template?.tile;
    return {
      ...template,
      ...own,
      tile,
      type: '',
      class: classOf(object) || classOf(template) || classOf(tile?.entry),
      properties: [...(tile?.entry?.properties ?? []), ...(template?.properties ?? []), ...object.properties],
    };
  }

  return { tileOf, whole };
}
