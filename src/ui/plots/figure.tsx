import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Chart, shown } from '../../lab/chart.ts';
import { csvOf } from '../../lab/csv.ts';
import { classes } from '../format.ts';
import { downloadText } from '../saves/download.ts';
import { drawChart, svgFileOf } from './draw.ts';
import { ON_SCREEN } from './inks.ts';
import './plots.css';

const USUAL_REM = 16;

function Picture({ chart }: { chart: Chart }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (size.width === 0) return;
    // It is drawn smaller and stretched, so that its letters follow the text size.
    const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM;
    const sheet = { width: size.width / scale, height: size.height / scale, inks: ON_SCREEN };
    frame.current!.replaceChildren(drawChart(chart, sheet));
  }, [chart, size]);
  return <div ref={frame} class="plot-picture" />;
}

function Table({ chart: { title, across, up, columns, series, isChance, mark } }: { chart: Chart }): JSX.Element {
  return (
    <table>
      <caption>
        {title}: {up}
      </caption>
      <thead>
        <tr>
          <th scope="col">{across}</th>
          {series.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns.map(({ label, marked }, i) => (
          <tr key={i}>
            <th scope="row">{marked ? `${label} (${mark})` : label}</th>
            {series.map(({ name, values }) => (
              <td key={name}>{values[i] === null ? 'No roll' : shown(values[i]!, isChance)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly name: string;
  /** Or why there is none. */
  readonly chart: Chart | string;
  /** What was set, for the exported picture. */
  readonly about: () => readonly string[];
  /** The chart with nothing left off, for the CSV. */
  readonly whole?: () => Chart;
  readonly busy?: boolean;
  /** Its heading and controls. */
  readonly children: ComponentChildren;
}

/** A plot, with its table and its files. The table is always there for a screen reader. */
export function Figure({ name, chart, about, whole, busy = false, children }: Props): JSX.Element {
  const [tabled, setTabled] = useState(false);
  const drawn = typeof chart === 'string' ? null : chart;
  const file = `enfilade-${drawn?.title
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')}`;
  return (
    <section class={classes('plot', tabled && 'tabled')} aria-label={name} aria-busy={busy}>
      <div class="plot-controls">{children}</div>
      <div class="plot-frame">
        {typeof chart === 'string' ? (
          <p class="plot-none">{chart}</p>
        ) : (
          <>
            <Picture chart={chart} />
            <div class="plot-table" tabIndex={tabled ? 0 : -1}>
              <Table chart={chart} />
            </div>
          </>
        )}
      </div>
      <div class="plot-files">
        <small>{drawn?.note}</small>
        <button disabled={!drawn} aria-pressed={tabled} onClick={() => setTabled(!tabled)}>
          Table
        </button>
        <button
          disabled={!drawn || busy}
          aria-label="Save as SVG"
          onClick={() => downloadText(`${file}.svg`, svgFileOf(drawn!, about()), 'image/svg+xml')}
        >
          SVG
        </button>
        <button
          disabled={!drawn || busy}
          aria-label="Save as CSV"
          onClick={() => downloadText(`${file}.csv`, csvOf(whole?.() ?? drawn!), 'text/csv')}
        >
          CSV
        </button>
      </div>
    </section>
  );
}
