// The set-up screen, `#/battles`: which battle, who plays it, and on what terms.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasStoredDrafts } from '../../editor/draft-database.ts';
import { UpdateNotice } from '../install/update-notice.tsx';
import { useCovered } from '../pages/layer.tsx';
import { PageFrame } from '../pages/page-frame.tsx';
import { CATALOGUE } from './catalogue.ts';
import { ChosenBattle } from './chosen-battle.tsx';
import { BUILT_IN_ENTRIES, chosenEntry, firstEntryOf, ownEntries } from './entries.ts';
import { Errands, fetchAhead, startBattle } from './errands.tsx';
import './set-up.css';
import { SidePicker } from './side-picker.tsx';
import { practice, seed } from './terms.ts';
import { MENU_THEMES } from './themes.ts';

const KEYS = [['Arrows', 'Choose among the games, the battles or a side’s players']] as const;

/** Checking a draft takes the rules, so they are loaded only if there may be one. */
async function refreshDrafts(): Promise<void> {
  const mayBeAny = ownEntries.peek().length > 0 || (await hasStoredDrafts().catch(() => true));
  if (mayBeAny) await (await import('./own-entries.ts')).refreshOwnEntries();
}

/** The editor may have changed a draft, in this tab or another. */
function useDrafts(): void {
  const covered = useCovered().value;
  useEffect(() => {
    if (covered) return undefined;
    const refresh = (): void => void refreshDrafts().catch(console.warn);
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [covered]);
}

/** A tab chooses its system's first scenario, so that there is always one to start. */
function SystemTabs(): JSX.Element {
  return (
    <div class="system-tabs" role="radiogroup" aria-label="Rule system">
      {CATALOGUE.games.map(({ id, name, theme }) => (
        <label key={id} data-theme={theme}>
          <input
            type="radio"
            name="system"
            checked={id === chosenEntry.value.system}
            onChange={() => (chosenEntry.value = firstEntryOf(id))}
          />
          {name}
        </label>
      ))}
    </div>
  );
}

function Scenarios(): JSX.Element {
  const { system, key } = chosenEntry.value;
  const entries = [...ownEntries.value, ...BUILT_IN_ENTRIES].filter((entry) => entry.system === system);
  return (
    <div class="scenarios" role="radiogroup" aria-label="Battle">
      {entries.map((entry) => (
        <label key={entry.key}>
          <input
            type="radio"
            name="scenario"
            checked={entry.key === key}
            onChange={() => (chosenEntry.value = entry)}
          />
          <b>{entry.name}</b>
          {entry.own && <i>Yours</i>}
          <small>{entry.summary}</small>
        </label>
      ))}
    </div>
  );
}

function Terms(): JSX.Element {
  const entry = chosenEntry.value;
  return (
    <div class="set-up-terms">
      {entry.sides.map((_, seat) => (
        <SidePicker key={seat} scenario={entry} seat={seat} />
      ))}
      <label class="set-up-term">
        <span>
          <b>Seed</b>
          <small>The same seed gives the same dice</small>
        </span>
        <input
          type="text"
          maxLength={60}
          autoComplete="off"
          placeholder="Random"
          value={seed}
          onInput={(event) => (seed.value = event.currentTarget.value)}
        />
      </label>
      <label class="set-up-term">
        <span>
          <b>Practice</b>
          <small>Rewind anywhere, even past a roll</small>
        </span>
        <input
          type="checkbox"
          checked={practice.value}
          onChange={(event) => (practice.value = event.currentTarget.checked)}
        />
      </label>
      <UpdateNotice />
    </div>
  );
}

function start(event: Event): void {
  event.preventDefault();
  startBattle(chosenEntry.peek().system, ({ chosenSetup }) => chosenSetup());
}

export function Page(): JSX.Element {
  useDrafts();
  const { system, name } = chosenEntry.value;
  const reach = (): void => fetchAhead(system);
  return (
    <PageFrame page="battles" theme={MENU_THEMES[system]} keys={KEYS} local>
      <main class="set-up">
        <form onSubmit={start}>
          <SystemTabs />
          <Scenarios />
          <ChosenBattle />
          <Terms />
          <div class="set-up-start">
            <strong aria-hidden="true">{name}</strong>
            <button type="submit" class="primary" onPointerEnter={reach} onFocus={reach}>
              Start battle
            </button>
          </div>
        </form>
        <Errands />
      </main>
    </PageFrame>
  );
}
