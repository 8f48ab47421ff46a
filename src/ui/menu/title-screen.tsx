import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { KeySheet, type KeyPairs } from '../access/key-sheet.tsx';
import { classes } from '../format.ts';
import { FileButton } from '../import/file-button.tsx';
import { takeFiles } from '../import/take-files.ts';
import { UpdateNotice } from '../install/update-notice.tsx';
import { LessonOffer } from '../lessons/offer.tsx';
import { stop } from '../pages/address.ts';
import { PAGES } from '../pages/catalogue.ts';
import { hrefOf, type PageId, STUDY_PAGES } from '../pages/href.ts';
import { useCovered } from '../pages/layer.tsx';
import { useShortcut } from '../pages/use-keys.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { ContinueButton, useSaveToContinue } from '../saves/continue.tsx';
import { isShelfOpen } from '../saves/shelf.ts';
import { openSettings } from '../settings/host.tsx';
import { CATALOGUE } from './catalogue.ts';
import { BUILT_IN_ENTRIES, chosenEntry, type Entry, firstEntryOf } from './entries.ts';
import { closeDialog, Errands, fetchAhead, offerSkirmish, run, startBattle } from './errands.tsx';
import { pictureOf } from './pictures.ts';
import { Field, Odds } from './showpiece.tsx';
import './title-screen.css';

const KEYS: KeyPairs = [
  ['Tab, Shift + Tab', 'The next control; the one before'],
  ['Enter', 'Press it'],
  ['Esc', 'Close a dialog or a page'],
  ['?', 'The keys of whichever screen is up. A battle has many more'],
];

function showKeys(): void {
  run(async () => <KeySheet pairs={KEYS} onClose={closeDialog} />);
}

function play(entry: Entry): void {
  chosenEntry.value = entry;
  startBattle(entry.system, ({ usualSetup }) => usualSetup(entry));
}

/** What a button needs to start that battle. */
function playing(entry: Entry): Record<'onClick' | 'onFocus' | 'onPointerEnter', () => void> {
  const reach = (): void => fetchAhead(entry.system);
  return { onClick: () => play(entry), onFocus: reach, onPointerEnter: reach };
}

function showCredits(): void {
  run(async () => {
    const { CreditsDialog } = await import('./credits-dialog.tsx');
    return <CreditsDialog onClose={closeDialog} />;
  });
}

function PageWay({ page, name = PAGES[page].name }: { page: PageId; name?: string }): JSX.Element {
  return (
    <a href={hrefOf(page)}>
      <Icon name={PAGES[page].icon} />
      {name}
    </a>
  );
}

function Way({ icon, name, onClick }: { icon: IconName; name: string; onClick: () => void }): JSX.Element {
  return (
    <button onClick={onClick}>
      <Icon name={icon} />
      {name}
    </button>
  );
}

function Starts(): JSX.Element {
  const save = useSaveToContinue();
  const first = BUILT_IN_ENTRIES[0]!;
  return (
    <div class="title-starts">
      {save && <ContinueButton save={save} />}
      <button key="play" class={classes(!save && 'primary')} {...playing(first)}>
        Play
        <small>{first.name}, against the computer</small>
      </button>
    </div>
  );
}

function Games(): JSX.Element {
  return (
    <section class="title-games" aria-labelledby="title-games">
      <h2 id="title-games" class="heading">
        Or start with any of the five
      </h2>
      <ul>
        {CATALOGUE.games.map(({ id, name, line, theme }) => (
          <li key={id} data-theme={theme}>
            <button {...playing(firstEntryOf(id))}>
              <img src={pictureOf(`game-${id}`)} alt="" />
              <strong>{name}</strong>
              <small>{line}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Title(): JSX.Element {
  useShortcut('?', showKeys);
  return (
    <div class="title-screen" data-theme="crimson">
      <main>
        <h1 class="logo">
          ENFILADE
          <small>
            Five tabletop battle games in a browser tab. Exact odds before every roll, and every die shown after it.
          </small>
        </h1>
        <div class="title-choices">
          <Starts />
          <LessonOffer />
          <nav class="title-ways" aria-label="More battles">
            <PageWay page="battles" name="Choose a battle" />
            <Way icon="bolt" name="Quick skirmish" onClick={() => offerSkirmish(chosenEntry.peek().system)} />
            <PageWay page="operations" />
            <Way icon="clock" name="Saved battles" onClick={() => (isShelfOpen.value = true)} />
          </nav>
          <UpdateNotice />
        </div>
        <Field />
        <Odds />
        <Games />
      </main>
      <footer>
        <nav class="title-ways" aria-label="Learn and make">
          {[...STUDY_PAGES, 'editor' as const].map((page) => (
            <PageWay key={page} page={page} />
          ))}
          <FileButton onPick={takeFiles}>
            <Icon name="tray" />
            Import
          </FileButton>
        </nav>
        <div class="title-ways">
          <Way icon="sliders" name="Settings" onClick={openSettings} />
          <Way icon="keys" name="Keys" onClick={showKeys} />
          <Way icon="star" name="Credits" onClick={showCredits} />
        </div>
        <small>An unofficial game</small>
      </footer>
    </div>
  );
}

/** A tab that opens on a page fetches none of the pictures until the page is closed. */
export function TitleScreen(): JSX.Element {
  const seen = useRef(false);
  if (!useCovered().value) seen.current = true;
  return (
    <>
      {seen.current && <Title />}
      {!stop.value.sheets.some(({ kind }) => kind === 'battles') && <Errands />}
    </>
  );
}
