// What an exported map holds in either form, with the classes and properties that an import reads.
import { mapSize } from '../../../rules/board/grid-map.ts';
import type { Area } from '../../../rules/board/square.ts';
import { TERRAIN, type TerrainLetter } from '../../../rules/board/terrain.ts';
import { toBase64 } from '../../base64.ts';
import type { ImportedMap, WrittenMap } from '../imported-map.ts';
import { SWATCHES } from '../swatches.ts';
import { LINE_CLASSES } from './classes.ts';
import { swatchPng } from './swatch-png.ts';

/** A power of two, so that scaling by it is exact. */
const PIXELS = 32;
const LETTERS = Object.keys(TERRAIN) as TerrainLetter[];

type Values = Record<string, string | number | boolean | null | undefined>;

export interface WrittenProperty {
  readonly name: string;
  readonly type: string;
  readonly value: string | number | boolean;
}

interface Thing {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly polyline?: readonly { x: number; y: number }[];
  readonly properties: readonly WrittenProperty[];
}

export type WrittenObject = Thing & { readonly id: number };

export interface WrittenForm {
  readonly head: Values;
  readonly properties: readonly WrittenProperty[];
  readonly tileset: Values;
  readonly tiles: readonly { id: number; type: string; png: string; side: number }[];
  readonly ground: Values;
  readonly rows: readonly (readonly number[])[];
  readonly groups: readonly { id: number; name: string; objects: readonly WrittenObject[] }[];
}

function propertiesOf(values: Values): WrittenProperty[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === null) return [];
    return { name, type: typeof value === 'string' ? 'string' : typeof value === 'number' ? 'int' : 'bool', value };
  });
}

function box(type: string, area: Area, values: Values = {}): Thing {
  const [x, y, width, height] = area.map((squares) => squares * PIXELS) as [number, number, number, number];
  return { type, x, y, width, height, properties: propertiesOf(values) };
}

function linesOf(map: WrittenMap): Thing[] {
  return Object.entries(LINE_CLASSES).flatMap(([type, list]) =>
    (map[list] ?? []).map(([x1, y1, x2, y2]) => ({
      ...box(type, [x1, y1, 0, 0]),
      polyline: [
        { x: 0, y: 0 },
        { x: (x2 - x1) * PIXELS, y: (y2 - y1) * PIXELS },
      ],
    })),
  );
}

function featuresOf({ scenery = [], heights = [], stairs = [], hazards = [], lamps = [] }: WrittenMap): Thing[] {
  return [
    ...scenery.map(({ area, ...values }) => box('scenery', area, values)),
    ...heights.map(({ area, ...values }) => box('height', area, values)),
    ...stairs.map((area) => box('stairs', area)),
    ...hazards.map(({ area, ...values }) => box('hazard', area, values)),
    ...lamps.map(({ at, radius }) => box('lamp', [...at, 1, 1], { radius })),
  ];
}

export function writtenForm({ map, starts, name, system }: ImportedMap): WrittenForm {
  const { dark, theme, picture } = map;
  const size = mapSize(map);
  const tile = { tilewidth: PIXELS, tileheight: PIXELS };
  const spawns = starts.map(({ x, y, side }) => box('spawn', [x, y, 1, 1], { side }));
  let objects = 0;
  const groups = Object.entries({ Features: featuresOf(map), 'Walls and doors': linesOf(map), Starts: spawns }).map(
    ([title, things], index) => ({
      id: index + 2,
      name: title,
      objects: things.map((thing) => ({ id: ++objects, ...thing })),
    }),
  );
  const counters = { nextlayerid: groups.length + 2, nextobjectid: objects + 1 };
  return {
    head: { version: '1.10', orientation: 'orthogonal', renderorder: 'right-down', ...size, ...tile, ...counters },
    properties: propertiesOf({ name, system, dark, theme, picture: picture?.image, pictureArea: picture?.area.join() }),
    tileset: { firstgid: 1, name: 'Enfilade terrain', ...tile, tilecount: LETTERS.length, columns: 0 },
    tiles: LETTERS.map((letter, id) => ({
      id,
      type: TERRAIN[letter].name,
      png: toBase64(swatchPng(SWATCHES[letter], PIXELS)),
      side: PIXELS,
    })),
    ground: { id: 1, name: 'Terrain', ...size },
    rows: map.terrain.map((row) => Array.from(row, (letter) => LETTERS.indexOf(letter as TerrainLetter) + 1)),
    groups,
  };
}
