// Universal VTT, as Dungeondraft and Dungeon Alchemist write it.
import { z } from 'zod';
import type { Point } from '../../rules/board/square.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import { base64In, checkImage } from './image.ts';
import { checkMapSize, type ImportedMap, type WrittenMap } from './imported-map.ts';
import { checkLineCount, lampRadius, linesThrough, type Size, squareUnder } from './lines.ts';
import { noteOn } from './words.ts';

const WHAT = 'The Universal VTT file is not valid';

const point = z.object({ x: z.number(), y: z.number() });
const paths = z.array(z.array(point)).nullish();

const headSchema = z.object({
  resolution: z.object({
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
  }),
});

const bodySchema = z.object({
  line_of_sight: paths,
  objects_line_of_sight: paths,
  portals: z.array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().nullish() })).nullish(),
  lights: z.array(z.object({ position: point, range: z.number() })).nullish(),
  environment: z.object({ ambient_light: z.string().nullish() }).nullish(),
  image: z.string().nullish(),
});

/** The picture is as large as it came, which may be too large for a scenario. */
function pictureOf(image: string | null | undefined, { width, height }: Size): [WrittenMap['picture'], string[]] {
  if (!image) return [undefined, []];
  try {
    const address = `data:${checkImage(image).type};base64,${base64In(image)}`;
    return [{ image: address, area: [0, 0, width, height] }, []];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [undefined, [`${error.message} It is left out, and the board is drawn from the walls.`]];
  }
}

export function readUvtt(json: unknown): ImportedMap {
  const { map_origin: origin, map_size: extent } = parseOrRefuse(headSchema, json, WHAT).resolution;
  const size = { width: Math.ceil(extent.x), height: Math.ceil(extent.y) };
  checkMapSize(size.width, size.height);
  const file = parseOrRefuse(bodySchema, json, WHAT);
  const moved = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  const onMap = (all: readonly Point[][]): ReturnType<typeof linesThrough> =>
    linesThrough(
      all.map((path) => path.map(moved)),
      size,
    );
  const [portals, lights] = [file.portals ?? [], file.lights ?? []];
  const walls = onMap([...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])]);
  const doors = onMap(portals.filter(({ closed }) => closed).map(({ bounds }) => bounds)).lines;
  const openings = onMap(portals.filter(({ closed }) => !closed).map(({ bounds }) => bounds)).lines;
  checkLineCount(walls.lines.length + doors.length + openings.length);
  const lamps = lights.flatMap(({ position, range }) => {
    const at = squareUnder(moved(position), size);
    return at ? { at, radius: lampRadius(range) } : [];
  });
  const [picture, pictureNotes] = pictureOf(file.image, { width: extent.x, height: extent.y });
  const isDimmed = !/^#?(f{6}|f{8}|)$/i.test(file.environment?.ambient_light ?? '');
  const outside = (things: string): string => `Left out for lying outside the map: ${things}.`;
  return {
    format: 'uvtt',
    map: {
      terrain: Array.from({ length: size.height }, () => '.'.repeat(size.width)),
      walls: walls.lines,
      doors,
      openings,
      lamps,
      ...(picture && { picture }),
    },
    starts: [],
    notes: [
      ...noteOn(walls.outside, 'wall', outside),
      ...noteOn(portals.length - doors.length - openings.length, 'portal', outside),
      ...noteOn(lights.length - lamps.length, 'light', outside),
      ...noteOn(lamps.length, 'light', (things) => `Kept as lamps, without colour or brightness: ${things}.`),
      ...(isDimmed ? ['The ambient light is left out: the battle is by day, unless you make the map dark.'] : []),
      ...pictureNotes,
    ],
  };
}
