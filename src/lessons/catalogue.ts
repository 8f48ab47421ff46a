// What lessons there are, for whoever lists them or links to them. Nothing here runs the rules.
import { COURSES } from './courses.ts';

export interface ListedLesson {
  readonly id: string;
  /** A rule system's id, or `board`. */
  readonly system: string;
  readonly title: string;
  readonly summary: string;
  readonly minutes: number;
  /** The rules that its steps show, in the order in which they come. */
  readonly rules: readonly string[];
}

/** In the order in which they are best taken. */
export const LESSONS: readonly ListedLesson[] = COURSES.flatMap(({ system, lessons }) =>
  lessons.map(({ id, title, summary, minutes, scenes }) => {
    const rules = scenes.flatMap(({ steps }) => steps.flatMap((step) => step.rules ?? []));
    return { id, system, title, summary, minutes, rules: [...new Set(rules)] };
  }),
);
