import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { sizeOf } from '../../editor/field.ts';
import { resized, sideLimits } from '../../editor/resize.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { Benched } from './fields.tsx';

const ANCHORS = ['Top left', 'Top', 'Top right', 'Left', 'Middle', 'Right', 'Bottom left', 'Bottom', 'Bottom right'];

export function ResizeDialog({ bench, onClose }: Benched & { onClose: () => void }): JSX.Element {
  const before = sizeOf(bench.draft);
  const { least, most } = sideLimits(bench.draft);
  const [width, height, anchor] = [useSignal(String(before.width)), useSignal(String(before.height)), useSignal(0)];
  const submit = (event: Event): void => {
    event.preventDefault();
    const held = { x: (anchor.value % 3) / 2, y: Math.floor(anchor.value / 3) / 2 };
    bench.edit(() => resized(bench.draft, { width: Number(width.value), height: Number(height.value) }, held));
    bench.selected.value = null;
    onClose();
  };
  const extent = (label: string, typed: Signal<string>): JSX.Element => (
    <label class="trait">
      <span>
        {label}, {least} to {most}
      </span>
      <input
        type="number"
        required
        min={least}
        max={most}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
    </label>
  );
  return (
    <Dialog label="Resize" onClose={onClose}>
      <h2>Resize</h2>
      <form id="resizing" class="resizing" onSubmit={submit}>
        <div>
          {extent('Width', width)}
          {extent('Height', height)}
        </div>
        <fieldset>
          <legend>Keep in place: {ANCHORS[anchor.value]!.toLowerCase()}</legend>
          <div class="anchors">
            {ANCHORS.map((name, i) => (
              <label key={name}>
                <input
                  type="radio"
                  name="anchor"
                  aria-label={name}
                  checked={anchor.value === i}
                  onChange={() => (anchor.value = i)}
                />
              </label>
            ))}
          </div>
        </fieldset>
      </form>
      <p>
        Ground that falls outside is cut away. Figures and objectives stop at the new edge. Undo brings everything back.
      </p>
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" type="submit" form="resizing">
          Resize
        </button>
      </div>
    </Dialog>
  );
}
