import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isTask, type Lesson } from '../../lessons/format.ts';
import { reached } from '../../lessons/progress.ts';
import { focusBoard } from '../access/focus.ts';
import { KeySheet } from '../access/key-sheet.tsx';
import { PaceButton } from '../battle/board-tools.tsx';
import { Frame } from '../battle/frame.tsx';
import { cameraAction, claimsKey, systemKeys } from '../battle/keys.ts';
import { hrefOf } from '../pages/address.ts';
import { useSubject } from '../pages/layer.tsx';
import { SettingsButton } from '../pages/page-frame.tsx';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { Coach, type Props } from './coach.tsx';
import { progress, remember } from './memory.ts';
import { Tutor } from './tutor.ts';

const LESSON_KEYS = [
  ['Enter', 'Read on'],
  ['Esc', 'Take back a choice, or leave'],
] as const;

function pressKey({ tutor, at, turnTo }: Props, showKeys: () => void, event: KeyboardEvent): void {
  if (!claimsKey(event)) return;
  if (event.key === '?') return showKeys();
  const readsOn = event.key === 'Enter' && !isTask(tutor.step) && !tutor.busy.value;
  const action = readsOn ? (): void => turnTo(at + 1) : cameraAction(tutor, event);
  action?.();
  if (!action && !tutor.hud.press(event)) return tutor.skip();
  // The keys have gone back to the board, so Enter must commit the plan and not press this button.
  if (event.target instanceof HTMLButtonElement) focusBoard();
  event.preventDefault();
}

export function LessonScreen({ lesson }: { lesson: Lesson }): JSX.Element {
  useSubject(lesson.title);
  const steps = useMemo(
    () => lesson.scenes.flatMap((scene) => scene.steps.map((_, index) => ({ scene, index }))),
    [lesson],
  );
  const tutorFor = (step: number): Tutor => new Tutor(lesson, steps[step]!.scene, steps[step]!.index);
  const first = useMemo(() => tutorFor(Math.min(progress.peek().lessons[lesson.id]?.step ?? 0, steps.length - 1)), []);
  const current = useSignal(first);
  const tutor = current.value;
  const place = (): number => steps.findIndex(({ scene }) => scene === tutor.scene) + tutor.index.value;
  const turnTo = (step: number): void => {
    if (steps[step]!.scene === tutor.scene) tutor.open(steps[step]!.index);
    else current.value = tutorFor(step);
  };
  const props = (): Props => ({ lesson, tutor, at: place(), steps: steps.length, turnTo });
  const furthest = tutor.verdict.value === 'solved' ? 'end' : place();
  useEffect(() => remember((before) => reached(before, lesson.id, furthest)), [furthest]);
  const keysShown = useSignal(false);
  const showKeys = (): void => void (keysShown.value = true);
  const controls = (
    <>
      <PaceButton />
      <button aria-label="Start the lesson again" title="Start the lesson again" onClick={() => turnTo(0)}>
        <Icon name="reload" />
      </button>
      <button class="to-keys" aria-label="Keys" title="Keys (?)" onClick={showKeys}>
        <Icon name="keys" />
      </button>
      <SettingsButton />
      <a class="button" href={hrefOf('lessons')} title="Back to the list. Your place is kept">
        Leave
      </a>
    </>
  );
  return (
    <Frame
      key={tutor}
      theatre={tutor}
      kind="tutoring"
      waiting={tutor.waiting}
      onKey={(event) => pressKey(props(), showKeys, event)}
      controls={controls}
      note={null}
      overBoard={null}
    >
      <Coach {...props()} />
      {keysShown.value && (
        <KeySheet
          groups={[{ title: 'The lesson', pairs: LESSON_KEYS }, ...systemKeys(tutor.screen)]}
          onClose={() => (keysShown.value = false)}
        />
      )}
      {tutor.failure.value ? (
        <FailureDialog
          error={tutor.failure.value}
          action="Start this step again"
          onClose={() => (current.value = tutorFor(place()))}
        />
      ) : null}
    </Frame>
  );
}
