import type { JSX } from 'preact';
import { TitleScreen } from './menu/title-screen.tsx';
import { Layer } from './pages/layer.tsx';
import { Sheets } from './pages/sheets.tsx';
import { FailureDialog } from './parts/failure-dialog.tsx';
import { Loading } from './parts/loading.tsx';
import { useLoaded } from './parts/use-loaded.ts';
import { here, returning } from './places.ts';
import { SaveDialogs } from './saves/save-dialogs.tsx';
import { SettingsHost } from './settings/host.tsx';

function Screen(): JSX.Element | null {
  const { place, visit } = here.value;
  const screens = useLoaded(place.screen !== 'menu', () => import('./screens.ts'));
  if (place.screen === 'menu') return returning.value ? null : <TitleScreen />;
  if (!screens) return <Loading shown />;
  if (screens instanceof Error)
    return <FailureDialog error={screens} action="Reload" onClose={() => location.reload()} />;
  return place.screen === 'battle' ? (
    <screens.BattleScreen key={visit} place={place} />
  ) : (
    <screens.ReplayScreen key={visit} place={place} />
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Layer kind={null}>
        <Screen />
        <SaveDialogs />
      </Layer>
      <Sheets />
      <SettingsHost />
    </>
  );
}
