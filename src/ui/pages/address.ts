// Pages that have an address of their own, `#/page/detail`. One lies over the menu or the battle, which waits under it.
import { computed, signal } from '@preact/signals';
import { type Address, addressIn, hrefOf, type PageId } from './href.ts';
import { FIRST_STOP, type Manner, type Stop, stopAfter, stopIn, withDetail } from './trail.ts';

export { type Address, addressIn, hrefOf, PAGE_IDS, type PageId } from './href.ts';

/** Where the browser's history stands. */
export const stop = signal<Stop>(FIRST_STOP);

/** The uppermost page. A rule in the drawer does not count. */
export const address = computed<Address | null>(() => {
  const top = stop.value.sheets.findLast(({ kind }) => kind !== 'drawer');
  return top ? addressIn(top.fragment) : null;
});

/** The index of the last stop that Forward can reach. */
let newest = 0;

/** The index of the stop that closing a sheet is going back to. */
let boundFor: number | null = null;

function urlOf({ sheets }: Stop): string {
  return location.pathname + location.search + (sheets.at(-1)?.fragment ?? '');
}

function push(next: Stop): void {
  history.pushState(next, '', urlOf(next));
  newest = next.index;
  stop.value = next;
}

/** An entry without a stop is one that the browser made, for an address that was typed. */
function readHistory(opening: boolean): void {
  const known = stopIn(history.state);
  // Going to the address that is showing may add an entry, and nothing says whether it did. Then one stop has two.
  if (known && boundFor !== null && known.index > boundFor) return history.go(boundFor - known.index);
  boundFor = null;
  let next = known ?? stopAfter(stop.value, location.hash, 'over');
  if (!known && opening) next = { ...next, index: 0, sheets: next.sheets.map((sheet) => ({ ...sheet, from: null })) };
  else if (!known && location.hash === stop.value.sheets.at(-1)?.fragment) next = stop.value;
  if (!known) history.replaceState(next, '');
  newest = known ? Math.max(newest, next.index) : next.index;
  stop.value = next;
}

function follow(fragment: string, manner: Manner): void {
  const next = stopAfter(stop.value, fragment, manner);
  if (JSON.stringify(next.sheets) !== JSON.stringify(stop.value.sheets)) push(next);
}

/** A link to a rule opens the drawer, except in the rulebook. `data-manner` on a link says otherwise. */
function mannerOf(link: HTMLElement, { page, detail }: Address): Manner {
  const { manner } = link.dataset;
  if (manner === 'over' || manner === 'instead') return manner;
  return page === 'rules' && detail.includes('/') && stop.value.sheets.at(-1)?.kind !== 'rules' ? 'drawer' : 'over';
}

function onClick(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const target = link && !link.target ? addressIn(link.getAttribute('href') ?? '') : null;
  if (!link || !target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(hrefOf(target.page, target.detail), mannerOf(link, target));
}

/** Keeps `stop` in step with the browser for as long as the document lives. */
export function followAddress(): void {
  readHistory(true);
  addEventListener('popstate', () => readHistory(false));
  addEventListener('click', onClick);
}

/** A step that Back undoes. */
export function visit(page: PageId, detail = ''): void {
  follow(hrefOf(page, detail), 'over');
}

/** Rewrites the address of a page, by default the uppermost, with no step for Back to undo. */
export function amend(detail: string, page = address.peek()?.page): void {
  if (!page) return;
  const next = withDetail(stop.peek(), page, detail);
  history.replaceState(next, '', urlOf(next));
  stop.value = next;
}

/** Goes back to where that sheet was opened. If history does not reach so far, it takes a new step instead. */
function closeFrom(depth: number): void {
  const { index, sheets } = stop.value;
  const from = sheets[depth]?.from;
  if (from === undefined) return;
  const reach = history.length - 1 - (newest - index);
  if (from !== null && index - from <= reach) history.go((boundFor = from) - index);
  else push({ ...stop.value, index: index + 1, sheets: sheets.slice(0, depth) });
}

export function closeTop(): void {
  closeFrom(stop.value.sheets.length - 1);
}

export function closePages(): void {
  closeFrom(0);
}

/** Gives a battle or a replay a stop of its own, with no page over it, so that Back leads out of it. */
export function stepOntoField(): void {
  const { index, afield, sheets } = stop.peek();
  if (!afield || sheets.length > 0) push({ ...FIRST_STOP, index: index + 1, afield: true });
}
