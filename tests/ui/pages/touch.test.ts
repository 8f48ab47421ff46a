import { expect, test } from 'vitest';
import { COURSES } from '../../../src/lessons/courses.ts';
import { readLessons } from '../../../src/lessons/format.ts';
import { forFinger } from '../../../src/ui/pages/touch.ts';

test('a finger is told to tap, and a point that is no verb is left alone', () => {
  expect(forFinger('Point at each, then click Vik. Click again from Point-Blank range, for a point of Width.')).toBe(
    'Tap each, then tap Vik. Tap again from Point-Blank range, for a point of Width.',
  );
});

test('no lesson speaks to a finger of a mouse', () => {
  const steps = COURSES.flatMap(readLessons).flatMap(({ scenes }) => scenes.flatMap((scene) => scene.steps));
  const words = steps.flatMap(({ say, puzzle }) => [say, puzzle?.hint ?? '', puzzle?.solved ?? '']);
  expect(words.map(forFinger).filter((said) => /click|hover|mouse|pointer|pointing/i.test(said))).toEqual([]);
});
