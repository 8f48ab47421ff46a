import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { reviewInWorker } from '../../battle/review-in-worker.ts';
import type { Mistake, Review } from '../../battle/review.ts';
import { peopleOf, seatOf } from '../../battle/setup.ts';
import type { BattleRecord } from '../../formats/record.ts';
import type { SideId } from '../../rules/match/table.ts';
import type { Theatre } from '../battle/theatre.ts';
import { counted } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Comparison, costOf } from './mistake.tsx';

interface Props {
  readonly theatre: Theatre;
  readonly record: BattleRecord;
  readonly onWatch: (side: SideId, mistake: Mistake) => void;
  readonly onClose: () => void;
}

/** By a record's last step, which outlives the screens that show the record. */
const finished = new WeakMap<object, Map<SideId, Review>>();

function reviewsOf({ steps, opening }: BattleRecord): Map<SideId, Review> {
  const key = steps.at(-1) ?? opening;
  if (!finished.has(key)) finished.set(key, new Map());
  return finished.get(key)!;
}

function Findings({ review, side, theatre, onWatch }: Props & { review: Review; side: SideId }): JSX.Element {
  const { mistakes, commands, judged } = review;
  if (commands === 0) return <p>This side gave no command that could be judged.</p>;
  const scope =
    judged < commands
      ? `${judged} of ${commands} commands, with the first of every turn`
      : counted(commands, 'command');
  if (mistakes.length === 0)
    return <p>Nothing of note. The search weighed {scope}, and found no clearly better choice.</p>;
  return (
    <>
      <ol class="mistakes">
        {mistakes.map((mistake, i) => (
          <li key={mistake.at}>
            <h3 id={`mistake-${i}`}>
              {theatre.screen.roundName} {mistake.round}
              <small>{costOf(mistake)}</small>
            </h3>
            <Comparison mistake={mistake} />
            <button aria-describedby={`mistake-${i}`} onClick={() => onWatch(side, mistake)}>
              Watch
            </button>
          </li>
        ))}
      </ol>
      <p>
        The search weighed {scope}
        {mistakes.length < 3 && ', and found nothing else of note'}.
      </p>
    </>
  );
}

function OfSide(props: Props & { side: SideId }): JSX.Element {
  const { record, side, onClose } = props;
  const review = useSignal(reviewsOf(record).get(side) ?? null);
  const progress = useSignal(0);
  const failure = useSignal<string | null>(null);
  useEffect(() => {
    if (review.value) return undefined;
    const lifetime = new AbortController();
    reviewInWorker(record, side, lifetime.signal, (share) => void (progress.value = share)).then(
      (result) => result && reviewsOf(record).set(side, (review.value = result)),
      (error: unknown) => (failure.value = error instanceof Error ? error.message : String(error)),
    );
    return () => lifetime.abort();
  }, []);
  const working = !review.value && !failure.value;
  return (
    <>
      {review.value && <Findings {...props} review={review.value} />}
      {failure.value && <p role="alert">The review failed: {failure.value}</p>}
      {working && (
        <label class="progress">
          Weighing each decision
          <progress value={progress.value} />
        </label>
      )}
      <footer class="buttons">
        <small>
          Each decision is judged on what you could see then, not on how the dice fell. The costs are estimates.
        </small>
        <button onClick={onClose}>
          {working ? 'Cancel' : 'Close'}
          <kbd>Esc</kbd>
        </button>
      </footer>
    </>
  );
}

export function ReviewDialog(props: Props): JSX.Element {
  const { theatre, record, onClose } = props;
  const people = peopleOf(theatre.setup);
  const side = useSignal(people.find((person) => person === theatre.view.value.side) ?? people[0]!);
  return (
    <Dialog label="Review" kind="wide review" onClose={onClose}>
      <h2 tabIndex={-1} autofocus>
        <small>Review · {record.title || record.scenario.name}</small>
        The decisions that cost most
      </h2>
      {people.length > 1 && (
        <div class="segments" role="radiogroup" aria-label="Whose decisions">
          {people.map((person) => (
            <label key={person} class={`seat-${seatOf(theatre.setup, person)}`}>
              <input
                type="radio"
                name="reviewed"
                checked={side.value === person}
                onChange={() => (side.value = person)}
              />
              {theatre.nameOf(person)}
            </label>
          ))}
        </div>
      )}
      <OfSide key={side.value} {...props} side={side.value} />
    </Dialog>
  );
}
