import { FORMAT_NAMES, type ImportedMap } from '../../formats/maps/imported-map.ts';
import type { TiledMap } from '../../formats/maps/tiled/tiled-map.ts';
import { mapSize } from '../../rules/board/grid-map.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import { table } from '../table.ts';
import type { Report } from '../terminal.ts';

/** A wider map would wrap in a terminal. */
const WIDEST_DRAWN = 80;

function tiledReport(tiled: TiledMap): Report & { json: object } {
  const layers = tiled.layers.map(({ name, tiles }) => ({ name, tiles }));
  const tiles = tiled.tiles.map(({ gid, tile, count, terrain, class: name }) => ({
    gid,
    tileset: tile?.tileset.name ?? null,
    id: tile?.id ?? null,
    class: name,
    terrain: terrain ? TERRAIN[terrain].name : null,
    count,
  }));
  const rows = tiles.map((tile) => [tile.gid, tile.tileset ?? '', tile.id ?? '', tile.class, tile.count]);
  const isWanting = tiles.some(({ terrain }) => terrain === null);
  return {
    json: { layers, distinctTiles: tiles.length, objects: tiled.objects, tiles },
    lines: [
      '',
      ...table([['Layer', 'Tiles'], ...layers.map((layer) => [layer.name, layer.tiles])]),
      '',
      ...table([['Tile', 'Tileset', 'Id', 'Class', 'Count'], ...rows]),
      ...(isWanting ? ['', 'Give terrain with --tile TILE=TERRAIN or --layer NAME=TERRAIN.'] : []),
    ],
  };
}

export function summaryOf(
  { format, map, starts, notes }: ImportedMap,
  tiled: TiledMap | null,
  out: string | null,
): Report {
  const { terrain, walls = [], doors = [], openings = [], lamps = [] } = map;
  const { width, height } = mapSize(map);
  const extra = tiled && tiledReport(tiled);
  const counts = { walls: walls.length, doors: doors.length, openings: openings.length, lamps: lamps.length };
  const hasPicture = map.picture !== undefined;
  return {
    json: {
      format,
      width,
      height,
      ...extra?.json,
      terrain,
      starts: starts.map(({ x, y }) => [x, y]),
      startSides: starts.map(({ side }) => side),
      ...counts,
      segments: walls,
      hasPicture,
      out,
    },
    lines: [
      ...table([
        ['Format', FORMAT_NAMES[format]],
        ['Size', `${width} × ${height}`],
        ['Starts', starts.length],
        ['Thin walls', counts.walls],
        ['Doors', counts.doors],
        ['Openings', counts.openings],
        ['Lamps', counts.lamps],
        ['Picture', hasPicture ? 'yes' : 'no'],
        ...(out === null ? [] : [['Written to', out]]),
      ]),
      ...(width <= WIDEST_DRAWN && terrain.some((row) => /[^.]/.test(row)) ? ['', ...terrain] : []),
      ...(extra?.lines ?? []),
      ...(notes.length > 0 ? ['', ...notes.map((note) => `- ${note}`)] : []),
    ],
  };
}
