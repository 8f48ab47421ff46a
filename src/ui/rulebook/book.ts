// The rulebook: the pages of docs/rules, as they are written.
import board from '../../../docs/rules/board.md?raw';
import china from '../../../docs/rules/china-bright.md?raw';
import crimson from '../../../docs/rules/crimson-blues.md?raw';
import cyborg from '../../../docs/rules/cyborg-commando.md?raw';
import machina from '../../../docs/rules/machina-obscura.md?raw';
import vessels from '../../../docs/rules/machina-vessels.md?raw';
import preface from '../../../docs/rules/README.md?raw';
import { hrefOf } from '../pages/href.ts';
import { isGroup, readText, type Section, type Text } from './chapter.ts';

export interface Chapter extends Text {
  /** What its rules' ids start with. */
  readonly id: string;
  /** Its file's name, which for a rule system is the system's id. */
  readonly name: string;
}

export interface Place {
  readonly chapter: Chapter;
  readonly section?: Section;
}

function chapterOf(id: string, name: string, markdown: string): Chapter {
  return { id, name, ...readText(id, markdown) };
}

export const PREFACE = chapterOf('', 'README', preface);

export const CHAPTERS: readonly Chapter[] = [
  chapterOf('board', 'board', board),
  chapterOf('crimson', 'crimson-blues', crimson),
  chapterOf('machina', 'machina-obscura', machina),
  chapterOf('vessels', 'machina-vessels', vessels),
  chapterOf('cyborg', 'cyborg-commando', cyborg),
  chapterOf('china', 'china-bright', china),
];

export const SECTIONS: readonly Required<Place>[] = CHAPTERS.flatMap((chapter) =>
  chapter.sections.filter((section) => !isGroup(section)).map((section) => ({ chapter, section })),
);

/** What follows `#/rules/`: nothing, a chapter's id or its system's, or a section's id. */
export function placeAt(detail: string): Place | undefined {
  const wanted = detail.replace(/\/$/, '');
  const chapter = [PREFACE, ...CHAPTERS].find(({ id, name }) => id === wanted || name === wanted);
  return chapter ? { chapter } : SECTIONS.find(({ section }) => section.id === wanted);
}

/** Where a Markdown link leads in the game. Null if that is outside the rulebook. */
export function hrefFrom(from: Chapter, link: string): string | null {
  const [file, anchor] = link.split('#');
  const chapter = file ? [PREFACE, ...CHAPTERS].find(({ name }) => `${name}.md` === file) : from;
  const target = anchor ? chapter?.sections.find((section) => section.anchor === anchor && !isGroup(section)) : chapter;
  return target ? hrefOf('rules', target.id) : null;
}
