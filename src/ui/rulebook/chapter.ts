// Reads one page of docs/rules into sections. What comes out is Markdown's tokens, and never HTML.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { Rule } from '../../rules/match/rule.ts';

export interface Section {
  /** A rule's id. Any other section has its chapter's id and its anchor. */
  readonly id: string;
  readonly title: string;
  /** What a link between the Markdown pages calls it. */
  readonly anchor: string;
  /** Null if it is no rule but a table, an example or the heading of a group. */
  readonly source: Rule['source'] | null;
  readonly blocks: readonly Token[];
}

export interface Text {
  readonly title: string;
  readonly intro: readonly Token[];
  readonly sections: readonly Section[];
}

/** The line under a rule's heading. */
const LABEL = /^`([a-z]+\/[a-z0-9-]+)` \*\*(printed|house)\*\*$/;

function anchorOf(title: string): string {
  return title
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');
}

function sectionOf(chapter: string, [heading, ...blocks]: readonly Token[]): Section {
  const title = (heading as Tokens.Heading).text;
  const anchor = anchorOf(title);
  const [, id, source] = LABEL.exec(blocks[0]?.raw.trim() ?? '') ?? [];
  if (id) return { id, title, anchor, source: source as Rule['source'], blocks: blocks.slice(1) };
  return { id: `${chapter}/${anchor}`, title, anchor, source: null, blocks };
}

export function readText(chapter: string, markdown: string): Text {
  const runs: Token[][] = [];
  for (const token of Lexer.lex(markdown)) {
    if (token.type === 'heading') runs.push([token]);
    else if (token.type !== 'space') runs.at(-1)?.push(token);
  }
  const [opening, ...sections] = runs.map((run) => sectionOf(chapter, run));
  return { title: opening!.title, intro: opening!.blocks, sections };
}

/** A heading with no text of its own only groups the rules after it, and has no address. */
export function isGroup({ blocks }: Section): boolean {
  return blocks.length === 0;
}

export function childrenOf(token: Token): readonly Token[] {
  const known = token as MarkedToken;
  if (known.type === 'list') return known.items;
  if (known.type === 'table') return [known.header, ...known.rows].flat().flatMap(({ tokens }) => tokens);
  return 'tokens' in known ? (known.tokens ?? []) : [];
}

export function wordsOf(token: Token): string {
  const known = token as MarkedToken;
  const joined = (tokens: readonly Token[], gap = ''): string => tokens.map(wordsOf).join(gap);
  if (known.type === 'list') return joined(known.items, ' ');
  if (known.type === 'table') {
    const rows = [known.header, ...known.rows].map((row) => row.map(({ tokens }) => joined(tokens)));
    return rows.map((cells) => cells.filter(Boolean).join(' · ')).join('; ');
  }
  const children = childrenOf(token);
  return children.length > 0 ? joined(children) : 'text' in known ? known.text : '';
}

export interface Passage {
  readonly house: boolean;
  readonly blocks: readonly Token[];
}

/** A house part starts with "House", and takes in the lists and tables that follow its paragraph. */
export function passagesOf(blocks: readonly Token[]): Passage[] {
  const passages: { house: boolean; blocks: Token[] }[] = [];
  for (const block of blocks) {
    const last = passages.at(-1);
    if (last && block.type !== 'paragraph') last.blocks.push(block);
    else passages.push({ house: /^House[:,]/.test(block.raw), blocks: [block] });
  }
  return passages;
}
