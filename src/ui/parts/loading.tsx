import type { JSX } from 'preact';

/** It appears only if the wait is long enough to notice. */
export function Loading({ shown }: { shown: boolean }): JSX.Element {
  return (
    <p class="loading-note" role="status">
      {shown && 'Loading…'}
    </p>
  );
}
