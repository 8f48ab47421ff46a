import type { JSX } from 'preact';
import { counted } from '../format.ts';
import { hrefOf } from '../pages/href.ts';
import type { Hit, Marked } from './search.ts';
import { SourceBadge, themeOf } from './section-parts.tsx';

function Highlighted({ text }: { text: Marked }): JSX.Element {
  return <>{text.map((part, i) => (i % 2 === 1 ? <mark key={i}>{part}</mark> : part))}</>;
}

export function Results({ query, hits }: { query: string; hits: readonly Hit[] }): JSX.Element {
  const whole = hits.filter((hit) => hit.whole).length;
  const others = hits.length - whole;
  return (
    <main class="search-results" aria-label="Results">
      <h1>Search</h1>
      <p role="status">
        {whole > 0 ? `${counted(whole, 'section')} with` : others > 0 ? 'No section has all of' : 'No section has'} “
        {query.trim()}”.
        {others > 0 && ` ${whole > 0 ? 'Also listed' : 'Listed'}: ${others} with some of the words.`}
        {hits.length === 0 && ' Try another word.'}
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
    </main>
  );
}
