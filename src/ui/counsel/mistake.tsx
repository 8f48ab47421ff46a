import type { JSX } from 'preact';
import type { Mistake } from '../../battle/review.ts';
import { percent } from '../format.ts';
import { Deed, Suggestion } from './suggestion.tsx';

export function costOf({ cost }: Mistake): string {
  return `About ${percent(cost)} less chance of winning`;
}

export function Comparison({ mistake: { done, better } }: { mistake: Mistake }): JSX.Element {
  return (
    <dl class="comparison">
      <dt>Played</dt>
      <dd>
        <Deed of={done} />
      </dd>
      <dt class="good">Better</dt>
      <dd>
        <Suggestion of={better} />
      </dd>
    </dl>
  );
}

/** Beside a replay that was opened from the review. */
export function MistakeNote({ mistake, onBack }: { mistake: Mistake; onBack: () => void }): JSX.Element {
  return (
    <section class="counsel" aria-label="The decision">
      <h2 class="heading">
        Review<small>{costOf(mistake)}</small>
      </h2>
      <Comparison mistake={mistake} />
      <div class="answers">
        <button onClick={onBack}>Back to the review</button>
      </div>
    </section>
  );
}
