// A plain colour for each terrain, where the game's own art is not at hand.
import type { TerrainLetter } from '../../rules/board/terrain.ts';

export const SWATCHES: Readonly<Record<TerrainLetter, string>> = {
  '.': '#b9b39a',
  ',': '#8a7350',
  '~': '#2f7fb5',
  s: '#4f8f45',
  c: '#d49a4a',
  b: '#b5482f',
  '=': '#e8dc8a',
  m: '#6f8796',
  k: '#6b3f7a',
  '#': '#2b2d33',
};
