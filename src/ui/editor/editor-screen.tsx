import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Setup } from '../../battle/setup.ts';
import type { OpenDraft } from '../../editor/open-draft.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { BalanceDialog } from '../balance/balance-dialog.tsx';
import { hrefOf } from '../pages/href.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { useKeys } from '../pages/use-keys.ts';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { screenFor } from '../systems.ts';
import { Bench, type Tab } from './bench.ts';
import { mountBoard } from './board.ts';
import { ChecksPanel, pointAt } from './checks-panel.tsx';
import { ExportDialog } from './export-dialog.tsx';
import type { Benched } from './fields.tsx';
import { Hands } from './hands.ts';
import { EDITOR_KEYS, pressKey } from './keys.ts';
import { Muster } from './muster.tsx';
import { OverTheBoard } from './over-the-board.tsx';
import { Palette } from './palette.tsx';
import { playAndReturn, setupFor } from './play.ts';
import { PlayersDialog } from './players-dialog.tsx';
import { ScenarioPanel } from './scenario-panel.tsx';
import { SidesPanel } from './sides-panel.tsx';

const TABS: readonly Tab[] = ['Tools', 'Scenario', 'Sides', 'Checks'];
const SAVE_WORDS = { untouched: 'Unchanged', saving: 'Saving', saved: 'Saved', failed: 'Not saved' };

type Showing = { readonly dialog: 'export' } | { readonly dialog: 'players' | 'balance'; readonly setup: Setup };

interface Props {
  readonly open: OpenDraft;
  /** It came from a link, and is offered for play at once. */
  readonly greets: boolean;
  /** Of the address at which it can be found again. */
  readonly detailOf: () => string;
}

function SaveState({ bench }: Benched): JSX.Element {
  return <small class="save-state">{SAVE_WORDS[bench.open.state.value]}</small>;
}

function Tabs({
  bench,
  kind,
  tabs,
  chosen,
}: Benched & { kind: string; tabs: readonly Tab[]; chosen: Tab }): JSX.Element {
  const count = bench.report.value?.findings.length ?? 0;
  return (
    <nav class={kind} aria-label="Panels">
      <div class="segments" role="radiogroup" aria-label="Panel">
        {tabs.map((tab) => (
          <label key={tab}>
            <input type="radio" name={kind} checked={tab === chosen} onChange={() => bench.show(tab)} />
            {tab}
            {tab === 'Checks' && count > 0 && ` (${count})`}
          </label>
        ))}
      </div>
    </nav>
  );
}

/** Null, with the first fault pointed at, if it cannot be played. */
function playable(bench: Bench): Scenario | null {
  const { scenario, findings } = bench.check();
  if (scenario) return scenario;
  bench.show('Checks');
  pointAt(bench, findings[0]!);
  bench.say(`It cannot be played yet. ${findings[0]!.words}`);
  return null;
}

export function EditorScreen({ open, greets, detailOf }: Props): JSX.Element {
  const bench = useMemo(() => new Bench(open), []);
  const hands = useMemo(() => new Hands(bench), []);
  const board = useRef<HTMLDivElement>(null);
  const showing = useSignal<Showing | null>(null);
  const withSetup = (use: (setup: Setup) => void) => (): void => {
    const scenario = playable(bench);
    if (scenario) use(setupFor(bench.draft, scenario));
  };
  const ask = (dialog: 'players' | 'balance'): (() => void) =>
    withSetup((setup) => (showing.value = { dialog, setup }));
  useKeys((event) => pressKey(bench, hands, board.current!, event));
  useEffect(() => {
    const stops = [mountBoard(bench, board.current!, hands.input), bench.keepChecking()];
    if (greets && bench.check().scenario) ask('players')();
    return () => stops.forEach((stop) => stop());
  }, []);
  const play = withSetup((setup) => playAndReturn(setup, detailOf));
  const close = (): void => void (showing.value = null);
  const { draft } = bench;
  const shown = showing.value;
  const tools = (
    <>
      <SaveState bench={bench} />
      <a class="button" href={hrefOf('editor')}>
        Drafts
      </a>
      <button onClick={() => (showing.value = { dialog: 'export' })}>Export</button>
      <button title="The computer plays this scenario many times" onClick={ask('balance')}>
        Test balance
      </button>
      <button onClick={ask('players')}>Players</button>
      <button class="primary" onClick={play}>
        <Icon name="play" />
        Play
      </button>
    </>
  );
  return (
    <PageFrame
      page="editor"
      theme={screenFor(draft.system).theme}
      subject={draft.name}
      tools={tools}
      keys={EDITOR_KEYS}
      local
    >
      <div class="editor fields" data-tab={bench.tab.value} data-panel={bench.panel.value}>
        <Tabs bench={bench} kind="all-tabs" tabs={TABS} chosen={bench.tab.value} />
        <Palette bench={bench} />
        <main>
          <h1 class="read-out">Editor: {draft.name}</h1>
          <div
            ref={board}
            class="board"
            role="application"
            tabIndex={0}
            aria-label="The field. The arrows move the cursor, Enter clicks, and Space starts and ends a drag. Question mark lists the keys."
            onPointerDown={() => board.current!.focus({ preventScroll: true })}
          />
          <OverTheBoard bench={bench} hands={hands} />
        </main>
        <aside>
          <Tabs bench={bench} kind="side-tabs" tabs={['Scenario', 'Sides']} chosen={bench.panel.value} />
          {bench.panel.value === 'Sides' ? <SidesPanel bench={bench} /> : <ScenarioPanel bench={bench} />}
          <ChecksPanel bench={bench} />
        </aside>
      </div>
      <Muster bench={bench} />
      {shown?.dialog === 'export' && (
        <ExportDialog draft={draft} playable={Boolean(bench.report.value?.scenario)} onClose={close} />
      )}
      {shown?.dialog === 'balance' && <BalanceDialog setup={shown.setup} onClose={close} />}
      {shown?.dialog === 'players' && <PlayersDialog scenario={shown.setup.scenario} onPlay={play} onClose={close} />}
      {bench.failure.value !== null && (
        <FailureDialog error={bench.failure.value} action="Reload" onClose={() => location.reload()} />
      )}
    </PageFrame>
  );
}
