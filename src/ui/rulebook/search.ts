import MiniSearch, { type Query } from 'minisearch';
import { stemmer } from 'stemmer';
import { type Place, SECTIONS } from './book.ts';
import { wordsOf } from './chapter.ts';

export const LONGEST_QUERY = 100;
const SNIPPET = { before: 60, length: 220 } as const;
const FIRST_FEW = 8;
/** A shorter word is one letter away from too many others, and starts too many. */
const SHORTEST = { misspelt: 4, begun: 2 } as const;

/** What a question is wrapped in. */
const FILLER = new Set(
  `a an and are at be can could do does for from get happens how i if in is it many much my of on or should
   the there to we what when where which who why will with work works you`.split(/\s+/),
);

/** A number keeps its minus, unless that is the dash of a range. */
const WORD = /((?:(?<![\p{L}\p{N}])-(?=\d))?[\p{L}\p{N}]+)/u;

/** Plain text and matches by turns, starting with plain text. */
export type Marked = readonly string[];

export interface Hit extends Required<Place> {
  readonly title: Marked;
  readonly snippet: Marked;
  /** Whether the section holds every word. */
  readonly whole: boolean;
}

/** As a keyboard would have it. The length stays the same, so that a match can be found in the original. */
function folded(text: string): string {
  return text.toLowerCase().replaceAll('×', 'x').replaceAll(/[−–]/g, '-').replaceAll('defense', 'defence');
}

function wordsIn(text: string): string[] {
  return folded(text)
    .split(WORD)
    .filter((_, i) => i % 2 === 1);
}

const ENTRIES = SECTIONS.map(({ chapter, section }, id) => ({
  id,
  title: section.title,
  text: section.blocks.map(wordsOf).join(' '),
  context: `${chapter.title} ${section.id}`,
}));

let index: MiniSearch | undefined;

/** Built at the first search. It has each word as written, for one that is half typed, and its stem. */
function indexed(): MiniSearch {
  if (index) return index;
  index = new MiniSearch({
    fields: ['title', 'text', 'context'],
    tokenize: wordsIn,
    processTerm: (word) => [...new Set([word, stemmer(word)])],
    searchOptions: {
      processTerm: (word) => word,
      boost: { title: 4 },
      weights: { prefix: 0.1, fuzzy: 0.5 },
      // A rule answers a question better than a table that lists the word.
      boostDocument: (id: number) => (SECTIONS[id]!.section.source ? 1 : 0.5),
    },
  });
  index.addAll(ENTRIES);
  return index;
}

/** The first that finds anything: the word in any of its forms, the start of a word, or one that is spelt nearly so. */
function queryFor(word: string): Query {
  const prefix = word.length >= SHORTEST.begun;
  const fuzzy = word.length >= SHORTEST.misspelt && !/\d/.test(word) && 0.2;
  const readings: Query[] = [
    { queries: [stemmer(word)], prefix },
    { queries: [word], prefix },
  ];
  return readings.find((reading) => indexed().search(reading).length > 0) ?? { queries: [word], fuzzy };
}

function marked(text: string, terms: readonly string[]): Marked {
  const parts = [''];
  let at = 0;
  for (const [i, piece] of folded(text).split(WORD).entries()) {
    const written = text.slice(at, (at += piece.length));
    if (i % 2 === 1 && (terms.includes(piece) || terms.includes(stemmer(piece)))) parts.push(written, '');
    else parts[parts.length - 1] += written;
  }
  return parts;
}

function snippetAround(text: string, match: number): string {
  const start = match <= SNIPPET.before ? 0 : text.lastIndexOf(' ', match - SNIPPET.before) + 1;
  const end = text.indexOf(' ', start + SNIPPET.length);
  return `${start > 0 ? '… ' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

/** Best first: the sections that hold every word, and those with only some that rank among the first few. */
export function search(query: string): Hit[] {
  const typed = [...new Set(wordsIn(query))];
  const telling = typed.filter((word) => !FILLER.has(word));
  const queries = (telling.length > 0 ? telling : typed).map(queryFor);
  if (queries.length === 0) return [];
  const whole = new Set(
    indexed()
      .search({ combineWith: 'AND', queries })
      .map(({ id }) => id as number),
  );
  const phrase = folded(query).trim();
  const isNamed = (id: number): number => Number(folded(ENTRIES[id]!.title) === phrase);
  const found = indexed()
    .search({ combineWith: 'OR', queries })
    .filter(({ id }, rank) => whole.has(id) || rank < FIRST_FEW)
    .toSorted((a, b) => isNamed(b.id) - isNamed(a.id));
  return found.map(({ id, terms }) => {
    const { title, text } = ENTRIES[id as number]!;
    const [before, match] = marked(text, terms);
    const together = queries.length > 1 ? folded(text).indexOf(phrase) : -1;
    return {
      ...SECTIONS[id as number]!,
      title: marked(title, terms),
      snippet: marked(snippetAround(text, together >= 0 ? together : match ? before!.length : 0), terms),
      whole: whole.has(id),
    };
  });
}
