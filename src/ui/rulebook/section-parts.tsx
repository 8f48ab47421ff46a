// What a rule looks like, in the book and in the drawer alike.
import type { JSX } from 'preact';
import type { ThemeId } from '../../game/stage.ts';
import { LESSONS } from '../../lessons/catalogue.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { hrefOf } from '../pages/href.ts';
import { Icon } from '../parts/icon.tsx';
import type { Chapter, Place } from './book.ts';
import type { Section } from './chapter.ts';
import { Prose } from './prose.tsx';
import './rulebook.css';

const SOURCES = {
  printed: { name: 'Printed', meaning: 'The tabletop game says so' },
  house: { name: 'House', meaning: 'The tabletop game is silent, and this is Enfilade’s ruling' },
} as const;

export function themeOf(chapter: Chapter | undefined): ThemeId {
  return MENU_THEMES[chapter?.name ?? ''] ?? 'crimson';
}

export function SourceBadge({ source }: Pick<Section, 'source'>): JSX.Element | null {
  if (!source) return null;
  return (
    <span class={`rule-source ${source}`} title={SOURCES[source].meaning}>
      {SOURCES[source].name}
    </span>
  );
}

export function SectionBody({ chapter, section }: Required<Place>): JSX.Element {
  const lessons = LESSONS.filter(({ rules }) => rules.includes(section.id));
  return (
    <>
      <Prose blocks={section.blocks} chapter={chapter} />
      {lessons.length > 0 && (
        <ul class="rule-lessons" aria-label="Lessons that show it">
          {lessons.map(({ id, title, summary }) => (
            <li key={id}>
              <a class="button" href={hrefOf('lessons', id)} title={summary}>
                <Icon name="hint" />
                Lesson: {title}
              </a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function noSuchRule(detail: string): string {
  return `The rulebook has nothing at ${detail.slice(0, 60)}. The link may be mistyped, or from a newer Enfilade.`;
}
