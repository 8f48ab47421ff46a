// The form of a page's address, `#/page/detail`.
/** The pages that show the rules at work, and those for battles of one's own. A page's top bar lists its own group. */
export const STUDY_PAGES = ['lessons', 'rules', 'lab', 'sandbox'] as const;
export const OWN_PAGES = ['battles', 'editor', 'operations'] as const;
export const PAGE_IDS = [...STUDY_PAGES, ...OWN_PAGES] as const;
export type PageId = (typeof PAGE_IDS)[number];

export interface Address {
  readonly page: PageId;
  /** As it stands in the address, not decoded. Its page gives it a meaning. */
  readonly detail: string;
}

/** Even of a page that does not exist. */
export function namesAPage(fragment: string): boolean {
  return /^#\/./.test(fragment);
}

export function addressIn(fragment: string): Address | null {
  const [, name, detail = ''] = /^#\/([a-z]+)(?:\/(.*))?$/.exec(fragment) ?? [];
  const page = PAGE_IDS.find((id) => id === name);
  return page ? { page, detail } : null;
}

export function hrefOf(page: PageId, detail = ''): string {
  return detail ? `#/${page}/${detail}` : `#/${page}`;
}
