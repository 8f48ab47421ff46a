import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { practiceFrom } from '../../battle/recording.ts';
import { nameOf, peopleOf, type Player, seatOf, setupOf } from '../../battle/setup.ts';
import { lastState } from '../../formats/patches.ts';
import { KeySheet } from '../access/key-sheet.tsx';
import { PaceButton } from '../battle/board-tools.tsx';
import { Frame } from '../battle/frame.tsx';
import { cameraAction, LOOKING_KEYS } from '../battle/keys.ts';
import { Mishap, SafetyNet } from '../battle/mishap.tsx';
import { MistakeNote } from '../counsel/mistake.tsx';
import { ReviewDialog } from '../counsel/review-dialog.tsx';
import { freshSeed } from '../menu/players.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { go, type ReplayPlace } from '../places.ts';
import { ReportDialog } from '../report/report-dialog.tsx';
import { RecordButtons } from '../saves/record-buttons.tsx';
import { MuteButton } from '../sound/mute-button.tsx';
import './replay.css';
import { ReplayPlayer, type Viewpoint, viewpointsOf } from './replay-player.ts';
import { Transport } from './transport.tsx';

const KEYS = [
  ['Space', 'Play and pause'],
  ['← and →', 'Step back and on'],
  ['Page Up, Page Down', 'Last and next round'],
  ['Home, End', 'Start and end'],
  ['Esc', 'The menu'],
] as const;

type Opened = 'menu' | 'keys' | 'report' | 'review';

function pressKey(player: ReplayPlayer, event: KeyboardEvent, open: (dialog: Opened) => void): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const pressesButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
  if (ctrlKey || metaKey || altKey || pressesButton || document.querySelector('dialog[open]')) return;
  if (target instanceof HTMLSelectElement && key !== 'Escape') return;
  const [position, end] = [player.position.value, player.spans.value.length];
  const actions: Record<string, () => void> = {
    ' ': () => player.togglePlaying(),
    ArrowLeft: () => player.seek(position - 1),
    ArrowRight: () => player.step(),
    PageUp: () => player.seek(player.roundStarts.findLast((start) => start < position) ?? 0),
    PageDown: () => player.seek(player.roundStarts.find((start) => start > position) ?? end),
    Home: () => player.seek(0),
    End: () => player.seek(end),
    Escape: () => open('menu'),
    '?': () => open('keys'),
  };
  const action = cameraAction(player, event) ?? actions[key];
  action?.();
  if (action || player.hud.press(event)) event.preventDefault();
}

/** The side whose view is up is played by a person. One who played alone changes places with the computer for it. */
function playersFrom({ setup, viewpoint, view }: ReplayPlayer): readonly Player[] {
  const { players } = setup;
  const people = peopleOf(setup);
  if (viewpoint.value === null && people.length > 0) return players;
  const seat = seatOf(setup, view.value.side);
  return (people.length === 1 ? players.with(seatOf(setup, people[0]!), players[seat]!) : players).with(seat, 'person');
}

function playOn(player: ReplayPlayer): void {
  const practice = practiceFrom(player.record, player.commands, playersFrom(player), freshSeed());
  go({ screen: 'battle', setup: setupOf(practice), record: practice });
}

function Replay({ place, viewpoints }: { place: ReplayPlace; viewpoints: readonly Viewpoint[] }): JSX.Element {
  const player = useMemo(() => new ReplayPlayer(place), [place]);
  const outcome = useMemo(() => lastState(place.record).outcome, [place]);
  const dialog = useSignal<Opened | null>(null);
  const { record, back = { screen: 'menu' } } = place;
  const { setup } = player;
  const close = (): void => void (dialog.value = null);
  const open = (opened: Opened): void => {
    if (player.playing.value) player.togglePlaying();
    dialog.value = opened;
  };
  const watch = (commands: number): void => {
    close();
    player.seekCommand(commands);
  };
  const controls = (
    <>
      <PaceButton />
      <MuteButton />
      <button onClick={() => go(back)}>{back.screen === 'menu' ? 'Close' : 'Back to the battle'}</button>
      <button aria-label="Replay menu" title="Report, export and keys (Esc)" onClick={() => open('menu')}>
        <Icon name="menu" />
      </button>
    </>
  );
  return (
    <Frame
      theatre={player}
      kind="replaying"
      onKey={(event) => pressKey(player, event, open)}
      controls={controls}
      note={place.mistake && <MistakeNote mistake={place.mistake} onBack={() => (dialog.value = 'review')} />}
      overBoard={<Transport player={player} viewpoints={viewpoints} onPlayOn={() => playOn(player)} />}
    >
      {player.failure.value ? <Mishap error={player.failure.value} record={() => record} /> : null}
      {dialog.value === 'keys' && (
        <KeySheet groups={[{ title: 'The replay', pairs: KEYS }, LOOKING_KEYS]} onClose={close} />
      )}
      {dialog.value === 'report' && <ReportDialog record={record} onWatch={watch} onClose={close} />}
      {dialog.value === 'review' && (
        <ReviewDialog
          theatre={player}
          record={record}
          onWatch={(side, mistake) => go({ ...place, at: mistake.at, side, mistake })}
          onClose={close}
        />
      )}
      {dialog.value === 'menu' && (
        <Dialog label="Replay" onClose={close}>
          <div class="choices">
            <h2>
              <small>Replay{setup.practice && ' of a practice battle'}</small>
              {record.title || setup.scenario.name}
            </h2>
            <button class="primary" onClick={close}>
              Go on watching
            </button>
            {outcome && <button onClick={() => (dialog.value = 'report')}>Report</button>}
            {outcome && setup.players.includes('person') && (
              <button onClick={() => (dialog.value = 'review')}>Review the decisions</button>
            )}
            {!outcome && !place.back && (
              <button onClick={() => go({ screen: 'battle', setup, record })}>Continue this battle</button>
            )}
            <div class="keeping">
              <RecordButtons record={() => record} />
            </div>
            <button onClick={() => open('keys')}>Keys</button>
            <button onClick={() => go(back)}>Close the replay</button>
          </div>
        </Dialog>
      )}
    </Frame>
  );
}

/** People who shared a screen have secrets from each other until their battle is over. */
function WhoIsWatching({ place, sides }: { place: ReplayPlace; sides: readonly string[] }): JSX.Element {
  const { record } = place;
  const setup = useMemo(() => setupOf(record), [record]);
  const leave = (): void => go({ screen: 'menu' });
  return (
    <Dialog label="Who is watching?" onClose={leave}>
      <h2>Who is watching?</h2>
      <p>This battle is not over, and a replay shows one side’s secrets. The others should look away.</p>
      <div class="choices">
        {sides.map((side) => (
          <button key={side} onClick={() => go({ ...place, side })}>
            Watch as {nameOf(setup, side)}
          </button>
        ))}
        <button class="primary" onClick={() => go({ screen: 'battle', setup, record })}>
          Continue the battle
        </button>
        <button onClick={leave}>Back to the menu</button>
      </div>
    </Dialog>
  );
}

export function ReplayScreen({ place }: { place: ReplayPlace }): JSX.Element {
  const viewpoints = useMemo(() => viewpointsOf(place), [place]);
  const rivals = viewpoints.length > 1 && viewpoints.every((side) => side !== null) ? viewpoints : null;
  return (
    <SafetyNet record={() => place.record}>
      {rivals ? <WhoIsWatching place={place} sides={rivals} /> : <Replay place={place} viewpoints={viewpoints} />}
    </SafetyNet>
  );
}
