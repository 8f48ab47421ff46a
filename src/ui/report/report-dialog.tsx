import type { JSX } from 'preact';
import type { BattleRecord } from '../../formats/record.ts';
import { Dialog } from '../parts/dialog.tsx';

interface Props {
  readonly record: BattleRecord;
  /** Opens the replay after so many commands. */
  readonly onWatch: (commands: number) => void;
  readonly onClose: () => void;
}

export function ReportDialog({ record, onClose }: Props): JSX.Element {
  return (
    <Dialog label="Battle report" kind="wide" onClose={onClose}>
      <h2>{record.scenario.name}</h2>
    </Dialog>
  );
}
