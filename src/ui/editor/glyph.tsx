// The editor's own icons, kept apart so that the menu does not load them.
import type { JSX } from 'preact';

const PATHS = {
  Select: 'M5 3l14 9l-6 1.5L10 20z',
  Terrain: 'M3 5h18v14H3zM3 12h18M10 5v7M15 12v7',
  Outlines: 'M3 14q2 -9 8 -8t7 3t2 8t-9 2t-8 -5z',
  Walls: 'M4 21V4h16v6m0 6v5M4 21h8M20 16l-5 -4',
  Objects: 'M4 4h16v16H4zM4 4l16 16M20 4L4 20',
  Floors: 'M8 3L4 21M16 3l4 18M12 4v3m0 4v3m0 4v3',
  Light: 'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M19 5l-1.5 1.5m-11 11L5 19',
  Ledges: 'M3 20h6v-5h6v-5h6V4',
  Figures: 'M12 3a4 4 0 1 0 .01 0M4 21q0 -7 8 -7t8 7z',
  Objectives: 'M5 22V3h13l-3 4.5l3 4.5H5',
  Eraser: 'M9 20l-6 -6L14 3l7 7L11 20zM8 9l7 7M11 20h10',
  brush: 'M3 17q4 -14 8 -6t10 -5',
  freehand: 'M4 15q0 -10 7 -9t8 5t-5 8t-8 -1',
  line: 'M4 20L20 4',
  corners: 'M4 10l8 -6l8 5l-3 11H7z',
  rectangle: 'M4 6h16v12H4zM4 12l6 -6M5 18L17 6M12 18l8 -8',
  frame: 'M4 6h16v12H4z',
  fill: 'M4 12l7 -8l8 8l-7 7zM4 12h15M20 16q2 3 0 4q-2 -1 0 -4',
  spot: 'M12 9a3 3 0 1 0 .01 0',
  circle: 'M12 4a8 8 0 1 0 .01 0',
} as const;

export function Glyph({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
