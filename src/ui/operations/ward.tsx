import type { JSX } from 'preact';
import { wardFor } from '../../operations/advance.ts';
import { livingIn, patientsOf, type Progress } from '../../operations/progress.ts';
import { viewFor } from '../../rules/engine.ts';
import type { Command } from '../../rules/match/table.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { partyViewOf } from './systems/registry.ts';

interface Props {
  readonly progress: Progress;
  readonly patient: string;
  readonly onChoose: (command: Command) => void;
  /** Null closes it. */
  readonly onTurnTo: (patient: string | null) => void;
}

/** One patient's step of healing, and then all the dice since the last battle. */
export function Ward({ progress, patient, onChoose, onTurnTo }: Props): JSX.Element {
  const { Chooser, Results } = partyViewOf(progress.operation).ward!;
  const party = livingIn(progress.party);
  const waiting = patientsOf(progress);
  const choosing = waiting.find(({ id }) => id === patient);
  const [next] = waiting;
  const ward = choosing && wardFor(progress, patient);
  return (
    <Dialog key={`${patient} ${!ward}`} label="Healing" kind="ward" onClose={() => onTurnTo(null)}>
      <h2>
        <small>Between battles</small>
        {choosing ? `How does ${choosing.name} heal?` : 'Healing'}
        <button aria-label="Close" class="bare" onClick={() => onTurnTo(null)}>
          <Icon name="cross" />
        </button>
      </h2>
      {ward ? (
        <Chooser view={viewFor(ward, ward.sides[0]!.id)} onChoose={onChoose} />
      ) : (
        <>
          <Results events={progress.healing} party={party} />
          <div class="buttons">
            <button class="primary" onClick={() => onTurnTo(next?.id ?? null)}>
              {next ? `On to ${next.name}` : 'Done'}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
