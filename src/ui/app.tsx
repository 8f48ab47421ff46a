import type { JSX } from 'preact';
import { loadBattleCode } from './load-battle.ts';
import { TitleScreen } from './menu/title-screen.tsx';
import { Layer } from './pages/layer.tsx';
import { Sheets } from './pages/sheets.tsx';
import { FailureDialog } from './parts/failure-dialog.tsx';
import { Loading } from './parts/loading.tsx';
import { useLoaded } from './parts/use-loaded.ts';
import { type BattlePlace, here, type ReplayPlace, returning } from './places.ts';
import { SaveDialogs } from './saves/save-dialogs.tsx';
import { SettingsHost } from './settings/host.tsx';

interface FieldProps {
  readonly place: BattlePlace | ReplayPlace;
  readonly system: string;
  readonly visit: number;
}

function Field({ place, system, visit }: FieldProps): JSX.Element {
  const screens = useLoaded(() => loadBattleCode(system));
  if (!screens) return <Loading shown />;
  if (screens instanceof Error)
    return <FailureDialog error={screens} action="Reload" onClose={() => location.reload()} />;
  return place.screen === 'battle' ? (
    <screens.BattleScreen key={visit} place={place} />
  ) : (
    <screens.ReplayScreen key={visit} place={place} />
  );
}

function Screen(): JSX.Element | null {
  const { place, visit } = here.value;
  if (place.screen === 'menu') return returning.value ? null : <TitleScreen />;
  const { system } = place.screen === 'battle' ? place.setup.scenario : place.record.opening.state;
  return <Field key={system} place={place} system={system} visit={visit} />;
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
