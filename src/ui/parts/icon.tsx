import type { JSX } from 'preact';

const PATHS = {
  move: 'M4 20v-6h8V7h8m-4 -4l4 4l-4 4',
  party: 'M3 8h9m-3 -3l3 3l-3 3M3 17h9m-3 -3l3 3l-3 3M13 12.5h9m-3 -3l3 3l-3 3',
  fire: 'M12 5a7 7 0 1 0 .01 0M12 1v7m0 8v7M1 12h7m8 0h7',
  burst: 'M4 20V9l2 -5l2 5v11zm6 0V9l2 -5l2 5v11zm6 0V9l2 -5l2 5v11z',
  eye: 'M2 12q10 -13 20 0q-10 13 -20 0zm10 -3a3 3 0 1 0 .01 0',
  sneak: 'M2 10q10 11 20 0M5 13l-2 4M10 15.5l-1 4M14 15.5l1 4M19 13l2 4',
  grenade: 'M11 9a6 6 0 1 0 .01 0M9 9V4h5q6 3 6 10M5 15h12M11 9v12',
  blade: 'M21 3l-1 5l-9 9l-4 -4l9 -9zM5 11l8 8M8 16l-5 5',
  cover: 'M12 2l8 3v7q0 7 -8 10q-8 -3 -8 -10V5zM4 12h16',
  reload: 'M20 12a8 8 0 1 1 -3 -6.2M18 1v5h-5',
  aid: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  star: 'M12 2l3 7l7 1l-5 5l1 7l-6 -4l-6 4l1 -7l-5 -5l7 -1z',
  card: 'M6 2h12v20H6zM12 8l3 4l-3 4l-3 -4z',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l4 2',
  door: 'M6 21V3h12v18M3 21h18M14 12h1',
  range: 'M3 21V4a17 17 0 0 1 17 17zM3 12a9 9 0 0 1 9 9',
  ruler: 'M2 16L16 2l6 6L8 22zM7 11l3 3M11 7l3 3',
  danger: 'M12 3l10 18H2zM12 10v5m0 2.5v.5',
  flag: 'M5 22V3h13l-3 4.5l3 4.5H5',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fit: 'M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  fast: 'M3 5l8 7l-8 7zM13 5l8 7l-8 7z',
  pause: 'M7 4v16M17 4v16',
  play: 'M6 4l14 8l-14 8z',
  step: 'M4 5l11 7l-11 7zM20 5v14',
  laser: 'M2 12h13M19 5v4m0 6v4M14 7l2.5 2.5M14 17l2.5 -2.5M19 11.5v1M22 8l-1 1M22 16l-1 -1',
  bolt: 'M14 2L5 14h6l-1 8l9 -12h-6z',
  flame: 'M12 2q1 5 5 9a6.5 6.5 0 1 1 -11 2q1 1 3 1q-1 -7 3 -12z',
  waves: 'M3 10v4M8 7q3 5 0 10M13 4q5 8 0 16M18 2q6 10 0 20',
  rocket: 'M21 3q0 6 -9 13l-4 -4q7 -9 13 -9zM8 12H3l4 -4h4M12 16v5l4 -4v-4M7 17l-3 3',
  fist: 'M5 11V7h14v8q0 5 -6 5H9q-4 0 -4 -5zM9.5 7v4M14.5 7v4M5 13h7v3',
  wrench: 'M15 3a5.5 5.5 0 0 0 -4.5 7.5L3 18l3 3l7.5 -7.5A5.5 5.5 0 0 0 21 8l-4 3l-4 -4z',
  terminal: 'M3 4h18v13H3zM8 21h8M7 8l3 2.5L7 13M12 13h4',
  shove: 'M3 12h11m-4 -4l4 4l-4 4M19 4v16',
  drop: 'M12 3q7 8 7 12a7 6.5 0 0 1 -14 0q0 -4 7 -12z',
  back: 'M20 5L9 12l11 7zM4 5v14',
  hint: 'M9 17q0 -2 -2 -4.5a6.2 6.2 0 1 1 10 0q-2 2.5 -2 4.5zM10 21h4',
  remark: 'M3 4h18v12H11l-5 5v-5H3z',
  book: 'M12 6q-4 -3 -9 -2v14q5 -1 9 2q4 -3 9 -2V4q-5 -1 -9 2v14',
  plot: 'M3 21h18M6 17v-4M10 17V5M14 17V8M18 17v-2',
  link: 'M9 15l6 -6M11 6l1.5 -1.5a4.9 4.9 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.9 4.9 0 0 1 -7 -7L6 11',
  tick: 'M4 13l5 5L20 6',
  left: 'M20 12H4m6 -6l-6 6l6 6',
  cross: 'M5 5l14 14M19 5L5 19',
  pencil: 'M3 21l1 -5L17 3l4 4L8 20zM14 6l4 4',
  tray: 'M12 3v12m-5 -5l5 5l5 -5M4 15v6h16v-6',
  sliders: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  sound: 'M3 9h4l5 -4v14l-5 -4H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M3 9h4l5 -4v14l-5 -4H3zM16 9l6 6M22 9l-6 6',
  keys: 'M2 6h20v12H2zM6 10h1m4 0h2m4 0h1M7 14h10',
  list: 'M4 6h1M4 12h1M4 18h1M9 6h11M9 12h11M9 18h11',
  undo: 'M8 5L3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-4',
  redo: 'M16 5l5 5l-5 5M21 10H10a5.5 5.5 0 0 0 0 11h4',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
