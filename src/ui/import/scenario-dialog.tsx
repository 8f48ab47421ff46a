import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { asDraft } from '../../editor/draft.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { systemById } from '../../rules/systems.ts';
import { MapPreview } from '../menu/map-preview.tsx';
import { MENU_THEMES } from '../menu/themes.ts';
import { Dialog } from '../parts/dialog.tsx';
import { type AboutFile, RefusalDialog } from './notices.tsx';
import { tried } from './tried.ts';
import { WaysOn } from './ways-on.tsx';

/** A scenario that breaks a rule can still be mended in the editor. */
export function ScenarioDialog({ name, file, onClose }: AboutFile & { file: ScenarioFile }): JSX.Element {
  const scenario = useMemo(() => tried(() => checkScenario(file)), [file]);
  const isFaulty = typeof scenario === 'string';
  if (isFaulty && typeof tried(() => asDraft(file)) === 'string')
    return <RefusalDialog name={name} reason={scenario} onClose={onClose} />;
  return (
    <div data-theme={MENU_THEMES[file.system]}>
      <Dialog label={`Import ${name}`} kind="import-scenario" onClose={onClose}>
        <h2>
          <small>
            {systemById(file.system).name} · {name}
          </small>
          {file.name}
        </h2>
        {isFaulty ? (
          <p role="alert">It cannot be played yet. {scenario}</p>
        ) : (
          <>
            <div class="import-view">
              <MapPreview scenario={scenario} />
            </div>
            <p>
              {scenario.summary}{' '}
              {scenario.sides.map((side) => `${side.name} (${side.figures.length})`).join(' against ')}.
            </p>
          </>
        )}
        <WaysOn file={file} playable={!isFaulty} ready onClose={onClose} />
      </Dialog>
    </div>
  );
}
