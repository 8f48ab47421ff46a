import type { JSX } from 'preact';
import type { Scenario } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';
import { SidePicker } from '../menu/side-picker.tsx';
import { Dialog } from '../parts/dialog.tsx';

interface Props {
  readonly scenario: Scenario;
  readonly onPlay: () => void;
  readonly onClose: () => void;
}

/** The scenario in a few words, and who plays each side. It greets whoever opens a link. */
export function PlayersDialog({ scenario, onPlay, onClose }: Props): JSX.Element {
  return (
    <Dialog label={scenario.name} kind="players" onClose={onClose}>
      <h2>
        <small>
          {systemById(scenario.system).name} · {scenario.sides.map(({ figures }) => figures.length).join(' against ')}
        </small>
        {scenario.name}
      </h2>
      {(scenario.summary || scenario.briefing) && <p>{scenario.summary || scenario.briefing}</p>}
      {scenario.sides.map((_, seat) => (
        <SidePicker key={seat} scenario={scenario} seat={seat} />
      ))}
      <div class="buttons">
        <button onClick={onClose}>Edit</button>
        <button class="primary" onClick={onPlay}>
          Play
        </button>
      </div>
    </Dialog>
  );
}
