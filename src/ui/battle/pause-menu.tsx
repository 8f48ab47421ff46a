import type { JSX } from 'preact';
import { peopleOf, seatOf } from '../../battle/setup.ts';
import { visit } from '../pages/address.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RecordButtons } from '../saves/record-buttons.tsx';
import { openSettings } from '../settings/host.tsx';
import { SpeedChoice } from '../settings/speed-choice.tsx';
import type { DialogProps } from './dialogs.tsx';
import type { Director } from './director.ts';
import { playAnew, quit, watchReplay } from './exits.ts';
import './pause-menu.css';

function Offers({ director }: { director: Director }): JSX.Element | null {
  const people = peopleOf(director.setup);
  if (!director.hasAnswers || people.length === 0) return null;
  return (
    <fieldset class="offers">
      <legend class="heading">Moments to answer</legend>
      {people.map((side) => (
        <label key={side} class={`seat-${seatOf(director.setup, side)}`}>
          <input
            type="checkbox"
            checked={!director.declining.value.includes(side)}
            onChange={(event) => void director.setOffers(side, event.currentTarget.checked)}
          />
          Ask {director.shared ? director.nameOf(side) : 'me'}
        </label>
      ))}
      <small>Whoever is not asked passes at once.</small>
    </fieldset>
  );
}

interface Props extends DialogProps {
  readonly onBriefing: () => void;
  readonly onKeys: () => void;
}

export function PauseMenu({ director, onClose, onBriefing, onKeys }: Props): JSX.Element {
  const { setup } = director;
  const view = director.view.value;
  const confirmed = (yes: string, line: string, action: () => void) => (): void => {
    void director.ask({ title: `${yes}?`, lines: [line], yes, no: 'Cancel' }).then((sure) => sure && action());
  };
  const concede = (): void => {
    void director.concede();
    onClose();
  };
  const leave = (): void => void quit(director);
  const side = view.sides.find(({ id }) => id === view.side)!;
  return (
    <Dialog label="Paused" kind="paused" onClose={onClose}>
      <div class="choices">
        <h2>Paused</h2>
        <button class="primary" onClick={onClose}>
          Resume
        </button>
        <button onClick={onBriefing}>Briefing</button>
        <button onClick={() => visit('rules', setup.scenario.system)}>Rulebook</button>
        <button onClick={openSettings}>Settings</button>
        <button onClick={onKeys}>Keys</button>
        {!director.curtained.value && <button onClick={() => void watchReplay(director)}>Replay so far</button>}
        <div class="keeping">
          <RecordButtons record={() => director.record} />
        </div>
        {!director.operation && (
          <button
            disabled={setup.outdated}
            onClick={confirmed(
              'Restart',
              'The battle starts again, with the same seed. This one stays among the saved battles.',
              () => playAnew(setup),
            )}
          >
            Restart
          </button>
        )}
        {setup.players.includes('person') && !side.out && (
          <button onClick={confirmed('Concede', `${director.nameOf(side.id)} will lose the battle.`, concede)}>
            Concede
          </button>
        )}
        <button
          onClick={
            director.autosave.trouble.value
              ? confirmed('Quit', 'This battle may not be saved. Export it first to be sure.', leave)
              : leave
          }
        >
          {director.operation ? 'Back to the map' : 'Quit'}
        </button>
        <SpeedChoice />
        <Offers director={director} />
      </div>
    </Dialog>
  );
}
