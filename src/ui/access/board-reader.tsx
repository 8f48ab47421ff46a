import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { claimsKey } from '../battle/keys.ts';
import type { Theatre } from '../battle/theatre.ts';
import { useCovered } from '../pages/layer.tsx';
import { Announcer } from './announcer.ts';
import { dialogIsOpen, moveInRow, rescueFocus, rowOf } from './focus.ts';
import { ListsDialog } from './lists-dialog.tsx';
import { sentences } from './spoken.ts';
import './reader.css';

/** A screen reader passes the arrow keys on to an application, and keeps them for itself anywhere else. */
export const BOARD_ATTRIBUTES = {
  role: 'application',
  tabIndex: 0,
  'aria-label': 'The battlefield',
  'aria-describedby': 'board-help',
} as const;

const MODIFIERS = new Set(['Shift', 'Control', 'Alt', 'Meta', 'Insert', 'CapsLock']);

const announcers = new WeakMap<Theatre, Announcer>();

function announcerOf(theatre: Theatre): Announcer {
  if (!announcers.has(theatre)) announcers.set(theatre, new Announcer(theatre, theatre.narrator.log.peek()));
  return announcers.get(theatre)!;
}

function entersOnBoard(): boolean {
  return !document.activeElement?.matches('button, a');
}

/** Follows the battle and the person's keys, until the returned function is called. */
function attend(theatre: Theatre, announcer: Announcer, screen: Element, isCovered: () => boolean): () => void {
  const lifetime = new AbortController();
  const options = { capture: true, signal: lifetime.signal };
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Tab past the last control leaves the page, and the focus must be let go.
  let tabbedOut = false;
  const keepFocus = (): void => {
    if (!tabbedOut && !isCovered()) rescueFocus();
  };
  // Once the key or the command has had all its effects. Behind a dialog nothing would be heard.
  const catchUpSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isCovered() || dialogIsOpen() || theatre.failure.peek()) return;
      keepFocus();
      announcer.catchUp(entersOnBoard());
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isCovered() || MODIFIERS.has(event.key)) return;
    tabbedOut = event.key === 'Tab';
    announcer.clear();
    catchUpSoon();
    if (event.key.toLowerCase() === 'k' && claimsKey(event)) announcer.repeat(entersOnBoard());
    else if (!moveInRow(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onKeyUp = ({ key, target }: KeyboardEvent): void => {
    const others = key === 'Tab' && !isCovered() ? rowOf(target).length - 1 : 0;
    if (others > 0) announcer.say(`The arrows lead to ${others} more.`);
  };
  const onFocusIn = (): void => {
    tabbedOut = false;
    catchUpSoon();
  };
  const onClick = (): void => {
    announcer.clear();
    catchUpSoon();
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  addEventListener('click', onClick, options);
  screen.addEventListener('focusin', onFocusIn, options);
  const observer = new MutationObserver(keepFocus);
  observer.observe(screen, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert', 'open'] });
  const subscriptions = [
    theatre.narrator.log.subscribe((log) => announcer.follow(log)),
    theatre.curtained.subscribe((down) => {
      if (!down) return;
      announcer.clear();
      theatre.hud.reader.listing.value = false;
    }),
    effect(() => {
      if (theatre.hud.reader.listing.value) announcer.expectChoice();
    }),
    // A lesson changes its hud, and with it the reader, at each step.
    effect(() => {
      const { myTurn, cursor } = theatre.hud.reader;
      const stops = [theatre.view, theatre.curtained, myTurn, cursor].map((each) => each.subscribe(catchUpSoon));
      return () => stops.forEach((stop) => stop());
    }),
  ];
  return () => {
    lifetime.abort();
    observer.disconnect();
    clearTimeout(timer);
    for (const stop of subscriptions) stop();
  };
}

function Announcements({ announcer }: { announcer: Announcer }): JSX.Element {
  return (
    <div role="log" aria-live="polite" aria-label="Announcements">
      {announcer.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** A dialog silences the page behind it, so one that opens by itself says again what was being said. */
export function LastEvents({ theatre }: { theatre: Theatre }): JSX.Element {
  const said = useSignal('');
  // A live region is heard only if it is filled after it has appeared.
  useEffect(() => {
    const lines = announcerOf(theatre).lines.peek();
    said.value = sentences(...lines.map(({ text }) => text));
  }, []);
  return (
    <div class="board-reader" aria-live="polite">
      {said}
    </div>
  );
}

/** Tells a screen reader what the board shows, keeps the focus on the screen, and holds the lists. */
export function BoardReader({ theatre }: { theatre: Theatre }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const covered = useCovered();
  const announcer = announcerOf(theatre);
  useLayoutEffect(
    () => attend(theatre, announcer, element.current!.closest('.battle')!, () => covered.peek()),
    [theatre],
  );
  const { reader } = theatre.hud;
  return (
    <>
      <div ref={element} class="board-reader">
        <p id="board-help" hidden>
          The arrows move the cursor. J lists targets and places, K says where things stand, and question mark lists the
          keys.
        </p>
        <Announcements announcer={announcer} />
      </div>
      {reader.listing.value && !theatre.curtained.value && <ListsDialog reader={reader} />}
    </>
  );
}
