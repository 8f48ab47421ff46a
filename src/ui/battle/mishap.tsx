import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { BattleRecord } from '../../formats/record.ts';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { go } from '../places.ts';
import { downloadRecord } from '../saves/download.ts';

interface Props {
  /** Undefined if the battle never began. */
  readonly record: () => BattleRecord | undefined;
  readonly onRetry?: () => void;
}

/** After an unexpected error, the record is still to be had. */
export function Mishap({ error, record, onRetry }: Props & { error: unknown }): JSX.Element {
  const kept = record();
  return (
    <FailureDialog error={error} action="Back to the menu" onClose={() => go({ screen: 'menu' })}>
      {kept && <button onClick={() => downloadRecord(kept)}>Download the record</button>}
      {kept && onRetry && <button onClick={onRetry}>Try to go on</button>}
    </FailureDialog>
  );
}

/** Stands in for whatever could not be drawn. */
export function SafetyNet({ children, ...props }: Props & { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  return error ? <Mishap error={error} {...props} /> : <>{children}</>;
}
