import type { IconName } from '../parts/icon.tsx';
import type { PageId } from './href.ts';

interface PageEntry {
  readonly name: string;
  readonly hint: string;
  readonly icon: IconName;
}

export const PAGES: Readonly<Record<PageId, PageEntry>> = {
  lessons: { name: 'Lessons', hint: 'Learn a game by playing', icon: 'hint' },
  rules: { name: 'Rulebook', hint: 'Look up any rule', icon: 'book' },
  lab: { name: 'Odds lab', hint: 'Plot the exact chances', icon: 'plot' },
  sandbox: { name: 'Sandbox', hint: 'Set up any scene', icon: 'ruler' },
};
