import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { saveAs } from '../../battle/storage/saves.ts';
import { lastState } from '../../formats/patches.ts';
import { type BattleRecord, LONGEST_TITLE } from '../../formats/record.ts';
import { roundNameOf } from '../menu/catalogue.ts';
import { copyLink, type Uncopied, UncopiedDialog } from './copy-link.tsx';
import { downloadRecord } from './download.ts';
import { explain } from './explain.ts';
import { NameDialog } from './name-dialog.tsx';
import { useFlash } from './use-flash.ts';

interface SaveAsProps {
  readonly record: BattleRecord;
  readonly onClose: (saved: boolean) => void;
}

function SaveAsDialog({ record, onClose }: SaveAsProps): JSX.Element {
  const failure = useSignal<string | null>(null);
  const { system, round } = lastState(record);
  const suggestion = `${record.scenario.name}, ${roundNameOf(system).toLowerCase()} ${round}`.slice(0, LONGEST_TITLE);
  const save = (name: string): void => {
    saveAs(record, name).then(
      () => onClose(true),
      (error: unknown) => (failure.value = `${explain(error)} Export the battle to keep it.`),
    );
  };
  return (
    <NameDialog heading="Save as" action="Save" name={suggestion} onName={save} onClose={() => onClose(false)}>
      {failure.value && (
        <p class="bad" role="alert">
          {failure.value}
        </p>
      )}
    </NameDialog>
  );
}

export function RecordButtons({ record }: { record: () => BattleRecord }): JSX.Element {
  const naming = useSignal<BattleRecord | null>(null);
  const uncopied = useSignal<Uncopied | null>(null);
  const saved = useFlash();
  const copied = useFlash();
  const copy = async (): Promise<void> => {
    uncopied.value = await copyLink(record());
    copied.value = uncopied.value === null;
  };
  const endNaming = (done: boolean): void => {
    naming.value = null;
    if (done) saved.value = true;
  };
  return (
    <>
      <button aria-live="polite" onClick={() => (naming.value = record())}>
        {saved.value ? 'Saved' : 'Save as…'}
      </button>
      <button onClick={() => downloadRecord(record())}>Export</button>
      <button aria-live="polite" onClick={() => void copy()}>
        {copied.value ? 'Link copied' : 'Copy link'}
      </button>
      {naming.value && <SaveAsDialog record={naming.value} onClose={endNaming} />}
      {uncopied.value && <UncopiedDialog {...uncopied.value} onClose={() => (uncopied.value = null)} />}
    </>
  );
}
