import type { JSX } from 'preact';
import { counted } from '../format.ts';
import { hrefOf } from '../pages/href.ts';
import type { Hit, Marked } from './search.ts';
import { SourceBadge, themeOf } from './section-parts.tsx';

function Highlighted({ text }: { text: Marked }): JSX.Element {
  return <>{text.map((part, i) => (i % 2 === 1 ? <mark key={i}>{part}</mark> : part))}</>;
}

export function Results({ query, hits }: { query: string; hits: readonly Hit[] }): JSX.Element {
  return (
    <section class="search-results" aria-label="Results">
      <h1>Search</h1>
      <p role="status">
        {hits.length > 0
          ? `${counted(hits.length, 'section')} with “${query.trim()}”`
          : `No section has “${query.trim()}”. Try fewer or shorter words.`}
      </p>
      <ol>
        {hits.map(({ chapter, section, title, snippet }) => (
          <li key={section.id} data-theme={themeOf(chapter)}>
            <a href={hrefOf('rules', section.id)}>
              <h2>
                <Highlighted text={title} />
              </h2>
              <SourceBadge source={section.source} />
              <small>{chapter.title}</small>
              <p>
                <Highlighted text={snippet} />
              </p>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
