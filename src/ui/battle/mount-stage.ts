import { effect, type ReadonlySignal } from '@preact/signals';
import type { Stage, StageInput, StageOptions } from '../../game/stage.ts';
import { hear } from '../sound/hear.ts';
import type { Hud } from '../system-screen.ts';

export interface MountedStage {
  readonly stage: Stage;
  unmount(): void;
}

function chosenRenderer(): StageOptions['renderer'] {
  const asked = new URLSearchParams(location.search).get('renderer');
  return asked === 'canvas' || asked === 'webgl' ? asked : 'auto';
}

/** A board that follows the hud, and is bare while the curtain is down. */
export async function mountStage(
  parent: HTMLElement,
  hud: Pick<Hud, 'tableau' | 'overlays'>,
  input: StageInput,
  curtained: ReadonlySignal<boolean>,
): Promise<MountedStage> {
  const { createStage } = await import('../../game/create-stage.ts');
  const stage = await createStage({ parent, renderer: chosenRenderer(), input, hear });
  const effects = [
    effect(() => stage.show(curtained.value ? { ...hud.tableau.value, tokens: [] } : hud.tableau.value)),
    effect(() => stage.setOverlays(curtained.value ? [] : hud.overlays.value)),
    // Where the last person was looking would give their hiding places away.
    effect(() => {
      if (curtained.value) stage.fit();
    }),
  ];
  return {
    stage,
    unmount() {
      for (const stop of effects) stop();
      stage.destroy();
    },
  };
}
