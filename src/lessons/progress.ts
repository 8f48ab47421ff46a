// What is remembered of a learner, and the text that it is stored as.
import { z } from 'zod';

const VERSION = 1;

/** The lesson that a first visit offers. It is named here so that the menu need not load the catalogue. */
export const FIRST_LESSON = 'first-shot';

const progressSchema = z.object({
  version: z.literal(VERSION),
  /** The first visit's offer of a lesson has been turned down. */
  declined: z.boolean(),
  /** By id. `step` is where the lesson opens, from 0. */
  lessons: z.record(z.string(), z.object({ step: z.int().min(0), done: z.boolean() })),
});

export type Progress = Readonly<z.output<typeof progressSchema>>;

export const NO_PROGRESS: Progress = { version: VERSION, declined: false, lessons: {} };

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

/** Text that is missing or damaged is a fresh start. What a newer Enfilade wrote must be left as it is. */
export function readProgress(text: string | null): Progress | 'newer' {
  const stored = parsed(text);
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(stored).success) return 'newer';
  return progressSchema.safeParse(stored).data ?? NO_PROGRESS;
}

/** A lesson that has been done stays done, and one that has just been done opens at its start. */
export function reached(progress: Progress, id: string, step: number | 'end'): Progress {
  const done = step === 'end' || (progress.lessons[id]?.done ?? false);
  return { ...progress, lessons: { ...progress.lessons, [id]: { step: step === 'end' ? 0 : step, done } } };
}
