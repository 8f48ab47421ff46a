import type { JSX } from 'preact';
import type { Director } from '../battle/director.ts';
import { Icon } from '../parts/icon.tsx';
import { Suggestion } from './suggestion.tsx';

export function HintButton({ director: { hints } }: { director: Director }): JSX.Element {
  const { refusal } = hints;
  return (
    <button
      aria-disabled={refusal !== null}
      title={refusal ?? 'Ask what Elite would do (Q)'}
      onClick={() => void hints.ask()}
    >
      <Icon name="hint" />
      Hint
    </button>
  );
}

export function HintPanel({ director: { hints, hud } }: { director: Director }): JSX.Element | null {
  const hint = hints.shown.value;
  if (!hint) return null;
  return (
    <section class="counsel" aria-label="Hint" aria-live="polite">
      <h2 class="heading">
        Hint<small>{hud.planning?.note()}</small>
      </h2>
      {hint === 'thinking' ? <p class="suggestion">Thinking…</p> : <Suggestion of={hint} />}
      <div class="answers">
        <button class="take" disabled={hint === 'thinking'} onClick={() => void hints.take()}>
          Take the hint<kbd>Q</kbd>
        </button>
        <button onClick={() => hints.dismiss()}>
          Dismiss<kbd>Esc</kbd>
        </button>
      </div>
    </section>
  );
}
