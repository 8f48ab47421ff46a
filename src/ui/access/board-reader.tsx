import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Theatre } from '../battle/theatre.ts';
import { spokenEntry } from './spoken.ts';

/** A screen reader passes the arrow keys on to an application, and keeps them for itself anywhere else. */
export const BOARD_ATTRIBUTES = {
  role: 'application',
  tabIndex: 0,
  'aria-label': 'The battlefield',
  'aria-describedby': 'board-help',
} as const;

/** Tells a screen reader what the board shows. */
export function BoardReader({ theatre }: { theatre: Theatre }): JSX.Element {
  const said = useSignal<readonly string[]>([]);
  useEffect(() => {
    let before = theatre.narrator.log.peek();
    return theatre.narrator.log.subscribe((log) => {
      const goesOn = log[before.length - 1]?.text === before.at(-1)?.text;
      said.value = goesOn ? [...said.peek(), ...log.slice(before.length).map(spokenEntry)] : [];
      before = log;
    });
  }, [theatre]);
  return (
    <div class="read-out">
      <p id="board-help">The arrow keys move the cursor. Question mark lists the keys.</p>
      <div role="log" aria-label="Announcements">
        {!theatre.curtained.value && said.value.map((text, i) => <p key={i}>{text}</p>)}
      </div>
    </div>
  );
}
