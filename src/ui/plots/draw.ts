// From a chart to a picture, with Observable Plot.
import {
  areaY,
  axisX,
  axisY,
  dot,
  gridY,
  line,
  type Markish,
  plot,
  pointerX,
  rectY,
  ruleX,
  ruleY,
  text,
  tip,
} from '@observablehq/plot';
import { type Chart, type Column, type Series, shown } from '../../lab/chart.ts';
import { type Inks, ON_PAPER } from './inks.ts';
import { DASHES, hatching, legend, LEGEND_ROW, legendEntries, svgElement } from './legend.ts';

interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly inks: Inks;
  /** Lines of text above the plot, for one that stands alone. */
  readonly headings?: readonly string[];
}

interface Datum extends Column {
  readonly middle: number;
  readonly y: number;
}

const MARGIN = { left: 58, right: 14 };
const HEADING_ROW = 22;
/** The pixels that a named column needs before its name can be level. */
const ROOMY = 56;
let pictures = 0;

const minus = (value: number): string => value.toLocaleString('en-GB').replace('-', '−');

function marksOf(
  { look, values }: Series,
  { columns, ceiling = Infinity }: Chart,
  { inks }: Sheet,
  hatch: string,
  room: number,
): Markish {
  const data = columns.map((column, i): Datum => ({
    ...column,
    middle: (column.left + column.right) / 2,
    y: Math.min(ceiling, values[i] ?? NaN),
  }));
  const steps = data.flatMap(({ left, right, y }) => [
    [left, y],
    [right, y],
  ]);
  const inset = Math.min(room * 0.09, 14);
  const bars = (marked: boolean): Markish =>
    rectY(
      data.filter((datum) => datum.y > 0 && (datum.marked ?? false) === marked),
      { x1: 'left', x2: 'right', y: 'y', insetLeft: inset, insetRight: inset, fill: marked ? hatch : inks.main },
    );
  switch (look) {
    case 'bars':
      return [bars(false), bars(true)];
    case 'dots':
      return dot(
        data.filter(({ y }) => y > 0),
        { x: 'middle', y: 'y', r: room < 7 ? 2.5 : 4, fill: inks.text, stroke: inks.paper, strokeWidth: 1 },
      );
    case 'line':
      return [
        areaY(steps, { x: '0', y1: 0, y2: '1', fill: inks.main, fillOpacity: 0.13 }),
        line(steps, { stroke: inks.main, strokeWidth: 3 }),
      ];
    default:
      // The dark line under it keeps it readable where it crosses a bar.
      return [
        look === 'outline' ? line(steps, { stroke: inks.paper, strokeWidth: 4, strokeOpacity: 0.7 }) : null,
        line(steps, { stroke: inks.pinned, strokeWidth: 2, strokeDasharray: DASHES, strokeLinecap: 'butt' }),
      ];
  }
}

function valuesAt({ series, isChance }: Chart, column: number): string[] {
  return series.flatMap(({ name, values }) => {
    const value = values[column] ?? null;
    return value === null ? [] : `${series.length > 1 ? `${name} ` : ''}${shown(value, isChance)}`;
  });
}

/** The first column's true height, if it has been cut short, and the place of the present set-up. */
function remarksOn(chart: Chart, inks: Inks, top: number, inner: number): Markish[] {
  const { columns, series, ceiling, here } = chart;
  const halo = { fill: inks.text, stroke: inks.paper, strokeWidth: 4, fontWeight: 600 };
  const marks: Markish[] = [];
  if (ceiling !== undefined && series.some(({ values }) => values[0]! > ceiling)) {
    const { left, right, label } = columns[0]!;
    marks.push(
      line(
        [
          [left, 0.86 * top],
          [right, 0.9 * top],
        ],
        { stroke: inks.paper, strokeWidth: 5 },
      ),
      text([[right, top]], {
        text: () => `Chance of ${label}: ${valuesAt(chart, 0).join(' · ')}`,
        lineWidth: inner / 14,
        lineAnchor: 'top',
        textAnchor: 'start',
        dx: 8,
        dy: 0,
        ...halo,
      }),
    );
  }
  const at = columns.findIndex(({ left, right }) => here !== undefined && here >= left && here < right);
  const value = series[0]!.values[at] ?? null;
  if (value === null) return marks;
  return [
    ...marks,
    ruleX([here], { y1: 0, y2: value, stroke: inks.text, strokeDasharray: '2 3' }),
    dot([[here, value]], { symbol: 'diamond', r: 6, fill: inks.text, stroke: inks.paper }),
    text([[here, value]], { text: () => shown(value, chart.isChance), dy: -15, ...halo }),
  ];
}

