import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { seatOf } from '../../battle/setup.ts';
import { KeySheet } from '../access/key-sheet.tsx';
import { HintButton, HintPanel } from '../counsel/hint-panel.tsx';
import { ReviewDialog } from '../counsel/review-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import type { BattlePlace } from '../places.ts';
import { ReportDialog } from '../report/report-dialog.tsx';
import { StorageWarning } from '../saves/storage-warning.tsx';
import { MuteButton } from '../sound/mute-button.tsx';
import '../styles/curtain.css';
import { PaceButton } from './board-tools.tsx';
import { Curtain } from './curtain.tsx';
import { Briefing, EndScreen, type LookBack, QuestionDialog } from './dialogs.tsx';
import { Director } from './director.ts';
import { goOnAfresh, watchReplay } from './exits.ts';
import { Frame } from './frame.tsx';
import { BATTLE_KEYS, pressKey, systemKeys } from './keys.ts';
import { Mishap, SafetyNet } from './mishap.tsx';
import { PauseMenu } from './pause-menu.tsx';

type Directed = { readonly director: Director };

function Rewinding({ director }: Directed): JSX.Element {
  const refusal = director.undoRefusal.value;
  return (
    <div class="rewinding">
      <button
        aria-disabled={refusal !== null}
        title={refusal ?? 'Take back your last choice (Z)'}
        onClick={() => director.undo()}
      >
        <Icon name="undo" />
        Undo
      </button>
      <button aria-label="Redo" title="Redo (Y)" disabled={!director.canRedo.value} onClick={() => director.redo()}>
        <Icon name="redo" />
      </button>
      <HintButton director={director} />
      {director.practice && <b title="Undo goes back anywhere, past rolls and secrets too">Practice</b>}
    </div>
  );
}

function OverTheBoard({ director }: Directed): JSX.Element {
  const { side } = director.view.value;
  return (
    <>
      {director.replaying.value && (
        <div class={`replay seat-${seatOf(director.setup, side)}`}>
          <p>
            What {director.nameOf(side)} missed
            <button onClick={() => director.skipAll()}>
              Skip the replay<kbd>Space</kbd>
            </button>
          </p>
        </div>
      )}
      {director.setup.players.includes('person') && <Rewinding director={director} />}
      <StorageWarning autosave={director.autosave} record={() => director.record} />
    </>
  );
}

/** How the sheet of keys was opened, which says where closing it leads. */
type KeysFrom = 'board' | 'pause' | null;

function Dialogs({ director, keys }: Directed & { keys: Signal<KeysFrom> }): JSX.Element {
  const begun = useSignal(director.resumed);
  const briefing = useSignal(!director.resumed);
  const verdictSeen = useSignal(false);
  const lookingBack = useSignal<LookBack | null>(null);
  const lookedBack = useRef<LookBack | null>(null);
  const { ended, failure, question } = director;
  const { paused } = director.narrator;
  useEffect(() => {
    if (begun.value) void director.start();
  }, [begun.value]);
  // A practice battle can be rewound, and then ends again.
  useSignalEffect(() => {
    if (!ended.value) verdictSeen.value = false;
  });
  const closeBriefing = (): void => {
    begun.value = true;
    briefing.value = paused.value = false;
  };
  const closeVerdict = (): void => {
    lookedBack.current = null;
    verdictSeen.value = true;
    paused.value = false;
  };
  const lookBack = (how: LookBack): void => {
    lookingBack.value = lookedBack.current = how;
  };
  const closeKeys = (): void => {
    paused.value = keys.value === 'pause';
    keys.value = null;
  };
  if (failure.value)
    return <Mishap error={failure.value} record={() => director.record} onRetry={() => void goOnAfresh(director)} />;
  if (question.value) return <QuestionDialog question={question.value} />;
  if (keys.value) return <KeySheet groups={[...systemKeys(director.screen), BATTLE_KEYS]} onClose={closeKeys} />;
  if (briefing.value) return <Briefing director={director} begun={begun.value} onClose={closeBriefing} />;
  if (lookingBack.value === 'review')
    return (
      <ReviewDialog
        theatre={director}
        record={director.record}
        onWatch={(side, mistake) => void watchReplay(director, { at: mistake.at, side, mistake })}
        onClose={() => (lookingBack.value = null)}
      />
    );
  if (lookingBack.value === 'report')
    return (
      <ReportDialog
        record={director.record}
        onWatch={(at) => void watchReplay(director, { at })}
        onClose={() => (lookingBack.value = null)}
      />
    );
  if (ended.value && (paused.value || !verdictSeen.value))
    return <EndScreen director={director} backFrom={lookedBack.current} onClose={closeVerdict} onLookBack={lookBack} />;
  if (!paused.value) return <></>;
  return (
    <PauseMenu
      director={director}
      onClose={() => (paused.value = false)}
      onBriefing={() => (briefing.value = true)}
      onKeys={() => (keys.value = 'pause')}
    />
  );
}

function Controls({ director }: Directed): JSX.Element {
  return (
    <>
      <button disabled={director.waiting} title="Skip to your next turn (Space)" onClick={() => director.skipAll()}>
        Skip
      </button>
      <PaceButton />
      <MuteButton />
      <button aria-label="Pause menu" title="Pause menu (Esc)" onClick={() => (director.narrator.paused.value = true)}>
        <Icon name="menu" />
      </button>
    </>
  );
}

function Battle({ place, onReady }: { place: BattlePlace; onReady: (director: Director) => Director }): JSX.Element {
  const director = useMemo(() => onReady(new Director(place)), [place]);
  const keys = useSignal<KeysFrom>(null);
  const showKeys = (): void => {
    keys.value = 'board';
    director.narrator.paused.value = true;
  };
  return (
    <Frame
      theatre={director}
      waiting={director.waiting}
      onKey={(event) => pressKey(director, event, showKeys)}
      controls={<Controls director={director} />}
      note={<HintPanel director={director} />}
      overBoard={<OverTheBoard director={director} />}
    >
      {director.curtained.value && <Curtain director={director} />}
      <Dialogs director={director} keys={keys} />
    </Frame>
  );
}

export function BattleScreen({ place }: { place: BattlePlace }): JSX.Element {
  const director = useRef<Director | null>(null);
  return (
    <SafetyNet
      record={() => director.current?.record ?? place.record}
      onRetry={() => director.current && void goOnAfresh(director.current)}
    >
      <Battle place={place} onReady={(ready) => (director.current = ready)} />
    </SafetyNet>
  );
}
