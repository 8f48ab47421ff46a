// A link carries the roster's numbers for all that its scene uses, so that retuning the roster does not change its odds.
import type { z } from 'zod';
import { InputError, parseOrRefuse } from '../rules/input-error.ts';
import { type Armed, type Listed, weaponIdsOf } from '../rules/match/own.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import type { Shelf } from './kit.ts';
import { placedAs, type Scene, type Source, type Values } from './scene.ts';

/** Entries by the name of their shelf, and then by id. */
type Stock = Readonly<Record<string, Readonly<Record<string, Values>>>>;

type Shelves<Figure> = Readonly<Record<string, Shelf<Figure>>>;
type Content = readonly [listed: ReadonlyMap<string, object>, schema: z.ZodObject];

/** The two shelves that every system has. They are named as in a scenario's `own`, where the rules look first. */
export function rosterAndWeapons<Figure>(
  roster: Content,
  weapons: Content,
  profileOf: (figure: Figure) => Listed & Armed,
  written?: Shelf<Figure>['written'],
): Shelves<Figure> {
  return {
    roster: { listed: roster[0], schema: roster[1], written, usedBy: (figure) => [profileOf(figure).id] },
    weapons: { listed: weapons[0], schema: weapons[1], written, usedBy: (figure) => weaponIdsOf(profileOf(figure)) },
  };
}

export function ownOf(scenario: Scenario): Stock {
  return (scenario as { own?: Stock }).own ?? {};
}

function numbersOf(entry: object, { written = (field) => field }: Pick<Shelf<never>, 'written'>): Values {
  const fields = Object.entries(entry).filter(([key]) => key !== 'id' && key !== 'look');
  return Object.fromEntries(fields.map(([key, field]) => [key, written(field)]));
}

export function stockUsedBy<Figure extends { id: string }>(
  figures: readonly Figure[],
  shelves: Shelves<Figure>,
  scene: Scene,
): Stock {
  const own = ownOf(scene.source.scenario);
  const used = (name: string, { listed, usedBy, written }: Shelf<Figure>): [string, Values][] =>
    [...new Set(figures.flatMap((figure) => usedBy(figure, placedAs(scene, figure.id)!.entry)))]
      .filter((id) => listed.has(id))
      .map((id) => [id, numbersOf(own[name]?.[id] ?? listed.get(id)!, { written })]);
  const filled = Object.entries(shelves).map(([name, shelf]) => [name, used(name, shelf)] as const);
  return Object.fromEntries(
    filled.flatMap(([name, entries]) => (entries.length > 0 ? [[name, Object.fromEntries(entries)]] : [])),
  );
}

/** The source with those entries that differ from today's. Throws an InputError if one is malformed. */
export function restocked<Figure>(source: Source, shelves: Shelves<Figure>, stock: Stock): Source {
  const own = { roster: {}, weapons: {}, ...ownOf(source.scenario) } as Record<string, Stock[string]>;
  let differs = false;
  for (const [name, entries] of Object.entries(stock)) {
    const shelf = Object.hasOwn(shelves, name) ? shelves[name] : undefined;
    for (const [id, entry] of Object.entries(entries)) {
      const what = `The link’s ${JSON.stringify(id.slice(0, 40))}`;
      const today = shelf?.listed.get(id);
      if (!shelf || !today) throw new InputError(`${what} is not in the roster. It may be from a newer Enfilade.`);
      if (JSON.stringify(entry) === JSON.stringify(numbersOf(today, shelf))) continue;
      const written = 'look' in shelf.schema.shape ? { ...entry, look: id } : entry;
      own[name] = { ...own[name], [id]: parseOrRefuse(shelf.schema, written, `${what} is not valid`) };
      differs = true;
    }
  }
  return differs ? { ...source, scenario: Object.assign({ ...source.scenario }, { own }) } : source;
}
