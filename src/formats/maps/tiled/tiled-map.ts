// A Tiled map that has been read, and the terrain that it comes to.
import { MAP_THEMES } from '../../../rules/board/grid-map.ts';
import type { TerrainLetter } from '../../../rules/board/terrain.ts';
import type { FindCompanion } from '../companion.ts';
import { type Assignment, type ImportedMap, inReadingOrder, terrainNamed, type WrittenMap } from '../imported-map.ts';
import type { Size } from '../lines.ts';
import { counted, noteListing, noteOn } from '../words.ts';
import { readCompanions, type Tile } from './companions.ts';
import { checkDocument, classOf, type TiledDocument } from './document.ts';
import { Furnishings, PropertyReader } from './objects.ts';
import { shapeOf } from './shapes.ts';
import { readTileLayers, type TileLayer } from './tile-layers.ts';

interface UsedTile {
  readonly gid: number;
  /** Undefined if no tileset has it. */
  readonly tile: Tile | undefined;
  readonly class: string;
  /** What its class names. */
  readonly terrain: TerrainLetter | undefined;
  readonly count: number;
}

export interface TiledMap {
  readonly layers: readonly TileLayer[];
  /** The most used first. */
  readonly tiles: readonly UsedTile[];
  readonly objects: number;
  assigned(assignment: Assignment): ImportedMap;
  /** By the index of a square: its uppermost tile if that has no terrain, and otherwise 0. */
  unassigned(assignment: Assignment): Uint32Array;
}

function tilesIn(layers: readonly TileLayer[], tileOf: (gid: number) => Tile | undefined): UsedTile[] {
  const counts = new Map<number, number>();
  for (const { gids } of layers) for (const gid of gids) if (gid !== 0) counts.set(gid, (counts.get(gid) ?? 0) + 1);
  return Array.from(counts, ([gid, count]) => {
    const tile = tileOf(gid);
    const name = classOf(tile?.entry);
    return { gid, tile, count, class: name, terrain: terrainNamed(name) };
  }).sort((a, b) => b.count - a.count || a.gid - b.gid);
}

function settingsOf(
  document: TiledDocument,
  reader: PropertyReader,
  size: Size,
): Pick<ImportedMap, 'name' | 'system'> & { map: Partial<WrittenMap> } {
  const [name, system, dark, look, image, area] = reader.of(
    document.properties,
    'name',
    'system',
    'dark',
    'theme',
    'picture',
    'picturearea',
  );
  const theme = MAP_THEMES.find((known) => known === look);
  if (look !== undefined && !theme) reader.unread.add('theme');
  const isPicture = image?.startsWith('data:image/');
  if (image !== undefined && !isPicture) reader.unread.add('picture');
  const covered = (area?.split(',').map(Number) ?? [0, 0, size.width, size.height]) as [number, number, number, number];
  return {
    name,
    system,
    map: {
      ...(dark === 'true' && { dark: true }),
      ...(theme && { theme }),
      ...(isPicture && { picture: { image: image!, area: covered } }),
    },
  };
}

function notesOn(document: TiledDocument, layers: readonly TileLayer[], tiles: readonly UsedTile[]): string[] {
  const named = <Layer extends { name: string }>(all: readonly Layer[], test: (layer: Layer) => boolean): string[] =>
    all.filter(test).map(({ name }) => name);
  const count = (test: (tile: Tile | undefined) => unknown): number => tiles.filter(({ tile }) => test(tile)).length;
  const isIllustrated = tiles.some(({ tile }) => /^(?!data:)./.test(tile?.entry?.image || tile?.tileset.image || ''));
  return [
    ...(isIllustrated ? ['The tiles’ pictures are left out: the game draws each terrain itself.'] : []),
    ...noteListing(
      named(document.layers, ({ type }) => type === 'imagelayer'),
      'Image layers are left out',
    ),
    ...noteListing(
      named(document.layers, ({ type, visible }) => !visible && /tile|object/.test(type)),
      'Hidden layers count like the others',
    ),
    ...noteListing(
      named(layers, ({ offsetx, offsety }) => offsetx !== 0 || offsety !== 0),
      'Tiles stay on their squares, without the offset of their layer',
    ),
    ...noteOn(
      count((tile) => !tile),
      'tile',
      (things) => `In none of the map’s tilesets: ${things}.`,
    ),
    ...noteOn(
      count((tile) => tile?.entry?.objectgroup),
      'tile',
      (things) => `The collision shapes of ${things} are left out.`,
    ),
    ...noteOn(
      count((tile) => tile?.entry?.animation),
      'tile',
      (things) => `The animation of ${things} is left out.`,
    ),
  ];
}

/** An upper layer covers a lower one wherever its tile names a terrain. */
function paint(
  layers: readonly TileLayer[],
  tiles: readonly UsedTile[],
  assignment: Assignment,
  { width, height }: Size,
): { letters: string[]; unnamed: Set<number>; onTop: Uint32Array } {
  const byTile = new Map(tiles.map(({ gid, terrain }) => [gid, assignment.tiles.get(gid) ?? terrain]));
  const letters = Array.from<string>({ length: width * height }).fill('.');
  const unnamed = new Set<number>();
  const onTop = new Uint32Array(letters.length);
  layers.forEach((layer, index) => {
    const byLayer = assignment.layers.get(index) ?? terrainNamed(layer.class);
    layer.gids.forEach((gid, square) => {
      if (gid === 0) return;
      const letter = byTile.get(gid) ?? byLayer;
      if (letter) letters[square] = letter;
      else unnamed.add(gid);
      onTop[square] = letter ? 0 : gid;
    });
  });
  return { letters, unnamed, onTop };
}

export async function readTiled(written: unknown, find: FindCompanion): Promise<TiledMap> {
  const document = checkDocument(written);
  const { frame, layers } = await readTileLayers(document);
  const companions = await readCompanions(document, find);
  const tiles = tilesIn(layers, (gid) => companions.tileOf(gid));
  const reader = new PropertyReader();
  const settings = settingsOf(document, reader, frame);
  const furnishings = new Furnishings(frame, reader);
  for (const layer of document.layers) {
    reader.of(layer.properties);
    for (const object of layer.objects.map((part) => companions.whole(part)))
      furnishings.add({ ...object, layer: layer.name, shape: shapeOf(object, layer, document, frame) });
  }
  for (const { tile } of tiles) reader.of(tile?.entry?.properties ?? []);
  const fields = { ...furnishings.fields, ...settings.map };
  const notes = [
    ...furnishings.notes,
    ...notesOn(document, layers, tiles),
    ...noteListing(reader.unread, 'Custom properties are left out'),
  ];

  function assigned(assignment: Assignment): ImportedMap {
    const { letters, unnamed } = paint(layers, tiles, assignment, frame);
    for (const { letter, runs } of furnishings.patches) for (const [from, to] of runs) letters.fill(letter, from, to);
    const { width, height } = frame;
    const terrain = Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join(''));
    const lack = `No terrain is named for ${counted(unnamed.size, 'kind')} of tile; where nothing else lies, there is floor.`;
    return {
      ...settings,
      format: 'tiled',
      map: { terrain, ...fields },
      starts: inReadingOrder(furnishings.starts),
      notes: unnamed.size > 0 ? [lack, ...notes] : notes,
    };
  }

  return {
    layers,
    tiles,
    objects: document.layers.reduce((sum, { objects }) => sum + objects.length, 0),
    assigned,
    unassigned: (assignment) => paint(layers, tiles, assignment, frame).onTop,
  };
}
