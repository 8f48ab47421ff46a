import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Setup } from '../battle/setup.ts';
import type { BattleScreen } from './battle/battle-screen.tsx';
import { Menu } from './menu/menu.tsx';
import { FailureDialog } from './parts/failure-dialog.tsx';

interface Match {
  readonly setup: Setup;
  /** Counts the battles of this visit, so that a restart gets a new screen. */
  readonly number: number;
}

export function App(): JSX.Element {
  const match = useSignal<Match | null>(null);
  const loaded = useSignal<{ Screen: typeof BattleScreen } | null>(null);
  const failure = useSignal<unknown>(null);

  // The battle's code is the bulk of the game, so it loads after the menu has painted.
  useEffect(() => {
    import('./battle/battle-screen.tsx').then(
      (module) => (loaded.value = { Screen: module.BattleScreen }),
      (error: unknown) => (failure.value = error),
    );
  }, []);

  const play = (setup: Setup): void => {
    match.value = { setup, number: (match.value?.number ?? 0) + 1 };
  };
  if (failure.value) return <FailureDialog error={failure.value} action="Reload" onClose={() => location.reload()} />;
  if (!match.value || !loaded.value) return <Menu onStart={play} />;
  const { Screen } = loaded.value;
  return (
    <Screen key={match.value.number} setup={match.value.setup} onPlay={play} onQuit={() => (match.value = null)} />
  );
}
