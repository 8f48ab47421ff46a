import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { systemById } from '../../rules/systems.ts';
import { kitOf } from '../../sandbox/layout.ts';
import { recruitsIn } from '../../sandbox/offered.ts';
import { placedAs } from '../../sandbox/scene.ts';
import { spelled } from '../../sandbox/traits.ts';
import { CameraTools, PaceButton } from '../battle/frame.tsx';
import { Log } from '../battle/log.tsx';
import { classes } from '../format.ts';
import { useCovered } from '../pages/layer.tsx';
import { PageFrame } from '../pages/page-frame.tsx';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Bench } from './bench.ts';
import { DiceBar } from './dice-bar.tsx';
import { pressKey } from './keys.ts';
import { OddsPanel } from './odds-panel.tsx';
import { HealButton, Toolbox } from './toolbox.tsx';

type Props = { readonly bench: Bench };

const NOTICE_MS = 5000;

/** What the next click or arrow will do, and where. */
function situation({ scene, hands }: Bench): string {
  const [tool, held, cursor] = [hands.tool.value, hands.held.value, hands.cursor.value];
  const { ground } = kitOf(scene);
  const roster = recruitsIn(kitOf(scene), scene.source.scenario);
  const at = cursor ? ` · ${ground.placeOf(cursor).join(', ')}` : '';
  if (tool)
    return `${tool.does === 'door' ? 'Click beside a door' : `Click to place: ${roster.find(({ id }) => id === tool.kind)?.name ?? spelled(tool.kind)}`}${at}`;
  if (held === null) return scene.source.scenario.name + at;
  const { name, at: place } =
    typeof held === 'string' ? placedAs(scene, held)!.entry : { ...held, name: spelled(held.kind) };
  return `${name} at ${place.join(', ')}`;
}

function OverTheBoard({ bench }: Props): JSX.Element {
  const { history, hands, roller, shaded } = bench;
  const [notice, showpiece] = [history.notice.value, roller.performance.showpiece.value];
  useEffect(() => {
    const timer = setTimeout(() => (history.notice.value = null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <p class="situation">
        <span role="status">{situation(bench)}</span>
        {hands.tool.value && <button onClick={() => hands.letGo()}>Done</button>}
      </p>
      <div class="tools">
        {'map' in bench.tableau.value && (
          <button
            aria-pressed={shaded.value}
            aria-label="Shade the unseen"
            title="Shade the unseen (V)"
            onClick={() => (shaded.value = !shaded.value)}
          >
            <Icon name="eye" />
          </button>
        )}
        <CameraTools theatre={bench} />
      </div>
      <div class="rewinding">
        <button
          aria-label="Undo"
          title="Undo (Z)"
          disabled={history.past.value.length === 0 && !bench.isBusy}
          onClick={() => bench.undo()}
        >
          <Icon name="undo" />
        </button>
        <button
          aria-label="Redo"
          title="Redo (Y)"
          disabled={history.future.value.length === 0 || bench.isBusy}
          onClick={() => bench.redo()}
        >
          <Icon name="redo" />
        </button>
        <HealButton bench={bench} />
      </div>
      {showpiece && (
        <div class="showpiece" style={{ '--ms': `${showpiece.ms}ms` }}>
          {showpiece.content}
        </div>
      )}
      <p class="notice" role="alert">
        {notice?.message}
      </p>
    </>
  );
}

export function SceneScreen({ bench }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const covered = useCovered();
  const presenting = bench.presenting.value;
  useEffect(() => {
    const lifetime = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      if (!covered.value) pressKey(bench, event);
    };
    addEventListener('keydown', onKey, { signal: lifetime.signal });
    addEventListener('unhandledrejection', ({ reason }) => covered.value || (bench.failure.value = reason), {
      signal: lifetime.signal,
    });
    const unmount = bench.mount(board.current!);
    return () => {
      lifetime.abort();
      unmount();
    };
  }, [bench]);
  // The control that had the focus goes when an attack ends.
  useSignalEffect(() => {
    if (!bench.isBusy && !covered.peek())
      requestAnimationFrame(
        () => document.activeElement === document.body && board.current?.focus({ preventScroll: true }),
      );
  });
  const { name, system } = bench.history.present.peek().scene.source.scenario;
  const tools = (
    <>
      {!presenting && (
        <button class="to-tools" onClick={() => document.querySelector('.toolbox')?.scrollIntoView()}>
          <Icon name="wrench" />
          Add and edit
        </button>
      )}
      <PaceButton />
      <button
        aria-pressed={presenting}
        title="Enlarge everything for a projector (P)"
        onClick={() => bench.present(!presenting)}
      >
        <Icon name="terminal" />
        Present
      </button>
    </>
  );
  return (
    <PageFrame page="sandbox" theme={bench.screen.theme} subject={name} tools={tools}>
      <div class={classes('battle sandbox', presenting && 'presenting')}>
        {!presenting && <Toolbox bench={bench} />}
        <main>
          <div
            ref={board}
            class="board"
            role="application"
            tabIndex={0}
            aria-label="The scene. N and T choose attacker and target, and the arrows move them."
            onPointerDown={() => board.current!.focus({ preventScroll: true })}
          />
          <OverTheBoard bench={bench} />
        </main>
        <footer>
          <DiceBar bench={bench} />
        </footer>
        <aside>
          <OddsPanel bench={bench} />
          <div class="told" aria-live="polite">
            <Log entries={bench.roller.log} rulebook={systemById(system).rulebook} />
          </div>
        </aside>
      </div>
      {bench.failure.value !== null && (
        <FailureDialog error={bench.failure.value} action="Reload" onClose={() => location.reload()} />
      )}
    </PageFrame>
  );
}
