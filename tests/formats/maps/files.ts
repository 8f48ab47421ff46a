// Small map files, made as their programs would write them.
import { toBase64 } from '../../../src/formats/base64.ts';
import { type ImportedMap, TERRAIN_NAMES, UNASSIGNED } from '../../../src/formats/maps/imported-map.ts';
import { readMapFile } from '../../../src/formats/maps/read-map.ts';
import { swatchPng } from '../../../src/formats/maps/tiled/swatch-png.ts';

/** Floor is 1, rough 2, water 3 and wall 10. Tiles from 11 on name nothing. */
export const TILES = TERRAIN_NAMES.map((name, id) => `<tile id="${id}" type="${name}"/>`).join('');
const TILESET = `<tileset firstgid="1" name="ground" tilewidth="32" tileheight="32">${TILES}</tileset>`;

export function tmx(body: string, attributes: Record<string, string | number> = {}, tileset = TILESET): string {
  const all = { orientation: 'orthogonal', width: 3, height: 2, tilewidth: 32, tileheight: 32, ...attributes };
  const written = Object.entries(all).map(([key, value]) => `${key}="${value}"`);
  return `<?xml version="1.0"?>\n<map ${written.join(' ')}>${tileset}${body}</map>`;
}

export function layer(gids: string, attributes = 'name="Ground"'): string {
  return `<layer ${attributes}><data encoding="csv">${gids}</data></layer>`;
}

export const points = (...numbers: number[]) => numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1]! }));

export const plainPng = (colour = '#ff00ff', side = 16) => toBase64(swatchPng(colour, side));

export function uvtt(fields: object = {}, width = 8, height = 6): string {
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: 16 };
  return JSON.stringify({ format: 0.3, resolution, line_of_sight: [], portals: [], ...fields });
}

export function content(name: string, text: string | Uint8Array, others: Record<string, string> = {}) {
  return readMapFile(name, Buffer.from(text), async (path) => (path in others ? Buffer.from(others[path]!) : null));
}

export async function imported(...file: Parameters<typeof content>): Promise<ImportedMap> {
  const found = await content(...file);
  if (found.kind === 'scenario') throw new Error('It was taken for a scenario.');
  return found.kind === 'tiled' ? found.tiled.assigned(UNASSIGNED) : found.imported;
}
