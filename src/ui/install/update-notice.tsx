import type { JSX } from 'preact';
import { here } from '../places.ts';
import { takeUpdate, update } from './updates.ts';
import './update-notice.css';

/** For the menu alone, where a reload interrupts nothing. It takes no room until there is an update. */
export function UpdateNotice(): JSX.Element {
  // The set-up screen may lie over a battle.
  const worker = here.value.place.screen === 'menu' ? update.value : null;
  return (
    <div class="update-notice" aria-live="polite">
      {worker && (
        <>
          <p>
            A new version is ready.<small>Your saves and settings are kept.</small>
          </p>
          <button onClick={() => takeUpdate(worker)}>Update</button>
        </>
      )}
    </div>
  );
}
