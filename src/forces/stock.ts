// Characters and weapons of one's own, and what refers to them.
import { hashOf } from '../rules/hash.ts';
import { type Armed, isOwn, weaponIdsOf } from '../rules/match/own.ts';
import type { Armoury, List, Stock, Written } from './armoury.ts';

/** Of two with one id, the later counts. */
export function joined(...stocks: readonly Stock[]): Stock {
  const all = (list: List): Stock[List] => Object.fromEntries(stocks.flatMap((stock) => Object.entries(stock[list])));
  return { roster: all('roster'), weapons: all('weapons') };
}

export function withEntry<S extends Stock>(stock: S, list: List, id: string, entry: Written): S {
  return { ...stock, [list]: { ...stock[list], [id]: entry } };
}

export function weaponsNamedBy(thing: Written): string[] {
  return weaponIdsOf(thing as Armed);
}

/** As much of the stock as these figures need. */
export function usedBy({ kindKey }: Armoury, figures: readonly Written[], stock: Stock): Stock {
  const only = (list: List, ids: readonly string[]): Stock[List] =>
    Object.fromEntries(Object.entries(stock[list]).filter(([id]) => isOwn(id) && ids.includes(id)));
  const roster = only(
    'roster',
    figures.map((figure) => String(figure[kindKey])),
  );
  return { roster, weapons: only('weapons', [...figures, ...Object.values(roster)].flatMap(weaponsNamedBy)) };
}

export function slugOf(name: string, most: number): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  return (words ?? []).join('-').slice(0, most).replace(/-$/, '');
}

export function fingerprintOf(text: string): string {
  return hashOf(text).toString(36);
}

/** Two people who each make a "Captain" get different ids, and the same entry always gets the same. */
export function idFor(entry: Written): string {
  return ['own', slugOf(entry.name, 16), fingerprintOf(JSON.stringify(entry))].filter(Boolean).join('-');
}

export function sameEntry(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** What a form starts from, to make one like the entry of that id. */
export function copyOf({ patterns }: Armoury, list: List, id: string, entry: Written): Written {
  const { blank } = patterns[list];
  const look = 'look' in blank && !isOwn(id) ? { look: id } : {};
  return { ...blank, ...entry, ...look };
}
