// A map's picture may have megabytes. Only the scenario's file holds it; states and views hold a short name for it.
import { z } from 'zod';
import { hashOf } from '../hash.ts';
import { MAX_MAP_SIDE, type MapPicture } from './grid-map.ts';

export const LARGEST_PICTURE_MB = 10;
export const LONGEST_IMAGE = Math.ceil((LARGEST_PICTURE_MB * 2 ** 20 * 4) / 3) + 32;

interface Image {
  readonly id: string;
  readonly address: string;
}

/** An image is kept for as long as some checked map that has it is. */
const keepers = new WeakMap<MapPicture, Image>();
const images = new Map<string, WeakRef<Image>>();

function fingerprint(text: string): string {
  return `${text.length.toString(36)}-${hashOf(text).toString(36)}`;
}

/** The editor checks its map after every stroke, so a known image is not read again. */
function imageFor(address: string): Image {
  for (const [id, reference] of images) {
    const known = reference.deref();
    if (!known) images.delete(id);
    else if (known.address === address) return known;
  }
  const image = { id: fingerprint(address), address };
  images.set(image.id, new WeakRef(image));
  return image;
}

/** The `data:` address, if the map's file has been checked in this thread. */
export function imageOf({ id }: MapPicture): string | undefined {
  return images.get(id)?.deref()?.address;
}

const offset = z.number().min(-MAX_MAP_SIDE).max(MAX_MAP_SIDE);
const extent = z.number().positive().max(MAX_MAP_SIDE);

export const pictureSchema = z
  .strictObject({
    image: z
      .string()
      .max(LONGEST_IMAGE, `is too large; the limit is ${LARGEST_PICTURE_MB} MB`)
      .regex(/^data:image\/(png|jpeg|webp);base64,/, 'must be a PNG, JPEG or WebP as a data: address in base64'),
    area: z.tuple([offset, offset, extent, extent]),
  })
  .transform(({ image: address, area }): MapPicture => {
    const image = imageFor(address);
    const picture = { id: image.id, area };
    keepers.set(picture, image);
    return picture;
  });
