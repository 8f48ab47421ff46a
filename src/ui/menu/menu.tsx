import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Setup } from '../../battle/setup.ts';
import { systemById } from '../../rules/systems.ts';
import { LessonOffer } from '../lessons/offer.tsx';
import { hrefOf } from '../pages/href.ts';
import type * as Saving from '../saves/saving.ts';
import { useFlash } from '../saves/use-flash.ts';
import { BUILT_IN_ENTRIES, chosenEntry, ownEntries } from './entries.ts';
import { MapPreview } from './map-preview.tsx';
import { OptionsButton, withChosenOptions } from './optional-rules.tsx';
import type * as Own from './own-ways.tsx';
import { freshSeed } from './players.ts';
import { chosenPlayers, SidePicker } from './side-picker.tsx';
import { MENU_THEMES } from './themes.ts';
import { Ways } from './ways.tsx';

const SYSTEM_IDS = [...new Set(BUILT_IN_ENTRIES.map(({ scenario }) => scenario.system))];

// Outside the component, so that the menu is as it was left after a battle.
const seed = signal('');
const practice = signal(false);

interface Props {
  /** Null until it has loaded. */
  readonly saving: typeof Saving | null;
  readonly own: typeof Own | null;
  readonly onStart: (setup: Setup) => void;
  readonly onTest: (setup: Setup) => void;
  readonly onOptions: () => void;
}

function chosenSetup(): Setup {
  const { scenario, file } = chosenEntry.value;
  return {
    ...withChosenOptions(scenario, file),
    ...chosenPlayers(scenario),
    seed: seed.value.trim() || freshSeed(),
    practice: practice.value,
  };
}

function CopyLinkButton({ saving }: Pick<Props, 'saving'>): JSX.Element {
  const copied = useFlash();
  const copy = async (): Promise<void> => {
    const setup = chosenSetup();
    // A seed that was drawn is shown, so that Start battle gives the battle in the link.
    seed.value = setup.seed;
    copied.value = await saving!.copyLinkTo(setup);
  };
  return (
    <button
      type="button"
      aria-live="polite"
      title="A link to this scenario, with these players and this seed"
      disabled={!saving}
      onClick={() => void copy()}
    >
      {copied.value ? 'Link copied' : 'Copy link'}
    </button>
  );
}

/** A tab chooses its system's first scenario, so that there is always one to start. */
function SystemTabs(): JSX.Element {
  return (
    <div class="system-tabs" role="radiogroup" aria-label="Rule system">
      {SYSTEM_IDS.map((id) => (
        <label key={id} data-theme={MENU_THEMES[id]}>
          <input
            type="radio"
            name="system"
            checked={id === chosenEntry.value.scenario.system}
            onChange={() => (chosenEntry.value = BUILT_IN_ENTRIES.find(({ scenario }) => scenario.system === id)!)}
          />
          {systemById(id).name}
        </label>
      ))}
    </div>
  );
}

export function Menu({ saving, own, onStart, onTest, onOptions }: Props): JSX.Element {
  const { scenario: chosen, key } = chosenEntry.value;
  const entries = [...ownEntries.value, ...BUILT_IN_ENTRIES].filter(
    ({ scenario }) => scenario.system === chosen.system,
  );
  const system = systemById(chosen.system);
  const { width, height } = system.sizeOf(chosen);
  const start = (event: Event): void => {
    event.preventDefault();
    onStart(chosenSetup());
  };
  return (
    <div data-theme={MENU_THEMES[chosen.system]}>
      <form class="menu" onSubmit={start}>
        <div class="menu-column">
          <h1 class="logo">
            ENFILADE<small>Exact odds before every roll. Every die shown after it.</small>
          </h1>
          <Ways />
          <LessonOffer />
          <nav class="own-ways" aria-label="Your own battles">
            {own && <own.OwnWays />}
          </nav>
          <div class="menu-saves">{saving && <saving.MenuSaves />}</div>
          <fieldset class="scenarios">
            <legend class="heading">Choose a battle</legend>
            <SystemTabs />
            {entries.map((entry) => (
              <label key={entry.key}>
                <input
                  type="radio"
                  name="scenario"
                  checked={entry.key === key}
                  onChange={() => (chosenEntry.value = entry)}
                />
                <b>{entry.scenario.name}</b>
                {entry.own && <i>Yours</i>}
                <small>{entry.scenario.summary}</small>
              </label>
            ))}
          </fieldset>
          <small class="credit">
            An unofficial game. Crimson Blues, Machina Obscura, Cyborg Commando and China Bright belong to their
            authors.
          </small>
        </div>
        <main class="menu-stage">
          <div class="picture">
            <MapPreview key={key} scenario={chosen} />
            <h2>
              {chosen.name}
              <small>
                {system.name} · {width} × {height} squares ·{' '}
                {chosen.sides.map(({ figures }) => figures.length).join(' against ')}
              </small>
            </h2>
            <div class="picture-tools">
              <a href={hrefOf('editor', key)} title="Open it in the editor">
                Edit
              </a>
              <OptionsButton scenario={chosen} onClick={onOptions} />
              <button
                type="button"
                title="The computer plays this scenario many times"
                onClick={() => onTest(chosenSetup())}
              >
                Test balance
              </button>
            </div>
          </div>
          <div class="launch">
            <div class="side-pickers">
              {chosen.sides.map((_, seat) => (
                <SidePicker key={seat} scenario={chosen} seat={seat} />
              ))}
            </div>
            <div class="go">
              <label class="seed" title="The same seed gives the same dice">
                <b>Seed</b>
                <input
                  type="text"
                  maxLength={60}
                  placeholder="Random"
                  value={seed}
                  onInput={(event) => (seed.value = event.currentTarget.value)}
                />
              </label>
              <label class="practice" title="Undo goes back past rolls and secrets too">
                <input
                  type="checkbox"
                  checked={practice.value}
                  onChange={(event) => (practice.value = event.currentTarget.checked)}
                />
                <span>
                  <b>Practice</b>
                  <small>Rewind anywhere</small>
                </span>
              </label>
              <CopyLinkButton saving={saving} />
              <button type="submit" class="primary">
                Start battle
              </button>
            </div>
          </div>
        </main>
      </form>
      {own && <own.OwnDialog />}
    </div>
  );
}