export function drawChart(chart: Chart, sheet: Sheet): SVGElement {
  const { columns, series, named, isChance } = chart;
  const { width, height, inks, headings = [] } = sheet;
  const domain = [columns[0]!.left, columns.at(-1)!.right] as const;
  const inner = width - MARGIN.left - MARGIN.right;
  const room = inner / columns.length;
  const slanted = named === true && room < ROOMY;
  const highest = Math.max(...series.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const top =
    chart.ceiling ??
    (chart.here !== undefined && isChance && highest > 0.5 ? 1 : (highest || 1) * (highest === 1 ? 1 : 1.06));
  const entries = legendEntries(chart, width - 16);
  const above = headings.length * HEADING_ROW + (headings.length > 0 ? 12 : 0);
  const id = `hatching-${++pictures}`;
  const hatch = `url(#${id})`;
  const middles = columns.map(({ left, right }) => (left + right) / 2);
  const axis = { color: inks.muted, labelAnchor: 'center', labelArrow: 'none', tickSize: 0 } as const;
  const across = named
    ? {
        ticks: middles,
        tickFormat: (_: number, i: number) => columns[i]!.label,
        ...(slanted ? { tickRotate: -35 } : { lineWidth: room / 13 }),
      }
    : {
        ticks: Math.max(1, Math.min(Math.floor(inner / 55), Math.floor(domain[1] - domain[0]))),
        tickFormat: (value: number) => (Number.isInteger(value) ? minus(value) : ''),
      };
  const marginBottom = slanted ? 84 : named ? 56 : 40;
  const ticks = Math.max(2, Math.floor((height - above) / 70));
  const picture = plot({
    width,
    height,
    marginLeft: MARGIN.left,
    marginRight: MARGIN.right,
    marginTop: above + (chart.here === undefined ? 10 : 24) + LEGEND_ROW * ((entries.at(-1)?.row ?? -1) + 1),
    marginBottom,
    x: { type: 'linear', domain },
    y: { domain: [0, top] },
    marks: [
      gridY({ ticks, stroke: inks.grid, strokeOpacity: 0.7 }),
      axisX({ ...axis, ...across, tickPadding: 7, label: chart.across, labelOffset: marginBottom - 5 }),
      axisY({
        ...axis,
        ticks,
        tickPadding: 6,
        label: chart.up,
        labelOffset: MARGIN.left - 3,
        tickFormat: (value: number) => (isChance ? `${Number((100 * value).toPrecision(3))}%` : minus(value)),
      }),
      series.map((each) => marksOf(each, chart, sheet, hatch, room)),
      ruleY([0], { stroke: inks.muted }),
      remarksOn(chart, inks, top, inner),
      headings.length > 0
        ? null
        : tip(
            middles,
            pointerX({
              x: (middle: number) => middle,
              y: (_: number, i: number) => Math.min(top, series[0]!.values[i] ?? 0),
              title: (_: number, i: number) => [columns[i]!.label, ...valuesAt(chart, i)].join('\n'),
              fill: inks.paper,
              stroke: inks.muted,
              fontSize: 12,
              ariaHidden: 'true',
            }),
          ),
    ],
  }) as SVGElement;
  // The page's security policy allows no style element, so it goes before the picture is in the document.
  picture.querySelector('style')?.remove();
  // Plot labels each group of marks, which says nothing to a listener.
  for (const marks of picture.children) marks.setAttribute('aria-hidden', 'true');
  picture.setAttribute('font-family', inks.font);
  picture.setAttribute('font-size', '12');
  picture.setAttribute('role', 'img');
  picture.setAttribute('aria-label', `${chart.title}: ${chart.up} by ${chart.across}. A table follows.`);
  picture.append(
    svgElement('defs', {}, hatching(id, inks)),
    ...legend(
      entries,
      inks,
      hatch,
      entries.some(({ x, row }) => row > 0 || x > inner - 130) ? 8 : MARGIN.left,
      above + 9,
    ),
    ...headings.map((heading, i) =>
      svgElement(
        'text',
        {
          x: 12,
          y: (i + 1) * HEADING_ROW,
          'text-anchor': 'start',
          ...(i === 0 ? { fill: inks.text, 'font-size': 17, 'font-weight': 700 } : { fill: inks.muted }),
        },
        heading,
      ),
    ),
  );
  return picture;
}

const FILE = { width: 900, height: 440, letters: 135 };

/** A picture that needs nothing of the page. `about` says what was set. */
export function svgFileOf(chart: Chart, about: readonly string[]): string {
  const wrap = new RegExp(`\\S.{0,${FILE.letters}}(?=\\s|$)|\\S+`, 'g');
  const headings = [chart.title, ...about.flatMap((paragraph) => paragraph.match(wrap) ?? [])];
  const picture = drawChart(chart, {
    width: FILE.width,
    height: FILE.height + headings.length * HEADING_ROW,
    inks: ON_PAPER,
    headings,
  });
  picture.setAttribute('aria-label', chart.title);
  picture.prepend(
    svgElement('title', {}, chart.title),
    svgElement('rect', { width: '100%', height: '100%', fill: ON_PAPER.paper }),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(picture)}\n`;
}
