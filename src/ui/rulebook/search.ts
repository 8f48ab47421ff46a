import { type Place, SECTIONS } from './book.ts';
import { wordsOf } from './chapter.ts';

export const LONGEST_QUERY = 100;
const SNIPPET = { before: 60, length: 220 } as const;

/** Plain text and matches by turns, starting with plain text. */
export type Marked = readonly string[];

export interface Hit extends Required<Place> {
  readonly title: Marked;
  readonly snippet: Marked;
}

/** As a keyboard would have it. The length stays the same, so that a match can be found in the original. */
function folded(text: string): string {
  return text.toLowerCase().replaceAll('×', 'x').replaceAll(/[−–]/g, '-').replaceAll('’', "'");
}

const INDEX = SECTIONS.map((place) => {
  const { id, title, blocks } = place.section;
  const text = blocks.map(wordsOf).join(' ');
  return { place, text, body: folded(text), head: folded(title), context: folded(`${place.chapter.title} ${id}`) };
});

function marked(text: string, pattern: RegExp): Marked {
  let at = 0;
  return folded(text)
    .split(pattern)
    .map(({ length }) => text.slice(at, (at += length)));
}

function snippetAround(text: string, match: number): string {
  const start = match <= SNIPPET.before ? 0 : text.lastIndexOf(' ', match - SNIPPET.before) + 1;
  const end = text.indexOf(' ', start + SNIPPET.length);
  return `${start > 0 ? '… ' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

/** The sections that hold every word, best first: titles before text, and the words together before apart. */
export function search(query: string): Hit[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];
  const phrase = words.join(' ');
  const escaped = words.toSorted((a, b) => b.length - a.length).map((word) => word.replaceAll(/\W/g, '\\$&'));
  const pattern = new RegExp(`(${escaped.join('|')})`);
  const scoreOf = ({ head, body }: (typeof INDEX)[number]): number =>
    (head === phrase ? 100 : 0) +
    20 * words.filter((word) => head.includes(word)).length +
    (body.includes(phrase) ? 10 : 0) +
    Math.min(9, (body.split(pattern).length - 1) / 2);
  return INDEX.filter(({ head, body, context }) =>
    words.every((word) => head.includes(word) || body.includes(word) || context.includes(word)),
  )
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ entry: { place, text, body } }) => ({
      ...place,
      title: marked(place.section.title, pattern),
      snippet: marked(
        snippetAround(text, body.includes(phrase) ? body.indexOf(phrase) : body.search(pattern)),
        pattern,
      ),
    }));
}
