import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { classes } from '../format.ts';
import { amend, hrefOf, visit } from '../pages/address.ts';
import { PageFrame, PageMessage } from '../pages/page-frame.tsx';
import { useShortcut } from '../pages/use-keys.ts';
import { Icon } from '../parts/icon.tsx';
import { placeAt } from './book.ts';
import { ChapterText } from './chapter-text.tsx';
import { Contents } from './contents.tsx';
import { Results } from './results.tsx';
import { LONGEST_QUERY, search } from './search.ts';
import { noSuchRule, themeOf } from './section-parts.tsx';

/** A search has an address too, so that Back leads from a result to the list. */
const SEARCH = 'search?';

const KEYS = [
  ['/', 'Search'],
  ['Enter', 'Open the best result'],
  ['Esc', 'Clear the search, or close the page'],
] as const;

function queryIn(detail: string): string {
  const query = detail.startsWith(SEARCH) ? new URLSearchParams(detail.slice(SEARCH.length)).get('q') : null;
  return query?.slice(0, LONGEST_QUERY) ?? '';
}

export function Page({ detail }: { detail: string }): JSX.Element {
  const query = queryIn(detail);
  const hits = useMemo(() => search(query), [query]);
  const lastRead = useRef('');
  if (!detail.startsWith(SEARCH)) lastRead.current = detail;
  const searching = query.trim() !== '';
  const place = searching ? undefined : placeAt(lastRead.current);
  const text = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const listing = useSignal(false);
  useShortcut('/', () => field.current!.focus());

  const showSought = (): void => {
    const sought = text.current!.querySelector<HTMLElement>('.sought');
    if (sought && place?.section) sought.scrollIntoView();
    else text.current!.scrollTo(0, 0);
    if (document.activeElement !== field.current) sought?.focus({ preventScroll: true });
    listing.value = false;
  };
  useLayoutEffect(() => {
    showSought();
    document.querySelector('.contents [aria-current=location]')?.scrollIntoView({ block: 'nearest' });
  }, [detail]);

  const seek = (words: string): void => {
    const next = words ? SEARCH + new URLSearchParams({ q: words }).toString() : lastRead.current;
    if (detail.startsWith(SEARCH)) amend(next, 'rules');
    else visit('rules', next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && query) seek('');
    else if (event.key === 'Enter' && hits[0]) {
      field.current!.blur();
      visit('rules', hits[0].section.id);
    } else return;
    event.preventDefault();
  };
  // A link to where the reader already is changes no address, but should still lead there.
  const onClick = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('a')?.getAttribute('href') === hrefOf('rules', detail)) showSought();
  };

  const subject = searching ? 'Search' : (place?.section?.title ?? (place?.chapter.id && place.chapter.title));
  return (
    <PageFrame page="rules" theme={themeOf(place?.chapter)} subject={subject} keys={KEYS}>
      <div class={classes('book', listing.value && 'listing')} onClick={onClick}>
        <div class="book-search fields" role="search">
          <input
            ref={field}
            type="search"
            aria-label="Search the rules"
            placeholder="Search the rules"
            autoComplete="off"
            maxLength={LONGEST_QUERY}
            value={query}
            onInput={(event) => seek(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <button aria-expanded={listing.value} onClick={() => (listing.value = !listing.value)}>
            <Icon name="menu" />
            Contents
          </button>
        </div>
        <Contents place={place} />
        <div ref={text} class="book-text">
          {searching && <Results query={query} hits={hits} />}
          {place && <ChapterText key={place.chapter.id} {...place} />}
          {!searching && !place && <PageMessage heading="No such rule" reason={noSuchRule(lastRead.current)} />}
        </div>
      </div>
    </PageFrame>
  );
}
