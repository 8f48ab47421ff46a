import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { detailOf, type Study, studyIn } from '../../lab/link.ts';
import { InputError } from '../../rules/input-error.ts';
import { amend, visit } from '../pages/address.ts';

/** Safari allows a hundred changes of the address in thirty seconds. */
const BETWEEN_AMENDMENTS = 350;

export interface Steering {
  /** Changes what is shown, with no step for Back. The address follows shortly. */
  readonly adjust: (study: Study) => void;
  /** A step for Back. */
  readonly go: (study: Study) => void;
}

function studyOrFault(detail: string): Study | string {
  try {
    return studyIn(detail);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** What the address says to show, or why it cannot be shown. */
export function useStudy(detail: string): [Study | string, Steering] {
  const [, redraw] = useState({});
  const held = useRef<{ detail: string; study: Study | string }>(null);
  if (held.current?.detail !== detail) held.current = { detail, study: studyOrFault(detail) };
  const pending = useMemo(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const drop = (): void => void (clearTimeout(timer), (timer = undefined));
    const flush = (): void => {
      if (timer === undefined) return;
      drop();
      amend((held.current!.detail = detailOf(held.current!.study as Study)), 'lab');
    };
    return { drop, flush, start: () => void (timer ??= setTimeout(flush, BETWEEN_AMENDMENTS)) };
  }, []);
  useLayoutEffect(() => {
    // A click may copy the address or leave it, so it must be up to date by then.
    const beforeClick = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a, button')) pending.flush();
    };
    const leaving = new AbortController();
    addEventListener('click', beforeClick, { capture: true, signal: leaving.signal });
    addEventListener('popstate', pending.drop, { signal: leaving.signal });
    return () => (leaving.abort(), pending.drop());
  }, []);
  // The bare address opens on the roster's first entries. A link must hold their numbers, which may be retuned.
  useLayoutEffect(() => (detail === '' ? pending.start() : undefined), [detail]);
  const steering: Steering = {
    adjust(study) {
      held.current!.study = study;
      pending.start();
      redraw({});
    },
    go(study) {
      pending.flush();
      visit('lab', detailOf(study));
    },
  };
  return [held.current.study, steering];
}
