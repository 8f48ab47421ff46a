import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { peopleOf, seatOf } from '../../battle/setup.ts';
import { classes, series } from '../format.ts';
import { useCovered } from '../pages/layer.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Call, Director } from './director.ts';

/** Longer than a double click, so that the end of one person's turn cannot open the next one's. */
const DEAF_MS = 600;

function Summons({ director, call }: { director: Director; call: Call }): JSX.Element {
  const { setup, mayVeil } = director;
  const listening = useSignal(false);
  const covered = useCovered();
  const ways: Record<string, (() => void) | false> = {
    enter: () => director.lift('none'),
    w: call.missedAnything && (() => director.liftAndReplay()),
    h: mayVeil && (() => director.lift('veil')),
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const way = ways[event.key.toLowerCase()];
      const pressesButton = event.key === 'Enter' && event.target instanceof HTMLButtonElement;
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || pressesButton) return;
      if (!way || !listening.value || covered.value || document.querySelector('dialog[open]')) return;
      // Or the battle's own keys would take it too, now that the curtain is up.
      event.stopImmediatePropagation();
      way();
    };
    const timer = setTimeout(() => (listening.value = true), DEAF_MS);
    addEventListener('keydown', onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey);
    };
  }, []);
  const name = director.nameOf(call.side);
  const sideName = setup.scenario.sides[seatOf(setup, call.side)]!.name;
  const others = peopleOf(setup).flatMap((side) => (side === call.side ? [] : director.nameOf(side)));
  const deaf = !listening.value;
  return (
    <div class="summons">
      <span class="crest">
        <i class="base" />
        <Icon name="sneak" />
      </span>
      <div role="alert">
        <h2>
          <small>{name === sideName ? 'Next at the screen' : `Next at the screen · ${sideName}`}</small>
          {name}
        </h2>
        <p>{series(others)}, please look away.</p>
      </div>
      <button class="primary" disabled={deaf} onClick={ways.enter || undefined}>
        Lift the curtain<kbd>Enter</kbd>
      </button>
      <div class="other-ways">
        {ways.w && (
          <button disabled={deaf} onClick={ways.w}>
            Watch what I missed<kbd>W</kbd>
          </button>
        )}
        {ways.h && (
          <button disabled={deaf} title="The others may go on watching" onClick={ways.h}>
            Play with my hand hidden<kbd>H</kbd>
          </button>
        )}
      </div>
    </div>
  );
}

/** Stands in for the whole battle between two people. It reads the setup, and no view. */
export function Curtain({ director }: { director: Director }): JSX.Element {
  const call = director.call.value;
  return (
    <section class={classes('curtain', call && `seat-${seatOf(director.setup, call.side)}`)} aria-label="Curtain">
      {call && <Summons key={call.side} director={director} call={call} />}
      <button
        class="pause-button"
        aria-label="Pause menu"
        title="Pause menu and keys (Esc)"
        onClick={() => (director.narrator.paused.value = true)}
      >
        <Icon name="menu" />
      </button>
    </section>
  );
}
