// The key is drawn inside the picture, so that an exported one has it too.
import type { Chart, Series } from '../../lab/chart.ts';
import type { Inks } from './inks.ts';

export const LEGEND_ROW = 18;
export const DASHES = '5 3';
const SWATCH = 22;
const LETTER = 6.6;

export function svgElement(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

export function hatching(id: string, inks: Inks): SVGElement {
  return svgElement(
    'pattern',
    { id, width: 6, height: 6, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
    svgElement('rect', { width: 6, height: 6, fill: inks.marked }),
    svgElement('rect', { width: 2, height: 6, fill: inks.paper, 'fill-opacity': 0.6 }),
  );
}

interface Entry {
  readonly name: string;
  readonly look: Series['look'] | 'marked';
  readonly x: number;
  readonly row: number;
}

/** In rows no wider than this. A lone series needs no key. */
export function legendEntries({ series, mark }: Chart, width: number): Entry[] {
  const all = [...series, ...(mark ? [{ name: mark, look: 'marked' as const }] : [])];
  let [next, row] = [0, 0];
  return (all.length > 1 ? all : []).map(({ name, look }) => {
    const length = SWATCH + name.length * LETTER;
    if (next + length > width) [next, row] = [0, row + 1];
    const x = next;
    next += length + 12;
    return { name, look, x, row };
  });
}

function swatch(look: Entry['look'], inks: Inks, hatch: string): SVGElement {
  if (look === 'dots') return svgElement('circle', { cx: 8, r: 3.5, fill: inks.text });
  if (look === 'bars' || look === 'marked') {
    return svgElement('rect', { x: 2, y: -6, width: 13, height: 12, fill: look === 'bars' ? inks.main : hatch });
  }
  const stroke: Record<string, string> =
    look === 'line' ? { stroke: inks.main } : { stroke: inks.pinned, 'stroke-dasharray': DASHES };
  return svgElement('path', { d: 'M0 0h17', 'stroke-width': 2.5, ...stroke });
}

export function legend(entries: readonly Entry[], inks: Inks, hatch: string, left: number, top: number): SVGElement[] {
  return entries.map(({ name, look, x, row }) =>
    svgElement(
      'g',
      { transform: `translate(${left + x} ${top + row * LEGEND_ROW})` },
      swatch(look, inks, hatch),
      svgElement('text', { x: SWATCH, y: 4, fill: inks.text, 'text-anchor': 'start' }, name),
    ),
  );
}
