export interface Inks {
  readonly paper: string;
  readonly text: string;
  readonly muted: string;
  readonly grid: string;
  readonly main: string;
  readonly marked: string;
  readonly pinned: string;
  readonly font: string;
}

export const ON_SCREEN: Inks = {
  paper: 'var(--panel)',
  text: 'var(--text)',
  muted: 'var(--muted)',
  grid: 'var(--line)',
  main: '#e3b94f',
  marked: 'var(--accent)',
  pinned: 'var(--move)',
  font: 'Inter, system-ui, sans-serif',
};

/** A file has no style sheet and no fonts of ours, and may be printed. */
export const ON_PAPER: Inks = {
  paper: '#ffffff',
  text: '#14181d',
  muted: '#49525c',
  grid: '#c9ced4',
  main: '#b9820f',
  marked: '#c22f42',
  pinned: '#0a5fb4',
  font: 'system-ui, Helvetica, Arial, sans-serif',
};
