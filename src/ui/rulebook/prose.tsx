// Markdown's tokens as elements. Whatever is not listed here, HTML included, is shown as the text that it is.
import type { MarkedToken, Token, Tokens } from 'marked';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../format.ts';
import { type Chapter, hrefFrom } from './book.ts';
import { childrenOf, passagesOf } from './chapter.ts';

/** A column with a cell longer than this holds sentences, and may wrap. */
const LONGEST_DATUM = 18;

function Table({ table: { header, rows }, chapter }: { table: Tokens.Table; chapter: Chapter }): JSX.Element {
  const kinds = header.map((_, i) => classes(rows.some((row) => row[i]!.text.length > LONGEST_DATUM) && 'wordy'));
  return (
    // A table wider than its place is scrolled with the arrow keys.
    <div class="scroller" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.map(({ tokens }, i) => (
              <th key={i} scope="col">
                {drawn(tokens, chapter)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {row.map(({ tokens }, i) => {
                const Cell = i === 0 ? 'th' : 'td';
                return (
                  <Cell key={i} class={kinds[i]} scope={i === 0 ? 'row' : undefined}>
                    {drawn(tokens, chapter)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function elementOf(token: MarkedToken, chapter: Chapter): ComponentChildren {
  if (token.type === 'table') return <Table table={token} chapter={chapter} />;
  const inner = drawn(childrenOf(token), chapter);
  switch (token.type) {
    case 'paragraph':
      return <p>{inner}</p>;
    case 'list':
      return token.ordered ? <ol start={Number(token.start)}>{inner}</ol> : <ul>{inner}</ul>;
    case 'list_item':
      return <li>{inner}</li>;
    case 'strong':
      return <b>{inner}</b>;
    case 'em':
      return <em>{inner}</em>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link': {
      const href = hrefFrom(chapter, token.href);
      return href ? <a href={href}>{inner}</a> : inner;
    }
    case 'text':
    case 'escape':
      return inner.length > 0 ? inner : token.text;
    default:
      return token.raw;
  }
}

function drawn(tokens: readonly Token[], chapter: Chapter): ComponentChildren[] {
  return tokens.map((token) => elementOf(token as MarkedToken, chapter));
}

/** The word that opens a house part becomes its label. */
function HousePart({ blocks: [first, ...others], chapter }: Props): JSX.Element {
  const [opening, ...rest] = drawn(childrenOf(first!), chapter);
  const [label = ''] = /^House[^:]*:/.exec(typeof opening === 'string' ? opening : '') ?? [];
  return (
    <div class="house-part">
      <p>
        <b class="house-label">{label}</b>
        {typeof opening === 'string' ? opening.slice(label.length) : opening}
        {rest}
      </p>
      {drawn(others, chapter)}
    </div>
  );
}

interface Props {
  readonly blocks: readonly Token[];
  readonly chapter: Chapter;
}

export function Prose({ blocks, chapter }: Props): JSX.Element {
  return (
    <div class="prose">
      {passagesOf(blocks).map((passage, i) =>
        passage.house ? (
          <HousePart key={i} blocks={passage.blocks} chapter={chapter} />
        ) : (
          drawn(passage.blocks, chapter)
        ),
      )}
    </div>
  );
}
