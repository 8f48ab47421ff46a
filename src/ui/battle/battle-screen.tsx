import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { seatOf } from '../../battle/setup.ts';
import { systemById } from '../../rules/systems.ts';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import '../styles/battle.css';
import '../styles/curtain.css';
import '../styles/panels.css';
import '../styles/planning.css';
import { Curtain } from './curtain.tsx';
import { Briefing, EndScreen, type Exits, QuestionDialog } from './dialogs.tsx';
import { Director } from './director.ts';
import { pressKey, ZOOM_STEP } from './keys.ts';
import { Log } from './log.tsx';
import { Objectives } from './objectives.tsx';
import { nextPace, pace } from './pace.ts';
import { PauseMenu } from './pause-menu.tsx';

type Directed = { readonly director: Director };

function Clock({ director }: Directed): JSX.Element {
  const { round, roundLimit } = director.view.value;
  return (
    <p class="round">
      {director.screen.roundName}
      <b>{round}</b>/ {roundLimit.rounds}
    </p>
  );
}

function BoardFrame({ director }: Directed): JSX.Element {
  const view = director.view.value;
  const notice = director.notice.value;
  const showpiece = director.narrator.performance.showpiece.value;
  useEffect(() => {
    const timer = setTimeout(() => (director.notice.value = null), 3200);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <Objectives standing={{ view, pieces: director.screen.pieces(view), roundName: director.screen.roundName }} />
      {showpiece && (
        <div class="showpiece" style={{ '--ms': `${showpiece.ms}ms` }}>
          {showpiece.content}
        </div>
      )}
      {director.replaying.value && (
        <div class={`replay seat-${seatOf(director.setup, view.side)}`}>
          <p>
            What {director.nameOf(view.side)} missed
            <button onClick={() => director.skipAll()}>
              Skip the replay<kbd>Space</kbd>
            </button>
          </p>
        </div>
      )}
      <p class="notice" role="status">
        {notice?.message}
      </p>
    </>
  );
}

function CameraTools({ director }: Directed): JSX.Element {
  return (
    <>
      <button aria-label="Zoom out" title="Zoom out (−)" onClick={() => director.stage?.zoom(1 / ZOOM_STEP)}>
        <Icon name="minus" />
      </button>
      <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => director.stage?.zoom(ZOOM_STEP)}>
        <Icon name="plus" />
      </button>
      <button aria-label="Fit the map" title="Fit the map (F)" onClick={() => director.stage?.fit()}>
        <Icon name="fit" />
      </button>
    </>
  );
}

function Dialogs({ director, exits }: Directed & { exits: Exits }): JSX.Element {
  const begun = useSignal(false);
  const briefing = useSignal(true);
  const verdictSeen = useSignal(false);
  const { ended, failure, question } = director;
  const { paused } = director.narrator;
  const closeBriefing = (): void => {
    if (!begun.value) void director.start();
    begun.value = true;
    briefing.value = paused.value = false;
  };
  const closeVerdict = (): void => {
    verdictSeen.value = true;
    paused.value = false;
  };
  if (failure.value) return <FailureDialog error={failure.value} action="Back to the menu" onClose={exits.onQuit} />;
  if (question.value) return <QuestionDialog question={question.value} />;
  if (briefing.value) return <Briefing {...exits} director={director} begun={begun.value} onClose={closeBriefing} />;
  if (ended.value && (paused.value || !verdictSeen.value))
    return <EndScreen {...exits} director={director} onClose={closeVerdict} />;
  if (!paused.value) return <></>;
  return (
    <PauseMenu
      {...exits}
      director={director}
      onClose={() => (paused.value = false)}
      onBriefing={() => (briefing.value = true)}
    />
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

function Controls({ director }: Directed): JSX.Element {
  return (
    <div class="controls">
      <button disabled={director.waiting} title="Skip to your next turn (Space)" onClick={() => director.skipAll()}>
        Skip
      </button>
      <button class="pace" title="Animation speed (S)" aria-label={`Speed: ${pace.value.name}`} onClick={nextPace}>
        <Icon name="fast" />
        {pace.value.name}
      </button>
      <button
        aria-label="Pause menu"
        title="Pause menu and keys (Esc)"
        onClick={() => (director.narrator.paused.value = true)}
      >
        <Icon name="menu" />
      </button>
    </div>
  );
}

export function BattleScreen(exits: Exits): JSX.Element {
  const director = useMemo(() => new Director(exits.setup), [exits.setup]);
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => pressKey(director, event);
    director.mount(board.current!);
    addEventListener('keydown', onKey);
    addEventListener('click', releaseFocus);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('click', releaseFocus);
      director.dispose();
    };
  }, [director]);
  const system = systemById(exits.setup.scenario.system);
  const { Top, Side, Bottom, Tools } = director.hud;
  // Behind the curtain the panels are not hidden but gone, so that nothing can be read out of the page.
  const open = !director.curtained.value;
  return (
    <div class="battle" data-theme={director.screen.theme} data-waiting={director.waiting} data-curtain={!open}>
      {open && (
        <header>
          <h1 class="logo">
            ENFILADE<small>{system.name}</small>
          </h1>
          <Top />
          <Clock director={director} />
          <Controls director={director} />
        </header>
      )}
      <main>
        <div ref={board} class="board" role="img" aria-label="The battlefield" />
        {open && <BoardFrame director={director} />}
        {open && (
          <div class="tools">
            <Tools />
            <CameraTools director={director} />
          </div>
        )}
      </main>
      <footer>{open && <Bottom />}</footer>
      {open && (
        <aside>
          <Side />
          <Log entries={director.narrator.log} rulebook={system.rulebook} />
        </aside>
      )}
      {!open && <Curtain director={director} />}
      <Dialogs director={director} exits={exits} />
    </div>
  );
}
