import { useEffect, useState } from 'preact/hooks';
import { inSlices } from '../pages/in-slices.ts';

/** The latest finished result, and whether it is out of date. The work starts again whenever the subject changes. */
export function useSliced<Result>(subject: string, work: () => Generator<void, Result>): [Result | null, boolean] {
  const [finished, setFinished] = useState<{ subject: string; result: Result } | null>(null);
  useEffect(() => inSlices(work(), (result) => setFinished({ subject, result })), [subject]);
  return [finished?.result ?? null, finished?.subject !== subject];
}
