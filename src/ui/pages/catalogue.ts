import type { IconName } from '../parts/icon.tsx';
import type { PageId } from './href.ts';

interface PageEntry {
  readonly name: string;
  readonly hint: string;
  readonly icon: IconName;
  /** Its `page.tsx` is in this folder of src/ui, and loads when it is first opened. */
  readonly folder: string;
}

export const PAGES: Readonly<Record<PageId, PageEntry>> = {
  lessons: { name: 'Lessons', hint: 'Learn a game by playing', icon: 'hint', folder: 'lessons' },
  rules: { name: 'Rulebook', hint: 'Look up any rule', icon: 'book', folder: 'rulebook' },
  lab: { name: 'Odds lab', hint: 'Plot the exact chances', icon: 'plot', folder: 'lab' },
  sandbox: { name: 'Sandbox', hint: 'Set up any scene', icon: 'ruler', folder: 'sandbox' },
  battles: { name: 'Battles', hint: 'Choose a battle and its players', icon: 'blade', folder: 'menu' },
  editor: { name: 'Editor', hint: 'Draw a battle of your own', icon: 'pencil', folder: 'editor' },
  operations: {
    name: 'Operations',
    hint: 'Lead one party through several battles',
    icon: 'flag',
    folder: 'operations',
  },
};
