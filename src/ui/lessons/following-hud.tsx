import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Square } from '../../rules/board/square.ts';
import type { Hud } from '../system-screen.ts';

/**
 * A hud that stands for whichever is current. A lesson starts a step again with a new one, so that nothing drafted is
 * left over, and yet the board need not be built again. With the pointer off the board, it rests on `look`.
 */
export function following(current: ReadonlySignal<Hud>, look: () => Square | null): Hud {
  const part =
    (name: 'Top' | 'Side' | 'Bottom' | 'Tools'): ComponentType =>
    () => {
      const Part = current.value[name];
      return <Part />;
    };
  return {
    tableau: computed(() => current.value.tableau.value),
    overlays: computed(() => current.value.overlays.value),
    input: {
      grab: (square) => current.value.input.grab?.(square) ?? false,
      hover: (square) => current.value.input.hover(square ?? look()),
      pick: (...click) => current.value.input.pick(...click),
      cancel: () => current.value.input.cancel(),
    },
    get reader() {
      return current.value.reader;
    },
    press: (event) => current.value.press(event),
    standingOrder: (view) => current.value.standingOrder?.(view) ?? null,
    Top: part('Top'),
    Side: part('Side'),
    Bottom: part('Bottom'),
    Tools: part('Tools'),
  };
}
