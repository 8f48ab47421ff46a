import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/catalogue.ts';
import { COURSES } from '../../src/lessons/courses.ts';
import { readLessons } from '../../src/lessons/format.ts';
import { FIRST_LESSON } from '../../src/lessons/progress.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { faultsOf } from './proof.ts';

test.each(COURSES.flatMap(readLessons))('$id plays to its end, says what is so, and sets a real puzzle', (lesson) => {
  expect(faultsOf(lesson)).toEqual([]);
});

describe('the catalogue', () => {
  test('leaves out no printed rule', () => {
    const taught = new Set(LESSONS.flatMap(({ rules }) => rules));
    const rules = SYSTEMS.flatMap(({ rulebook }) => Object.entries(rulebook));
    expect(rules.filter(([id, { source }]) => source === 'printed' && !taught.has(id))).toEqual([]);
  });

  test.each([['board', 2] as const, ...SYSTEMS.map(({ id }) => [id, 4] as const)])(
    'has for %s at least %i lessons',
    (id, least) => expect(LESSONS.filter(({ system }) => system === id).length).toBeGreaterThanOrEqual(least),
  );

  test('gives each lesson a link of its own', () => {
    expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
  });

  test('begins with the three minutes that a first visit is offered', () => {
    expect(LESSONS[0]).toMatchObject({ id: FIRST_LESSON, minutes: 3 });
  });
});
