// A tool turns a stroke into a changed draft. Points are in squares or ruler lengths from the top left corner.
import type { Point, Square } from '../rules/board/square.ts';
import type { Draft } from './draft.ts';

export type Shape = 'brush' | 'line' | 'rectangle' | 'frame' | 'fill' | 'spot' | 'freehand' | 'corners' | 'circle';

/** In the order of the palette. */
export const GROUPS = [
  'Terrain',
  'Outlines',
  'Walls',
  'Objects',
  'Floors',
  'Light',
  'Ledges',
  'Figures',
  'Objectives',
  'Eraser',
] as const;
export type Group = (typeof GROUPS)[number];

/** What is set beside the tool. */
export interface Dials {
  /** The width of a brush or a line. */
  readonly size: number;
  readonly seat: number;
  readonly metres: number;
  readonly text: string;
}

export interface Stroke extends Dials {
  readonly shape: Shape;
  /** Where the pointer has been; at least one. */
  readonly points: readonly Point[];
  /** The id of the figure that is selected. */
  readonly figure?: string;
}

/** What a stroke covers, for its preview. */
export interface Mark {
  readonly squares?: readonly Square[];
  readonly lines?: readonly (readonly Point[])[];
}

export interface Tool {
  readonly group: Group;
  readonly name: string;
  readonly hint: string;
  /** The usual one first. */
  readonly shapes: readonly Shape[];
  readonly dials?: readonly ('seat' | 'metres' | 'text')[];
  /** It works on the lines between squares. */
  readonly fine?: true;
  /** For a tool that adds a figure: the roster's entry that it is drawn as. */
  readonly recruit?: string;
  /** A click on a figure selects that figure for it. */
  readonly needsFigure?: true;
  mark(draft: Draft, stroke: Stroke): Mark;
  /** Throws an InputError that says why it cannot. */
  apply(draft: Draft, stroke: Stroke): Draft;
}
