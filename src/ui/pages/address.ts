// Pages that have an address of their own, `#/page/detail`. One lies over the menu or the battle, which waits under it.
import { signal } from '@preact/signals';

export const PAGE_IDS = ['lessons', 'rules', 'lab', 'sandbox'] as const;
export type PageId = (typeof PAGE_IDS)[number];

export interface Address {
  readonly page: PageId;
  /** As it stands in the address, not decoded. Its page gives it a meaning. */
  readonly detail: string;
}

export function addressIn(fragment: string): Address | null {
  const [, name, detail = ''] = /^#\/([a-z]+)(?:\/(.*))?$/.exec(fragment) ?? [];
  const page = PAGE_IDS.find((id) => id === name);
  return page ? { page, detail } : null;
}

export function hrefOf(page: PageId, detail = ''): string {
  return detail ? `#/${page}/${detail}` : `#/${page}`;
}

export const address = signal<Address | null>(null);

/** Keeps `address` in step with the browser's, until the returned function is called. */
export function followAddress(): () => void {
  const read = (): void => void (address.value = addressIn(location.hash));
  read();
  addEventListener('hashchange', read);
  return () => removeEventListener('hashchange', read);
}

/** A step that Back undoes. */
export function visit(page: PageId, detail = ''): void {
  location.hash = hrefOf(page, detail);
}

/** Rewrites the address of the page that is up, with no step for Back to undo. */
export function amend(detail: string): void {
  const { page } = address.value!;
  history.replaceState(null, '', hrefOf(page, detail));
  address.value = { page, detail };
}

export function closePages(): void {
  history.pushState(null, '', location.pathname + location.search);
  address.value = null;
}
