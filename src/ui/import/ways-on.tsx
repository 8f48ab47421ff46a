import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_LEVEL } from '../../ai/levels.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { InputError } from '../../rules/input-error.ts';
import { openInEditor } from '../editor/open.ts';
import { freshSeed } from '../menu/players.ts';
import { go } from '../places.ts';
import { explain } from '../saves/explain.ts';
import { isBattleAtRisk } from '../saves/going-back.ts';

interface Props {
  readonly file: ScenarioFile;
  readonly playable: boolean;
  /** Whether a battle is the likelier wish. */
  readonly ready: boolean;
  readonly onClose: () => void;
}

function play(file: ScenarioFile): void {
  if (isBattleAtRisk())
    throw new InputError(
      'The battle in this tab is not saved, and would be lost. Export it from its pause menu first.',
    );
  const scenario = checkScenario(file);
  const players = scenario.sides.map((_, seat) => (seat === 0 ? 'person' : DEFAULT_LEVEL));
  go({ screen: 'battle', setup: { scenario, file, players, seed: freshSeed() } });
}

/** The foot of an import's dialog. The gold button comes last, as in every dialog. */
export function WaysOn({ file, playable, ready, onClose }: Props): JSX.Element {
  const failure = useSignal('');
  const busy = useSignal(false);
  const follow = async (way: (file: ScenarioFile) => unknown): Promise<void> => {
    if (busy.value) return;
    busy.value = true;
    try {
      await way(file);
      onClose();
    } catch (error) {
      failure.value = explain(error);
    }
    busy.value = false;
  };
  const plays = playable && ready;
  const toEditor = (
    <button key="editor" class={plays ? undefined : 'primary'} onClick={() => void follow(openInEditor)}>
      Open in editor
    </button>
  );
  const toBattle = (
    <button key="battle" class={plays ? 'primary' : undefined} disabled={!playable} onClick={() => void follow(play)}>
      Play
    </button>
  );
  return (
    <div class="buttons">
      {failure.value && (
        <p class="bad" role="alert">
          {failure.value}
        </p>
      )}
      <button onClick={onClose}>Cancel</button>
      {plays ? [toEditor, toBattle] : [toBattle, toEditor]}
    </div>
  );
}
