import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Tile } from '../../formats/maps/tiled/companions.ts';
import { perObject } from '../../rules/memo.ts';

const SIDE = 64;

/** One that cannot be decoded only leaves the list without pictures. */
const bitmapOf = perObject((file: File) => createImageBitmap(file).catch(() => null));

export function imageOf({ entry, tileset }: Tile): string {
  return entry?.image || tileset.image;
}

function placeOf({ id, entry, tileset }: Tile, bitmap: ImageBitmap): [number, number, number, number] {
  if (entry?.image) return [0, 0, bitmap.width, bitmap.height];
  const { tilewidth, tileheight, margin, spacing } = tileset;
  const columns = tileset.columns || Math.floor((bitmap.width - margin + spacing) / (tilewidth + spacing));
  const [column, row] = [id % columns, Math.floor(id / columns)];
  return [margin + column * (tilewidth + spacing), margin + row * (tileheight + spacing), tilewidth, tileheight];
}

/** A tile, cut from its tileset's image. */
export function TilePicture({ tile, file }: { tile: Tile; file: File }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void bitmapOf(file).then((bitmap) => {
      const context = canvas.current?.getContext('2d');
      if (!bitmap || !context) return;
      context.imageSmoothingEnabled = false;
      context.drawImage(bitmap, ...placeOf(tile, bitmap), 0, 0, SIDE, SIDE);
    });
  }, [tile, file]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} aria-hidden="true" />;
}
