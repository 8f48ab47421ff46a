// What the menu loads only when a person asks for it: a battle, or a dialog.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Setup } from '../../battle/setup.ts';
import { loadBattleCode } from '../load-battle.ts';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Loading } from '../parts/loading.tsx';
import { go } from '../places.ts';
import type * as Setups from './setups.ts';

const dialog = signal<JSX.Element | null>(null);

/** True while something is on its way, when further requests are ignored. */
const busy = signal(false);

export function closeDialog(): void {
  dialog.value = null;
}

/** Shows the dialog that the errand comes back with, if it does, or why it failed. */
export function run(errand: () => Promise<JSX.Element | null>): void {
  if (busy.peek()) return;
  busy.value = true;
  void errand()
    .catch((error: unknown) => (
      <FailureDialog error={error} action="Close" onClose={closeDialog}>
        <button onClick={() => location.reload()}>Reload</button>
      </FailureDialog>
    ))
    .then((element) => {
      dialog.value = element;
      busy.value = false;
    });
}

/** For a person who is reaching for a battle. Whatever fails here fails again, and is told, when it is needed. */
export function fetchAhead(system: string): void {
  void Promise.allSettled([import('./setups.ts'), loadBattleCode(system)]);
}

export function startBattle(system: string, choose: (setups: typeof Setups) => Setup): void {
  run(async () => {
    const [setups] = await Promise.all([import('./setups.ts'), loadBattleCode(system)]);
    go({ screen: 'battle', setup: choose(setups) });
    return null;
  });
}

export function offerSkirmish(system: string): void {
  run(async () => {
    const { SkirmishDialog } = await import('../skirmish/skirmish-dialog.tsx');
    return <SkirmishDialog system={system} onAgain={offerSkirmish} onClose={closeDialog} />;
  });
}

/** For the uppermost of the menu's screens. It stands outside any form, which a dialog's buttons would submit. */
export function Errands(): JSX.Element {
  useEffect(() => closeDialog, []);
  return (
    <>
      {dialog.value}
      <Loading shown={busy.value} />
    </>
  );
}
