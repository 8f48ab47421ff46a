import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { ThemeId } from '../../game/stage.ts';
import { type KeyPairs, KeySheet } from '../access/key-sheet.tsx';
import { linkTo } from '../install/links.ts';
import { Icon } from '../parts/icon.tsx';
import { here } from '../places.ts';
import { copyText, LinkDialog } from '../parts/link-dialog.tsx';
import { useFlash } from '../saves/use-flash.ts';
import { openSettings } from '../settings/host.tsx';
import { closeTop, hrefOf, PAGE_IDS, type PageId, stop } from './address.ts';
import { PAGES } from './catalogue.ts';
import { OWN_PAGES, STUDY_PAGES } from './href.ts';
import { useSubject } from './layer.tsx';
import { useShortcut } from './use-keys.ts';

export function CopyAddressButton(): JSX.Element {
  const copied = useFlash();
  const uncopied = useSignal<string | null>(null);
  const copy = async (): Promise<void> => {
    const link = linkTo(location.hash);
    copied.value = await copyText(link);
    uncopied.value = copied.value ? null : link;
  };
  return (
    <>
      <button class="copy-address" aria-live="polite" onClick={() => void copy()}>
        <Icon name={copied.value ? 'tick' : 'link'} />
        <span>{copied.value ? 'Link copied' : 'Copy link'}</span>
      </button>
      {uncopied.value && <LinkDialog link={uncopied.value} onClose={() => (uncopied.value = null)} />}
    </>
  );
}

/** Leads to whatever lies under the page. */
function WayBack({ page }: { page: PageId | null }): JSX.Element {
  const { sheets } = stop.value;
  const under = sheets[sheets.findIndex(({ kind }) => kind === (page ?? 'unknown')) - 1]?.kind;
  const beneath = PAGE_IDS.find((id) => id === under);
  const name = beneath ? PAGES[beneath].name.toLowerCase() : here.value.place.screen;
  return (
    <button class="way-back" onClick={closeTop}>
      <Icon name="left" />
      <span>Back to the {name}</span>
    </button>
  );
}

export function SettingsButton(): JSX.Element {
  return (
    <button class="to-settings" aria-label="Settings" title="Settings" onClick={openSettings}>
      <Icon name="sliders" />
    </button>
  );
}

const USUAL_KEYS: KeyPairs = [
  ['Tab, Shift + Tab', 'The next control; the one before'],
  ['Esc', 'Close the page'],
  ['?', 'This list'],
];

/** A page's own meaning for a key takes the place of the usual one. */
function KeysButton({ keys }: { keys: KeyPairs }): JSX.Element {
  const open = useSignal(false);
  useShortcut('?', () => (open.value = true));
  const pairs = [...keys, ...USUAL_KEYS.filter(([usual]) => keys.every(([own]) => own !== usual))];
  return (
    <>
      <button class="to-keys" aria-label="Keys" title="Keys (?)" onClick={() => (open.value = true)}>
        <Icon name="keys" />
      </button>
      {open.value && <KeySheet pairs={pairs} onClose={() => (open.value = false)} />}
    </>
  );
}

interface Props {
  /** Null for an address that names no page. */
  readonly page: PageId | null;
  readonly theme?: ThemeId;
  /** What is on the page now, for the document's title. */
  readonly subject?: string;
  /** Buttons for the top bar. */
  readonly tools?: ComponentChildren;
  /** For the sheet that `?` opens. */
  readonly keys?: KeyPairs;
  /** Its address means nothing in another browser, so it is not offered as a link. */
  readonly local?: boolean;
  readonly children: ComponentChildren;
}

/** The top bar of a page. `.page-body` takes the rest of the window, and scrolls if its content is taller. */
export function PageFrame({ page, theme = 'crimson', subject, tools, keys = [], local, children }: Props): JSX.Element {
  useSubject(subject);
  return (
    <div class="page" data-theme={theme} data-page={page}>
      <header class="page-bar">
        <p class="logo">ENFILADE</p>
        <nav aria-label="Pages">
          {(OWN_PAGES.some((id) => id === page) ? OWN_PAGES : STUDY_PAGES).map((id) => (
            <a key={id} href={hrefOf(id)} data-manner="instead" aria-current={id === page ? 'page' : undefined}>
              <Icon name={PAGES[id].icon} />
              {PAGES[id].name}
            </a>
          ))}
        </nav>
        {tools && <div class="page-tools">{tools}</div>}
        {page && !local && <CopyAddressButton />}
        <KeysButton keys={keys} />
        <SettingsButton />
        <WayBack page={page} />
      </header>
      <div class="page-body">{children}</div>
    </div>
  );
}

/** Stands in for a page's content when there is none to show. Its children are the ways on. */
export function PageMessage(props: { heading: string; reason: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="page-message">
      <h1>{props.heading}</h1>
      <p role="alert">{props.reason}</p>
      {props.children && <div class="buttons">{props.children}</div>}
    </main>
  );
}
