// What the palette calls each way of drawing.
import { type Group, GROUPS, type Shape, type Tool } from '../../editor/tool.ts';

export const SHAPE_WORDS: Readonly<Record<Shape, { readonly name: string; readonly how: string }>> = {
  brush: { name: 'Brush', how: 'Click or drag' },
  line: { name: 'Line', how: 'Drag, or click both ends' },
  rectangle: { name: 'Rectangle', how: 'Drag, or click two corners' },
  frame: { name: 'Outline', how: 'Drag, or click two corners' },
  fill: { name: 'Fill', how: 'Click the ground to fill' },
  spot: { name: 'Place', how: 'Click' },
  freehand: { name: 'Freehand', how: 'Drag round the shape, or click' },
  corners: { name: 'Corners', how: 'Click each corner' },
  circle: { name: 'Circle', how: 'Click, or drag from the middle' },
};

export function groupsOf(tools: readonly Tool[]): Group[] {
  return GROUPS.filter((group) => tools.some((tool) => tool.group === group));
}
