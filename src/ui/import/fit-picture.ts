// A picture as it comes may have a hundred megabytes, and every save of a battle on it would hold them.
import { toBase64 } from '../../formats/base64.ts';
import type { ImportedMap } from '../../formats/maps/imported-map.ts';
import { offscreen } from '../../game/art/brush.ts';
import { decodeImage } from '../../game/art/decoded-pictures.ts';

const LONGEST_LEFT_ALONE = 1_500_000;
/** The board is never drawn finer. */
const PIXELS_A_SQUARE = 128;

function encoded(canvas: HTMLCanvasElement, type: string): Promise<Blob | null> {
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.85));
}

async function packed(bitmap: ImageBitmap): Promise<Blob> {
  const context = offscreen(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  // A browser that cannot write WebP gives a PNG instead.
  const webp = await encoded(context.canvas, 'image/webp');
  const blob = webp?.type === 'image/webp' ? webp : await encoded(context.canvas, 'image/jpeg');
  if (!blob) throw new Error('The browser cannot write the picture.');
  return blob;
}

function megabytes(address: string): string {
  return `${((address.length * 0.75) / 2 ** 20).toFixed(1)} MB`;
}

export async function withPictureFitted(imported: ImportedMap): Promise<ImportedMap> {
  const { picture, ...bare } = imported.map;
  if (!picture) return imported;
  try {
    const bitmap = await decodeImage(picture.image, picture.area[2] * picture.area[3] * PIXELS_A_SQUARE ** 2);
    const blob = picture.image.length > LONGEST_LEFT_ALONE ? await packed(bitmap) : null;
    const { width, height } = bitmap;
    bitmap.close();
    const image = blob && `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
    if (!image || image.length >= picture.image.length) return imported;
    const note = `The picture is packed from ${megabytes(picture.image)} to ${megabytes(image)}, at ${width} × ${height} pixels.`;
    return { ...imported, map: { ...bare, picture: { ...picture, image } }, notes: [...imported.notes, note] };
  } catch {
    const note = 'The browser cannot decode the picture. It is left out, and the board is drawn from the walls.';
    return { ...imported, map: bare, notes: [...imported.notes, note] };
  }
}
