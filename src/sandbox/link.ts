// A scene as the detail of an address: `1/<map>`, `1/<map>/bare` or `1/<map>/<packed>`. docs/sandbox.md has the format.
import { strFromU8 } from 'fflate';
import { z } from 'zod';
import { checkLinkLength, LONGEST_LINK, packed, unpacked } from '../formats/packed-link.ts';
import { InputError, parseOrRefuse, refuseNewer } from '../rules/input-error.ts';
import { systemById } from '../rules/systems.ts';
import { allowed, kitOf, layOut, thingsIn } from './layout.ts';
import { attacksIn } from './prospects.ts';
import { MOST_FIGURES, placedAs, sameThing, type Scene, SEATS } from './scene.ts';
import { bareScene, fullScene, OWN, sourceFrom, sourceNamed } from './sources.ts';
import { restocked, stockUsedBy } from './stock.ts';
import { fitted } from './traits.ts';

const VERSION = 1;
const BARE = 'bare';
const LARGEST_SCENE = 2_000_000;
const MOST_CHANGES = 2000;
const DAMAGED = 'The link is damaged or cut short. Copy the whole of it.';
const INVALID = 'The scene in this link is not valid';

const place = z.tuple([z.number().min(-20).max(300), z.number().min(-20).max(300)]);
const flat = z.union([z.number(), z.boolean(), z.string(), z.array(z.unknown()).max(40)]);
const values = z.record(z.string().max(60), flat).default({});
const things = z
  .array(z.strictObject({ kind: z.string(), at: place, like: place.optional() }))
  .max(MOST_CHANGES)
  .default([]);
const indices = z.array(z.int().min(0)).max(MOST_CHANGES).default([]);

const packedSchema = z.strictObject({
  scenario: z.unknown().optional(),
  stock: z.record(z.string(), z.record(z.string(), z.record(z.string(), z.unknown()))).default({}),
  figures: z
    .array(
      z.strictObject({
        seat: z.literal(SEATS),
        entry: z.looseObject({ id: z.string(), name: z.string(), at: place }),
        marks: values,
      }),
    )
    .max(MOST_FIGURES)
    .default([]),
  gone: things,
  added: things,
  doors: indices,
  gates: indices,
  options: values,
  chosen: z.string().nullable().default(null),
  target: z.union([z.string(), place]).nullable().default(null),
  attack: z.string().max(100).nullable().default(null),
  dials: values,
});

function withoutEmpties(fields: object): object {
  const isEmpty = (value: unknown): boolean =>
    value === null || (typeof value === 'object' && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

/** It follows any later change to the map, and so is only a way in. */
export function detailOfMap(id: string, withFigures: boolean): string {
  return `${VERSION}/${id}${withFigures ? '' : `/${BARE}`}`;
}

export function onlyNamesAMap(detail: string): boolean {
  const [, , body = ''] = detail.split('/');
  return body === '' || body === BARE;
}

/** It holds the map and the roster's numbers too. Throws an InputError if the scene is too large for a link. */
export function detailOf(scene: Scene): string {
  const { source, figures, ...rest } = scene;
  const stock = stockUsedBy(layOut(scene).figures, kitOf(scene).shelves, scene);
  const text = JSON.stringify(
    withoutEmpties({ scenario: source.file, stock, figures: figures.map(withoutEmpties), ...rest }),
  );
  const detail = `${VERSION}/${source.id}/${packed(text)}`;
  if (
    detail.length > LONGEST_LINK ||
    text.length > LARGEST_SCENE / 4 ||
    Math.max(rest.gone.length, rest.added.length) > MOST_CHANGES
  )
    throw new InputError(`The scene would be too large for a link, which holds ${LONGEST_LINK} characters.`);
  return detail;
}

function contentOf(body: string): unknown {
  const bytes = unpacked(body, (size) => {
    if (size > LARGEST_SCENE)
      throw new InputError(`The scene in this link is too large; the limit is ${LARGEST_SCENE / 1e6} MB.`);
  });
  if (!bytes) throw new InputError(DAMAGED);
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw new InputError(DAMAGED);
  }
}

/** The first part that refers to something that is not there. */
function faultIn(scene: Scene): string | null {
  const { source, figures, chosen, target, added } = scene;
  const { ground, timed = [] } = kitOf(scene);
  if (new Set(figures.map(({ entry }) => entry.id)).size < figures.length) return 'two figures have the same id';
  const untimely = timed.find((key) => figures.some(({ entry }) => key in entry));
  if (untimely) return `a figure in a scene has no "${untimely}"`;
  if (chosen !== null && !placedAs(scene, chosen)) return 'the chosen figure is not in it';
  if (
    target !== null &&
    (chosen === null || target === chosen || (typeof target === 'string' && !placedAs(scene, target)))
  )
    return 'the target is not another figure in it';
  const { width, height } = systemById(source.scenario.system).sizeOf(source.scenario);
  if (
    target &&
    typeof target !== 'string' &&
    !(target.every((n) => Number.isInteger(n) && n >= 0) && target[0] < width && target[1] < height)
  )
    return 'the target is not a square of the map';
  const portals = ground.portals(source.scenario);
  if (
    (['doors', 'gates'] as const).some((kind) =>
      scene[kind].some((i) => !portals.some(({ list, index }) => list === kind && index === i)),
    )
  )
    return 'it opens a door that the map does not have';
  const standing = thingsIn({ ...scene, added: [] });
  for (const thing of added) {
    if (!ground.kinds.some(({ id }) => id === thing.kind))
      return `there is no object ${JSON.stringify(thing.kind.slice(0, 40))}`;
    const refusal = ground.refusal(source.scenario, thing, standing);
    if (refusal) return refusal.replace(/\.$/, '');
    standing.push(thing);
  }
  return null;
}

/** Throws an InputError that names the cause. */
export function sceneIn(detail: string): Scene {
  checkLinkLength(detail);
  const [, version, map, body] = /^(\d+)(?:\/([^/]+)(?:\/(.+))?)?\/?$/.exec(detail) ?? [];
  refuseNewer('The link', Number(version?.slice(0, 9)), VERSION);
  if (Number(version) !== VERSION || !map) throw new InputError(DAMAGED);
  if (map === OWN && !body) throw new InputError(DAMAGED);
  if (!body || body === BARE) return (body ? bareScene : fullScene)(sourceNamed(map));
  const { scenario, stock, gone, ...content } = parseOrRefuse(packedSchema, contentOf(body), INVALID);
  const plain = map === OWN || scenario !== undefined ? sourceFrom(scenario, map) : sourceNamed(map);
  const source = restocked(plain, kitOf({ source: plain }).shelves, stock);
  // A map that is only named may since have lost an object that the scene took away.
  const there = kitOf({ source }).ground.thingsOf(source.scenario);
  const scene: Scene = {
    ...content,
    source,
    gone: gone.filter((thing) => there.some((other) => sameThing(other, thing))),
  };
  const fault = faultIn(scene);
  if (fault) throw new InputError(`${INVALID}: ${fault}.`);
  for (const { dials } of attacksIn(allowed(scene))) for (const dial of dials) fitted(dial, scene.dials[dial.key]);
  return scene;
}
