import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Autosave } from '../../battle/storage/autosave.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { downloadRecord } from './download.ts';
import './saves.css';

interface Props {
  readonly autosave: Autosave;
  readonly record: () => BattleRecord;
}

export function StorageWarning({ autosave, record }: Props): JSX.Element | null {
  const dismissed = useSignal<string | null>(null);
  const trouble = autosave.trouble.value;
  // Trouble that ends and comes back is news again.
  useEffect(() => void (dismissed.value = null), [trouble]);
  if (trouble === null || trouble === dismissed.value) return null;
  return (
    <div class="storage-warning" role="alert">
      <p>{trouble}</p>
      <button onClick={() => downloadRecord(record())}>Export</button>
      <button onClick={() => (dismissed.value = trouble)}>Dismiss</button>
    </div>
  );
}
