import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { systemById } from '../../rules/systems.ts';
import { BOARD_ATTRIBUTES, BoardReader } from '../access/board-reader.tsx';
import '../counsel/counsel.css';
import { classes } from '../format.ts';
import { useCovered } from '../pages/layer.tsx';
import '../styles/battle.css';
import '../styles/battle-dialogs.css';
import '../styles/panels.css';
import '../styles/actions.css';
import '../styles/planning.css';
import '../styles/touch.css';
import '../styles/compact.css';
import { BoardTools, type Unfolded } from './board-tools.tsx';
import { FirstSteps } from './first-steps.tsx';
import { Log, Words } from './log.tsx';
import { Objectives, standingOf } from './objectives.tsx';
import type { Theatre } from './theatre.ts';
import { TouchTips } from './touch-tips.tsx';

type Staged = { readonly theatre: Theatre };

function Clock({ theatre }: Staged): JSX.Element {
  const { round, roundLimit } = theatre.view.value;
  return (
    <p class="round">
      <span>{theatre.screen.roundName}</span> <b>{round}</b>/ {roundLimit.rounds}
    </p>
  );
}

function OverTheBoard({ theatre }: Staged): JSX.Element {
  const view = theatre.view.value;
  const notice = theatre.notice.value;
  const showpiece = theatre.narrator.performance.showpiece.value;
  useEffect(() => {
    const timer = setTimeout(() => (theatre.notice.value = null), 3200);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <Objectives standing={standingOf(view, theatre.screen.roundName)} />
      <div class="captions" role="log" aria-live="off" aria-label="Remarks">
        {theatre.narrator.captions.shown.value.map(({ text }) => (
          <p key={text}>
            <Words text={text} />
          </p>
        ))}
      </div>
      {showpiece && (
        <div class="showpiece" style={{ '--ms': `${showpiece.ms}ms` }}>
          {showpiece.content}
        </div>
      )}
      <p class="notice" role="status">
        {notice?.message}
      </p>
    </>
  );
}

/** A button that was clicked lets go of the focus, so that Enter still commits the plan. */
function releaseFocus(event: MouseEvent): void {
  if (
    event.detail > 0 &&
    document.activeElement instanceof HTMLButtonElement &&
    !document.querySelector('dialog[open]')
  ) {
    document.activeElement.blur();
  }
}

function followsLink({ key, target }: KeyboardEvent): boolean {
  return key === 'Enter' && target instanceof HTMLAnchorElement;
}

interface Props extends Staged {
  /** Left out for a live battle. */
  readonly kind?: string;
  readonly waiting?: ReadonlySignal<boolean>;
  readonly onKey: (event: KeyboardEvent) => void;
  /** At the end of the top bar; over the board; at the top of the side column; and over everything. */
  readonly controls: ComponentChildren;
  readonly overBoard: ComponentChildren;
  readonly note: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The board with a system's panels round it. */
export function Frame({ theatre, kind, waiting, onKey, controls, overBoard, note, children }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLElement>(null);
  const unfolded = useSignal<Unfolded>(null);
  const covered = useCovered();
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    theatre.mount(board.current!);
    const stopWatching = covered.subscribe((now) => {
      theatre.narrator.covered.value = now;
      if (now) theatre.skip();
    });
    const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => unknown): void =>
      addEventListener(type, (event) => covered.value || listener(event), { signal });
    listen('keydown', (event) => followsLink(event) || onKey(event));
    listen('click', releaseFocus);
    // An error event with no error, such as a ResizeObserver's complaint, harms nothing.
    listen('error', ({ error }) => error && theatre.fail(error));
    listen('unhandledrejection', ({ reason }) => theatre.fail(reason));
    return () => {
      lifetime.abort();
      stopWatching();
      theatre.dispose();
    };
  }, [theatre]);
  const system = systemById(theatre.setup.scenario.system);
  const { Top, Side, Bottom } = theatre.hud;
  // Whatever is chosen next, its forecast is at the top of the side column.
  const showForecast = (): void => side.current?.scrollTo(0, 0);
  // Behind the curtain the panels are not hidden but gone, so that nothing can be read out of the page.
  const open = !theatre.curtained.value;
  return (
    <div
      class={classes('battle theatre', kind, unfolded.value === 'side' && 'reading')}
      data-theme={theatre.screen.theme}
      data-waiting={waiting}
      data-curtain={!open}
    >
      {open && (
        <header onClick={showForecast}>
          <h1 class="logo">
            ENFILADE<small>{system.name}</small>
          </h1>
          <Top />
          <Clock theatre={theatre} />
          <div class="controls">{controls}</div>
        </header>
      )}
      <main>
        <div ref={board} class="board" {...BOARD_ATTRIBUTES} onPointerUp={showForecast} />
        <BoardReader theatre={theatre} />
        {open && <OverTheBoard theatre={theatre} />}
        {open && <BoardTools theatre={theatre} unfolded={unfolded} />}
        {open && overBoard}
      </main>
      <footer onClick={showForecast}>{open && <Bottom />}</footer>
      {open && (
        <aside ref={side}>
          {note}
          <Side />
          {!kind && <FirstSteps theatre={theatre} />}
          <Log entries={theatre.narrator.log} rulebook={system.rulebook} />
        </aside>
      )}
      {children}
      <TouchTips />
    </div>
  );
}
