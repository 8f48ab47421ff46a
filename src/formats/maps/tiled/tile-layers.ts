// From the tile layers as they are written to one number for each square.
import { InputError } from '../../../rules/input-error.ts';
import { fromBase64 } from '../../base64.ts';
import { checkMapSize } from '../imported-map.ts';
import type { Size } from '../lines.ts';
import { quoted } from '../words.ts';
import type { TiledChunk, TiledDocument, TiledLayer } from './document.ts';
import { unpackerFor } from './unpack.ts';

/** The top four bits only say how a tile is flipped. */
export const WITHOUT_FLIPS = 0x0fffffff;
const LARGEST_GID = 0xffffffff;
/** As many as in 128 layers of the largest map. */
const MOST_CELLS = 2 ** 23;

export interface TileLayer extends TiledLayer {
  /** The tile on each square, row by row; 0 for none. */
  readonly gids: Uint32Array;
  readonly tiles: number;
}

/** The map's place among Tiled's cells. */
export interface Frame extends Size {
  readonly left: number;
  readonly top: number;
}

function checkCount(found: number, wanted: number): void {
  if (found < wanted) throw new InputError(`it is cut short, with ${Math.floor(found)} of its ${wanted} tiles`);
  if (found > wanted) throw new InputError(`it holds more than its ${wanted} tiles`);
}

function listedGids(data: string | readonly unknown[], count: number): Uint32Array {
  const list =
    typeof data === 'string'
      ? data
          .trim()
          .replace(/,$/, '')
          .split(',', count + 1)
      : data;
  checkCount(list[0] === '' ? 0 : list.length, count);
  const gids = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const written = list[i];
    const gid = typeof written === 'string' && written.trim() !== '' ? Number(written) : written;
    if (typeof gid !== 'number' || !Number.isInteger(gid) || gid < 0 || gid > LARGEST_GID)
      throw new InputError(`entry ${i + 1} is not the number of a tile`);
    gids[i] = gid;
  }
  return gids;
}

async function packedGids(data: string, compression: string, count: number): Promise<Uint32Array> {
  const unpack = await unpackerFor(compression);
  const packed = fromBase64(data);
  if (!packed) throw new InputError('it is damaged, and not base64');
  const bytes = new Uint8Array(count * 4);
  let size = 0;
  try {
    unpack(packed, bytes.length, (piece) => {
      if (size + piece.length > bytes.length) checkCount(Infinity, count);
      bytes.set(piece, size);
      size += piece.length;
    });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`its ${compression} data is damaged or cut short`);
  }
  checkCount(size / 4, count);
  const [view, gids] = [new DataView(bytes.buffer), new Uint32Array(count)];
  for (let i = 0; i < count; i++) gids[i] = view.getUint32(i * 4, true);
  return gids;
}

async function gidsOf({ name, encoding, compression }: TiledLayer, chunk: TiledChunk): Promise<Uint32Array> {
  const { data, width, height } = chunk;
  try {
    if (typeof data !== 'string' || encoding === 'csv') return listedGids(data, width * height);
    if (encoding === 'base64') return await packedGids(data, compression, width * height);
    throw new InputError(`its encoding is ${quoted(encoding)}; only csv and base64 can be read`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The layer ${quoted(name)} cannot be read: ${error.message}.`);
  }
}

function chunksOf(layer: TiledLayer, map: TiledDocument): TiledChunk[] {
  const { chunks, data = [], width = map.width, height = map.height } = layer;
  if (chunks) return chunks;
  const isBare = typeof data === 'string' ? data.trim() === '' : data.length === 0;
  return map.infinite && isBare ? [] : [{ x: 0, y: 0, width, height, data }];
}

function checkBulk(cells: number): void {
  if (cells > MOST_CELLS)
    throw new InputError(`The layers are too large: they have ${cells} cells in all; the limit is ${MOST_CELLS}.`);
}

interface Piece extends TiledChunk {
  readonly gids: Uint32Array;
}

function eachTile({ x, y, width, gids }: Piece, visit: (x: number, y: number, gid: number) => void): void {
  for (let i = 0; i < gids.length; i++) {
    const gid = gids[i]! & WITHOUT_FLIPS;
    if (gid !== 0) visit(x + (i % width), y + Math.floor(i / width), gid);
  }
}

function frameOf(map: TiledDocument, pieces: readonly Piece[]): Frame {
  if (!map.infinite) return { left: 0, top: 0, width: map.width, height: map.height };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const piece of pieces) {
    eachTile(piece, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function laidOut(layer: TiledLayer, pieces: readonly Piece[], { left, top, width, height }: Frame): TileLayer {
  const gids = new Uint32Array(width * height);
  for (const piece of pieces) {
    eachTile(piece, (x, y, gid) => {
      if (x < left || y < top || x >= left + width || y >= top + height)
        throw new InputError(`The layer ${quoted(layer.name)} has a tile at ${x},${y}, outside the map.`);
      gids[(y - top) * width + x - left] = gid;
    });
  }
  return { ...layer, gids, tiles: gids.reduce((sum, gid) => sum + Math.sign(gid), 0) };
}

export async function readTileLayers(map: TiledDocument): Promise<{ frame: Frame; layers: TileLayer[] }> {
  const written = map.layers.filter(({ type }) => type === 'tilelayer');
  const chunks = written.map((layer) => chunksOf(layer, map));
  checkBulk(chunks.flat().reduce((sum, { width, height }) => sum + width * height, 0));
  const pieces = written.map((): Piece[] => []);
  for (const [i, layer] of written.entries())
    for (const chunk of chunks[i]!) pieces[i]!.push({ ...chunk, gids: await gidsOf(layer, chunk) });
  const frame = frameOf(map, pieces.flat());
  if (!(frame.width > 0 && frame.height > 0)) throw new InputError('The map is empty: it has no squares.');
  checkMapSize(frame.width, frame.height);
  checkBulk(written.length * frame.width * frame.height);
  return { frame, layers: written.map((layer, i) => laidOut(layer, pieces[i]!, frame)) };
}
