import type { JSX } from 'preact';
import { type Setup, withSidesSwapped } from '../../battle/setup.ts';
import type { Outcome, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { freshSeed, PLAYER_NAMES } from '../menu/players.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { Question } from '../system-screen.ts';
import type { Director } from './director.ts';
import { SHARED_KEYS } from './keys.ts';
import { missionOf, roundLimitOf } from './objectives.tsx';
import { pace, PACES } from './pace.ts';

export interface Exits {
  readonly setup: Setup;
  readonly onPlay: (setup: Setup) => void;
  readonly onQuit: () => void;
}

type Props = Exits & { readonly director: Director; readonly onClose: () => void };

function playerName({ players }: Setup, seat: number): string {
  const alone = players.filter((player) => player === 'person').length === 1;
  return players[seat] === 'person' && alone ? 'You' : PLAYER_NAMES[players[seat]!].name;
}

function Sides({ director, setup, missions }: { director: Director; setup: Setup; missions: boolean }): JSX.Element {
  const view = director.view.value;
  const standing = { view, pieces: director.screen.pieces(view) };
  return (
    <div class="sides">
      {view.sides.map((side, seat) => (
        <section key={side.id} class={`seat-${seat}`}>
          <h3>
            <i class="base" />
            {side.name}
            <small>{playerName(setup, seat)}</small>
          </h3>
          {director.screen.forceOf(view, side.id)}
          {missions && <p>{missionOf(standing, side).join(' ')}</p>}
        </section>
      ))}
    </div>
  );
}

function Terms({ pairs, kind }: { pairs: readonly (readonly [string, string])[]; kind: string }): JSX.Element {
  return (
    <dl class={kind}>
      {pairs.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Briefing({ director, setup, onClose, onQuit, begun }: Props & { begun: boolean }): JSX.Element {
  const { scenario, players } = setup;
  const alone = players.indexOf('person') === players.lastIndexOf('person');
  const ownBriefing = alone ? scenario.sides[players.indexOf('person')]?.briefing : undefined;
  const view = director.view.value;
  return (
    <Dialog label="Briefing" kind="wide" onClose={onClose}>
      <h2>
        <small>Briefing · {systemById(scenario.system).name}</small>
        {scenario.name}
      </h2>
      <p class="story">
        {ownBriefing ?? scenario.briefing} {roundLimitOf(view)}
      </p>
      <Sides director={director} setup={setup} missions />
      <Terms pairs={director.screen.primer(view)} kind="primer" />
      <div class="buttons">
        {!begun && <button onClick={onQuit}>Back</button>}
        <button class="primary" onClick={onClose}>
          {begun ? 'Resume' : 'Begin'}
        </button>
      </div>
    </Dialog>
  );
}

export function PauseMenu({
  director,
  setup,
  onPlay,
  onQuit,
  onClose,
  onBriefing,
}: Props & { onBriefing: () => void }): JSX.Element {
  const view = director.view.value;
  const confirmed = (yes: string, line: string, action: () => void) => (): void => {
    void director.ask({ title: `${yes}?`, lines: [line], yes, no: 'Cancel' }).then((sure) => sure && action());
  };
  const concede = (): void => {
    director.concede();
    onClose();
  };
  const side = view.sides.find(({ id }) => id === view.side)!;
  return (
    <Dialog label="Paused" kind="pause" onClose={onClose}>
      <div class="choices">
        <h2>Paused</h2>
        <button class="primary" onClick={onClose}>
          Resume
        </button>
        <button onClick={onBriefing}>Briefing</button>
        <button onClick={confirmed('Restart', 'The battle starts again, with the same seed.', () => onPlay(setup))}>
          Restart
        </button>
        {setup.players.includes('person') && !side.out && (
          <button onClick={confirmed('Concede', `${side.name} will lose the battle.`, concede)}>Concede</button>
        )}
        <button onClick={confirmed('Quit', 'This battle will be gone.', onQuit)}>Quit</button>
        <fieldset>
          <legend class="heading">Speed</legend>
          <div class="segments">
            {PACES.map((option) => (
              <label key={option.name}>
                <input
                  type="radio"
                  name="pace"
                  checked={pace.value === option}
                  onChange={() => (pace.value = option)}
                />
                {option.name}
              </label>
            ))}
          </div>
        </fieldset>
      </div>
      <Terms pairs={[...director.screen.keys, ...SHARED_KEYS]} kind="keys" />
    </Dialog>
  );
}

function verdictOf(view: View, { winner }: Outcome, { players }: Setup): string {
  const seat = view.sides.findIndex(({ id }) => id === winner);
  if (seat < 0) return 'Draw';
  if (players.filter((player) => player === 'person').length !== 1) return 'Battle over';
  return players[seat] === 'person' ? 'Victory' : 'Defeat';
}

export function EndScreen({ director, setup, onPlay, onQuit, onClose }: Props): JSX.Element {
  const view = director.view.value;
  const outcome = view.outcome!;
  const verdict = verdictOf(view, outcome, setup);
  const seat = view.sides.findIndex(({ id }) => id === outcome.winner);
  const rematch = { ...setup, seed: freshSeed() };
  return (
    <Dialog label="The battle is over" kind={`wide end ${verdict.toLowerCase()}`} onClose={onClose}>
      <h2>
        <small>
          {setup.scenario.name} · round {view.round}
        </small>
        {verdict}
      </h2>
      <p class="story">
        {seat >= 0 && <b class={`winner name seat-${seat}`}>Winner: {view.sides[seat]!.name}</b>}
        {outcome.reason}
        <small>Seed: {setup.seed}</small>
      </p>
      <Sides director={director} setup={setup} missions={false} />
      <div class="buttons">
        <button onClick={onClose}>See the field</button>
        <button onClick={onQuit}>Menu</button>
        <button onClick={() => onPlay(withSidesSwapped(rematch))}>Swap sides</button>
        <button class="primary" onClick={() => onPlay(rematch)}>
          Rematch
        </button>
      </div>
    </Dialog>
  );
}

export function QuestionDialog({ question }: { question: Question & { answer(yes: boolean): void } }): JSX.Element {
  return (
    <Dialog label={question.title} onClose={() => question.answer(false)}>
      <h2>{question.title}</h2>
      {question.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="buttons">
        <button onClick={() => question.answer(false)}>
          {question.no}
          <kbd>Esc</kbd>
        </button>
        <button class="primary" onClick={() => question.answer(true)}>
          {question.yes}
          <kbd>Enter</kbd>
        </button>
      </div>
    </Dialog>
  );
}
