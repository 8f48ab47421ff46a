import type { JSX } from 'preact';
import { hrefOf } from '../pages/href.ts';
import { type Chapter, CHAPTERS, type Place } from './book.ts';
import { isGroup } from './chapter.ts';
import { themeOf } from './section-parts.tsx';

function Sections({ chapter, section: current }: Place): JSX.Element {
  return (
    <ul>
      {chapter.sections.map((section, i) =>
        isGroup(section) ? (
          <li key={i} class="contents-group">
            {section.title}
          </li>
        ) : (
          <li key={i} class={section.source ? undefined : 'contents-extra'}>
            <a href={hrefOf('rules', section.id)} aria-current={section === current ? 'location' : undefined}>
              {section.title}
              {section.source === 'house' && <small>house</small>}
            </a>
          </li>
        ),
      )}
    </ul>
  );
}

/** Every chapter, and the sections of the one that is open. */
export function Contents({ place }: { place: Place | undefined }): JSX.Element {
  const isOpen = (chapter: Chapter): boolean => chapter === place?.chapter;
  return (
    <nav class="contents" aria-label="Contents">
      <ul class="contents-chapters">
        {CHAPTERS.map((chapter) => (
          <li key={chapter.id} data-theme={themeOf(chapter)}>
            <a href={hrefOf('rules', chapter.id)} aria-current={isOpen(chapter) || undefined}>
              {chapter.title}
            </a>
          </li>
        ))}
      </ul>
      {place && <Sections key={place.chapter.id} {...place} />}
    </nav>
  );
}
