import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { sizeOf } from '../../editor/field.ts';
import { put } from '../../editor/paths.ts';
import { battleSettings, fieldSettings, ruleSettings } from '../../editor/settings.ts';
import { type Benched, SettingsForm, TextField } from './fields.tsx';
import { renamed } from './naming.ts';
import { ResizeDialog } from './resize-dialog.tsx';

export function ScenarioPanel({ bench }: Benched): JSX.Element {
  const { draft } = bench;
  const { width, height } = sizeOf(draft);
  const resizing = useSignal(false);
  return (
    <section class="form scenario-form" aria-label="Scenario">
      <TextField bench={bench} path={['name']} label="Name" most={60} write={(name) => renamed(bench.draft, name)} />
      <TextField bench={bench} path={['summary']} label="Summary, for the menu" most={200} rows={2} />
      <TextField bench={bench} path={['briefing']} label="Briefing" most={2000} rows={4} />
      <SettingsForm bench={bench} settings={battleSettings(draft)} />
      <h2 class="heading">Field</h2>
      <p class="beside">
        <b>
          {width} × {height}
        </b>
        <button onClick={() => (resizing.value = true)}>Resize</button>
      </p>
      <SettingsForm bench={bench} settings={fieldSettings(draft)} />
      {draft.map?.picture && (
        <button onClick={() => bench.edit(() => put(draft, ['map', 'picture'], undefined))}>Remove the picture</button>
      )}
      <h2 class="heading">Optional rules</h2>
      <SettingsForm bench={bench} settings={ruleSettings(draft)} />
      <h2 class="heading">File</h2>
      <TextField bench={bench} path={['id']} label="Id, for files and records" most={40} />
      {resizing.value && <ResizeDialog bench={bench} onClose={() => (resizing.value = false)} />}
    </section>
  );
}
