// The strip above the board that says one thing at a time.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LESSONS } from '../../lessons/catalogue.ts';
import { isTask, type Lesson } from '../../lessons/format.ts';
import { spoken } from '../../lessons/quotes.ts';
import { squareName } from '../../rules/board/square.ts';
import { systemById } from '../../rules/systems.ts';
import { focusBoard } from '../access/focus.ts';
import { RuleName } from '../battle/log.tsx';
import { classes } from '../format.ts';
import { hrefOf } from '../pages/address.ts';
import { forPointer, isTouchScreen } from '../pages/touch.ts';
import { Icon } from '../parts/icon.tsx';
import { pointAt } from './pointing.ts';
import type { Tutor, Verdict } from './tutor.ts';

export interface Props {
  readonly lesson: Lesson;
  readonly tutor: Tutor;
  /** The step's place in the whole lesson, from 0, and how many there are. */
  readonly at: number;
  readonly steps: number;
  readonly turnTo: (step: number) => void;
}

function remarkOn(verdict: Verdict, { step: { puzzle }, hinted }: Tutor): string {
  switch (verdict) {
    case 'early':
      return 'Not just yet. Press Next, and you will soon get to try.';
    case 'astray':
      return 'A battle would allow that, but this step asks for something else. Nothing is lost: have another go.';
    case 'failed':
      return hinted.value ? 'Not this time. Try again.' : 'Not this time. Try again, or ask for a hint.';
    case 'shown':
      return `That is one way. ${spoken(puzzle!.solved)}`;
    case 'solved':
      return `Solved! ${spoken(puzzle!.solved)}`;
  }
}

function remarkOf(tutor: Tutor): string {
  const verdict = tutor.verdict.value;
  const isAnswered = verdict === 'solved' || verdict === 'shown';
  const hint = tutor.hinted.value && !isAnswered && `Hint: ${spoken(tutor.step.puzzle!.hint)}`;
  return forPointer([verdict && remarkOn(verdict, tutor), hint].filter(Boolean).join(' '));
}

/** Loaded dice are owned to before they fall, and again while their result is talked of. */
function showsLoadedDice({ scene, index }: Tutor): boolean {
  const sofar = [scene.before, ...scene.steps.slice(0, index.value + 1)];
  return sofar.some(({ dice }) => dice.length > 0);
}

function PuzzleButtons({ lesson, tutor }: Props): JSX.Element {
  const verdict = tutor.verdict.value;
  const next = LESSONS[LESSONS.findIndex(({ id }) => id === lesson.id) + 1];
  const answered = verdict === 'solved' || verdict === 'shown';
  const hint = (): void => {
    tutor.hinted.value = true;
    if (tutor.settled) tutor.open(tutor.index.value);
  };
  const onward = (
    <a
      class={classes('button', verdict === 'solved' && 'onward')}
      href={hrefOf('lessons', next?.id)}
      title={next?.title}
    >
      {!answered ? 'Skip' : next ? 'Next lesson' : 'All lessons'}
    </a>
  );
  return (
    <>
      {verdict !== 'solved' && onward}
      {!answered && <button onClick={() => tutor.showMe()}>Show me</button>}
      {!answered && <button onClick={hint}>Hint</button>}
      <button
        class={classes(tutor.settled && verdict !== 'solved' && 'onward')}
        onClick={() => tutor.open(tutor.index.value)}
      >
        Try again
      </button>
      {verdict === 'solved' && onward}
    </>
  );
}

/** Whatever takes the place of Next is harmless, so that one click too many skips nothing. */
function Buttons(props: Props): JSX.Element {
  const { tutor, at, turnTo } = props;
  const { step } = tutor;
  return (
    <div class="coach-buttons">
      <button disabled={at === 0} onClick={() => turnTo(at - 1)}>
        Back
      </button>
      {step.puzzle && <PuzzleButtons {...props} />}
      {!step.puzzle && isTask(step) && (
        <>
          <button onClick={() => turnTo(at + 1)}>Skip</button>
          <button onClick={() => tutor.showMe()}>Show me</button>
          <span class="your-move">Your move</span>
        </>
      )}
      {!isTask(step) && (
        <button class="onward" onClick={() => turnTo(at + 1)}>
          Next<kbd aria-hidden="true">↵</kbd>
        </button>
      )}
    </div>
  );
}

export function Coach(props: Props): JSX.Element {
  const { lesson, tutor, at, steps } = props;
  const { step, settled } = tutor;
  const verdict = tutor.verdict.value;
  const words = useRef<HTMLParagraphElement>(null);
  // The focus has the first step read out. Later ones are announced, and leave it on the board.
  useEffect(() => words.current!.focus({ preventScroll: true }), []);
  useEffect(() => {
    // A button of the coach's must let go of it, or Enter would press that again and not commit the plan.
    if (document.activeElement?.closest('.coach-buttons')) focusBoard();
    if (isTouchScreen()) tutor.frameStep();
  }, [step]);
  useEffect(() => pointAt(settled ? [] : step.point, words.current!.closest('.battle')!), [step, settled]);
  const { rulebook } = systemById(lesson.course.playedIn);
  const squares = step.point.flatMap((pointer) =>
    'at' in pointer && typeof pointer.at !== 'string' ? squareName(pointer.at) : [],
  );
  return (
    <section
      class="coach"
      aria-label="Lesson"
      data-verdict={verdict ?? undefined}
      style={{ '--done': (at + 1) / steps }}
    >
      <h2>
        <b>{step.puzzle ? 'Puzzle' : 'Lesson'}</b>
        <span>{lesson.title}</span>
        <small>
          {at + 1} of {steps}
        </small>
      </h2>
      <div class="coach-words">
        <p ref={words} tabIndex={-1} aria-live="polite" aria-atomic="true">
          {forPointer(spoken(step.say))}
          {squares.length > 0 && <span class="read-out"> Marked: {squares.join(' and ')}.</span>}
        </p>
        <p class="coach-remark" role="status">
          {remarkOf(tutor)}
        </p>
      </div>
      <p class="coach-notes">
        {showsLoadedDice(tutor) && (
          <span class="loaded">
            <Icon name="danger" />
            The dice are loaded
          </span>
        )}
        {step.rules.map((id) => (
          <RuleName key={id} id={id} rulebook={rulebook} />
        ))}
      </p>
      <Buttons {...props} />
    </section>
  );
}
