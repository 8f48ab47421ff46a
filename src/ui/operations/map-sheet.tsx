import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type DrawnMap, MAP_HEIGHT, MAP_WIDTH, type Spot } from '../../operations/drawn-map.ts';
import { pictureOf } from './atlas/paint-map.ts';

export function placedAt([x, y]: Spot): { left: string; top: string } {
  return { left: `${(100 * x) / MAP_WIDTH}%`, top: `${(100 * y) / MAP_HEIGHT}%` };
}

function ScaleBar({ kilometres }: { kilometres: number }): JSX.Element {
  const power = 10 ** Math.floor(Math.log10(kilometres / 5));
  const length = [5, 2, 1].map((step) => step * power).find((step) => step <= kilometres / 5) ?? power;
  return (
    <span class="scale-bar" style={{ width: `${(100 * length) / kilometres}%` }}>
      {length} km
    </span>
  );
}

interface Props {
  readonly map: DrawnMap;
  readonly name: string;
  /** What to keep in view where the sheet is larger than the screen. */
  readonly focus: Spot;
  readonly children: ComponentChildren;
}

/** The picture is paint. Its names, and whatever can be pressed, lie over it as text. */
export function MapSheet({ map, name, focus, children }: Props): JSX.Element {
  const paint = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => paint.current!.replaceChildren(pictureOf(map)), [map]);
  useLayoutEffect(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = table.current!;
    table.current!.scrollTo(
      (focus[0] / MAP_WIDTH) * scrollWidth - clientWidth / 2,
      (focus[1] / MAP_HEIGHT) * scrollHeight - clientHeight / 2,
    );
  }, [focus]);
  return (
    <div ref={table} class="map-table">
      <div class="map-sheet" role="group" aria-label={`Map: ${name}`}>
        <div ref={paint} class="map-paint" aria-hidden="true" />
        {map.labels.map(({ kind, text, at }) => (
          <span key={text} class={`map-label of-${kind}`} style={placedAt(at)}>
            {text}
          </span>
        ))}
        <ScaleBar kilometres={map.kilometres} />
        {children}
      </div>
    </div>
  );
}
