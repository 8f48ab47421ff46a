import type { JSX } from 'preact';
import type { Setting } from '../../editor/paths.ts';
import { forPointer } from '../pages/touch.ts';
import { type Benched, SettingsForm, TextField } from './fields.tsx';

/** What is selected, and its settings. */
export function Inspector({ bench }: Benched): JSX.Element | null {
  const piece = bench.piece.value;
  if (!piece) {
    return bench.tool.value ? null : (
      <p class="hint">
        {forPointer('Click a figure, an objective or anything else on the field to change it. Drag it to move it.')}
      </p>
    );
  }
  // A figure that changes sides moves to the end of its new side's list.
  const following = (setting: Setting): Setting => ({
    ...setting,
    write(value) {
      const next = setting.write(value);
      if (setting.key === 'side')
        bench.selected.value = `sides.${Number(value)}.figures.${next.sides[Number(value)]!.figures.length - 1}`;
      return next;
    },
  });
  return (
    <section class="inspector" aria-label="Selected">
      <h2>
        {piece.name}
        <button onClick={() => bench.removeSelected()}>Remove</button>
      </h2>
      {piece.figure && <TextField bench={bench} path={[...piece.path, 'name']} label="Name" most={60} />}
      <SettingsForm bench={bench} settings={(piece.settings?.() ?? []).map(following)} />
      {piece.figure && <button onClick={() => bench.muster(Number(piece.path[1]))}>Arm it, under Forces</button>}
      {piece.outline && (
        <p class="hint">Drag a square handle to reshape it. On an outline, drag a dot to add a corner.</p>
      )}
    </section>
  );
}
