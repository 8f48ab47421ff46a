import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { systemById } from '../../rules/systems.ts';
import { PaceButton } from '../battle/board-tools.tsx';
import { Log } from '../battle/log.tsx';
import { classes } from '../format.ts';
import { useCovered } from '../pages/layer.tsx';
import { PageFrame } from '../pages/page-frame.tsx';
import { useKeys } from '../pages/use-keys.ts';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Bench } from './bench.ts';
import { DiceBar } from './dice-bar.tsx';
import { KEYS, pressKey } from './keys.ts';
import { OddsPanel } from './odds-panel.tsx';
import { OverTheBoard } from './over-the-board.tsx';
import { Toolbox } from './toolbox.tsx';

export function SceneScreen({ bench }: { bench: Bench }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const covered = useCovered();
  const presenting = bench.presenting.value;
  // On a small screen the tools take the place of the odds.
  const tooling = useSignal(bench.history.present.peek().scene.figures.length === 0);
  useKeys((event) => pressKey(bench, event));
  useEffect(() => {
    const lifetime = new AbortController();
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
        <button class="to-tools" aria-pressed={tooling.value} onClick={() => (tooling.value = !tooling.value)}>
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
    <PageFrame page="sandbox" theme={bench.screen.theme} subject={name} tools={tools} keys={KEYS}>
      <div
        class={classes(
          'battle sandbox fields',
          presenting ? 'presenting' : tooling.value && !bench.isBusy && 'tooling',
        )}
      >
        {!presenting && <Toolbox bench={bench} />}
        <main>
          <h1 class="read-out">Sandbox: {name}</h1>
          <div
            ref={board}
            class="board"
            role="application"
            tabIndex={0}
            aria-label="The scene. N and T choose attacker and target, and the arrows move them. Question mark lists the keys."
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
