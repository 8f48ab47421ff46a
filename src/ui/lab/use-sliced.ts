import { useEffect, useState } from 'preact/hooks';

const SLICE_MS = 12;

/** Does long work a slice at a time, so that the page goes on answering. Returns a way to abandon it. */
export function inSlices<Result>(work: Generator<void, Result>, done: (result: Result) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return done(step.value);
    } while (performance.now() < until);
    timer = setTimeout(slice);
  };
  slice();
  return () => clearTimeout(timer);
}

/** The latest finished result, and whether it is out of date. The work starts again whenever the subject changes. */
export function useSliced<Result>(subject: string, work: () => Generator<void, Result>): [Result | null, boolean] {
  const [finished, setFinished] = useState<{ subject: string; result: Result } | null>(null);
  useEffect(() => inSlices(work(), (result) => setFinished({ subject, result })), [subject]);
  return [finished?.result ?? null, finished?.subject !== subject];
}
