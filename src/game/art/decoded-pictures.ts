// Maps' pictures, ready to be drawn.
import type { GridMap } from '../../rules/board/grid-map.ts';
import { imageOf } from '../../rules/board/picture.ts';

/** 64 MB once decoded, which a phone can still draw. */
const MOST_PIXELS = 16_000_000;
const PICTURES_KEPT = 3;

/** The latest to be asked for comes last. Null stands for one that cannot be decoded. */
const pictures = new Map<string, ImageBitmap | Promise<void> | null>();

/** Scaled down, if need be, to so many pixels. Rejects if it is damaged. */
export async function decodeImage(address: string, mostPixels = MOST_PIXELS): Promise<ImageBitmap> {
  const { checkImage } = await import('../../formats/maps/image.ts');
  const { type, bytes, width, height } = checkImage(address);
  const scale = Math.min(1, Math.sqrt(Math.min(mostPixels, MOST_PIXELS) / (width * height)));
  return createImageBitmap(new Blob([bytes], { type }), {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'high',
  });
}

async function decode(id: string, address: string): Promise<void> {
  // The map is still playable on drawn ground.
  pictures.set(id, await decodeImage(address).catch((error: unknown) => (console.warn(error), null)));
}

/** Null if there is nothing to wait for. It never rejects. */
export function decodePicture({ picture }: GridMap): Promise<void> | null {
  const address = picture && imageOf(picture);
  if (!picture || !address) return null;
  const entry = pictures.has(picture.id) ? pictures.get(picture.id)! : decode(picture.id, address);
  pictures.delete(picture.id);
  pictures.set(picture.id, entry);
  for (const id of [...pictures.keys()].slice(0, -PICTURES_KEPT)) pictures.delete(id);
  return entry instanceof Promise ? entry : null;
}

export function decodedPicture({ picture }: GridMap): ImageBitmap | null {
  const entry = picture && pictures.get(picture.id);
  return !entry || entry instanceof Promise ? null : entry;
}
