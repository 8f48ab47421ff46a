import type { JSX } from 'preact';
import { classes } from '../format.ts';
import { hrefOf } from '../pages/href.ts';
import type { Place } from './book.ts';
import { isGroup } from './chapter.ts';
import { Prose } from './prose.tsx';
import { SectionBody, SourceBadge } from './section-parts.tsx';

/** A whole chapter. What the address names, a section or else the title, has the class `sought`. */
export function ChapterText({ chapter, section: sought }: Place): JSX.Element {
  return (
    <main class="chapter">
      <h1 class={classes(!sought && 'sought')} tabIndex={-1}>
        {chapter.title}
      </h1>
      <Prose blocks={chapter.intro} chapter={chapter} />
      {chapter.sections.map((section, i) => {
        if (isGroup(section)) return <h2 key={i}>{section.title}</h2>;
        const Heading = section.source ? 'h3' : 'h2';
        return (
          <section key={i} class={classes(section === sought && 'sought')} tabIndex={-1}>
            <header>
              <Heading>{section.title}</Heading>
              <SourceBadge source={section.source} />
              <a href={hrefOf('rules', section.id)} title="The link to this section">
                {section.id}
              </a>
            </header>
            <SectionBody chapter={chapter} section={section} />
          </section>
        );
      })}
    </main>
  );
}
