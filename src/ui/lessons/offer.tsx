import type { JSX } from 'preact';
import { FIRST_LESSON } from '../../lessons/progress.ts';
import { hrefOf } from '../pages/address.ts';
import { Icon } from '../parts/icon.tsx';
import { progress, remember } from './memory.ts';
import './offer.css';

/** On the menu, until any lesson has been opened or the offer is turned down. */
export function LessonOffer(): JSX.Element | null {
  const { declined, lessons } = progress.value;
  if (declined || Object.keys(lessons).length > 0) return null;
  return (
    <section class="lesson-offer" aria-label="New here?">
      <a href={hrefOf('lessons', FIRST_LESSON)}>
        <Icon name="play" />
        <b>New here?</b>
        <small>Learn to play in three minutes</small>
      </a>
      <button
        type="button"
        class="bare"
        aria-label="No lesson, thank you"
        onClick={() => remember((before) => ({ ...before, declined: true }))}
      >
        <Icon name="cross" />
      </button>
    </section>
  );
}
