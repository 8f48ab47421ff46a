// The part of a hud that is put together in the same way in every system.
import { computed } from '@preact/signals';
import { type ComponentType, Fragment, h } from 'preact';
import type { Overlay, Tableau } from '../../game/stage.ts';
import { ListsButton } from '../access/lists-button.tsx';
import type { Reader } from '../access/reader.ts';
import type { Hud } from '../system-screen.ts';
import type { GridControls } from './grid-controls.ts';

interface Parts<Controls> extends Readonly<
  Record<'Top' | 'Side' | 'Bottom' | 'Tools', ComponentType<{ controls: Controls }>>
> {
  readonly reader: Reader;
  readonly tableau: () => Tableau;
  readonly overlays: () => readonly Overlay[];
}

/** The keys' cursor is drawn even while the system has nothing to say about its square. */
function withCursor(overlays: readonly Overlay[], controls: GridControls): readonly Overlay[] {
  const at = controls.looked.value;
  if (!at || overlays.some(({ kind }) => kind === 'cursor')) return overlays;
  return [...overlays, { kind: 'cursor', at, tone: 'chalk', firm: true }];
}

export function hudOf<Controls extends GridControls>(controls: Controls, parts: Parts<Controls>): Hud {
  const { reader, Top, Side, Bottom, Tools } = parts;
  const overlays = computed(parts.overlays);
  return {
    reader,
    tableau: computed(parts.tableau),
    overlays: computed(() => withCursor(overlays.value, controls)),
    input: controls.input,
    press: (event) => controls.press(event),
    Top: () => h(Top, { controls }),
    Side: () => h(Side, { controls }),
    Bottom: () => h(Bottom, { controls }),
    Tools: () => h(Fragment, null, h(ListsButton, { reader }), h(Tools, { controls })),
  };
}
