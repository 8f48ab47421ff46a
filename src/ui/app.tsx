import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Setup } from '../battle/setup.ts';
import { chosenEntry } from './menu/entries.ts';
import { Menu } from './menu/menu.tsx';
import type * as Own from './menu/own-ways.tsx';
import { Layer } from './pages/layer.tsx';
import { Sheets } from './pages/sheets.tsx';
import { FailureDialog } from './parts/failure-dialog.tsx';
import { go, here } from './places.ts';
import type * as Saving from './saves/saving.ts';
import type * as Screens from './screens.ts';
import { SettingsHost } from './settings/host.tsx';

interface Loaded {
  readonly screens: typeof Screens | null;
  readonly saving: typeof Saving | null;
  readonly own: typeof Own | null;
}

function Screen({ screens, saving, own }: Loaded): JSX.Element {
  const { place, visit } = here.value;
  const tested = useSignal<Setup | null>(null);
  const switching = useSignal(false);
  if (place.screen === 'menu' || !screens) {
    return (
      <>
        <Menu
          saving={saving}
          own={own}
          onStart={(setup) => go({ screen: 'battle', setup })}
          onTest={(setup) => (tested.value = setup)}
          onOptions={() => (switching.value = true)}
        />
        {screens && switching.value && (
          <screens.OptionsDialog scenario={chosenEntry.value.scenario} onClose={() => (switching.value = false)} />
        )}
        {screens && tested.value && (
          <screens.BalanceDialog setup={tested.value} onClose={() => (tested.value = null)} />
        )}
      </>
    );
  }
  const { BattleScreen, ReplayScreen } = screens;
  return place.screen === 'battle' ? (
    <BattleScreen key={visit} place={place} />
  ) : (
    <ReplayScreen key={visit} place={place} />
  );
}

export function App(): JSX.Element {
  const screens = useSignal<Loaded['screens']>(null);
  const saving = useSignal<Loaded['saving']>(null);
  const own = useSignal<Loaded['own']>(null);
  const failure = useSignal<unknown>(null);

  // Battles and their records are the bulk of the game, so they load after the menu has painted.
  useEffect(() => {
    Promise.all([
      import('./saves/saving.ts').then((module) => (saving.value = module)),
      import('./menu/own-ways.tsx').then((module) => (own.value = module)),
      import('./screens.ts').then((module) => (screens.value = module)),
    ]).catch((error: unknown) => (failure.value = error));
  }, []);

  if (failure.value) return <FailureDialog error={failure.value} action="Reload" onClose={() => location.reload()} />;
  return (
    <>
      <Layer kind={null}>
        <Screen screens={screens.value} saving={saving.value} own={own.value} />
        {saving.value && <saving.value.SaveDialogs />}
      </Layer>
      <Sheets />
      <SettingsHost />
    </>
  );
}
