import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { detailOf, onlyNamesAMap, sceneIn } from '../../sandbox/link.ts';
import { amend, hrefOf } from '../pages/address.ts';
import { PageFrame, PageMessage } from '../pages/page-frame.tsx';
import '../access/reader.css';
import '../styles/battle.css';
import '../styles/panels.css';
import '../styles/actions.css';
import '../styles/planning.css';
import '../styles/touch.css';
import { Bench } from './bench.ts';
import { refusalOf } from './history.ts';
import { MapPicker } from './map-picker.tsx';
import { SceneScreen } from './scene-screen.tsx';
import './sandbox.css';

/** Browsers ignore a page that rewrites its address much more often than this, as a held arrow key would. */
const AMEND_MS = 120;

interface Opened {
  /** The address that it was opened from, or last wrote. */
  detail: string;
  readonly bench: Bench | null;
  readonly refusal: string | null;
  readonly visit: number;
}

/** An address that only names a map gives way to one that holds it, since that is what will be copied. */
function benchAt(detail: string): Bench {
  const scene = sceneIn(detail);
  return new Bench(scene, onlyNamesAMap(detail) ? detailOf(scene) : detail);
}

function opened(detail: string, visit: number): Opened {
  let bench: Bench | null = null;
  const refusal = detail === '' ? null : refusalOf(() => (bench = benchAt(detail)));
  return { detail, bench, refusal, visit };
}

/** Writes the scene's link into the address, until the returned function is called. */
function keepAddress(open: Opened, { history }: Bench): () => void {
  let resting: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    const { detail } = history.present.peek();
    resting = detail === open.detail ? undefined : setTimeout(write, AMEND_MS);
    if (resting !== undefined) amend((open.detail = detail), 'sandbox');
  };
  const stop = history.present.subscribe(() => resting === undefined && write());
  return () => {
    stop();
    clearTimeout(resting);
  };
}

export function Page({ detail }: { detail: string }): JSX.Element {
  const latest = useRef<Opened | null>(null);
  // An address that the scene wrote itself opens nothing anew.
  const open = useMemo(
    () =>
      (latest.current =
        latest.current?.detail === detail ? latest.current : opened(detail, (latest.current?.visit ?? 0) + 1)),
    [detail],
  );
  useLayoutEffect(() => (open.bench ? keepAddress(open, open.bench) : undefined), [open]);
  if (open.bench) return <SceneScreen key={open.visit} bench={open.bench} />;
  if (open.refusal === null) return <MapPicker />;
  return (
    <PageFrame page="sandbox">
      <PageMessage heading="This scene cannot be opened" reason={open.refusal}>
        <a class="button primary" href={hrefOf('sandbox')}>
          Choose a map
        </a>
      </PageMessage>
    </PageFrame>
  );
}
