import type { JSX } from 'preact';
import { type Setup, withSidesSwapped } from '../../battle/setup.ts';
import type { Outcome, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { LastEvents } from '../access/board-reader.tsx';
import { classes } from '../format.ts';
import { UnusualRules } from '../menu/options-dialog.tsx';
import { freshSeed, PLAYER_NAMES } from '../menu/players.ts';
import { encores, wayOut } from '../places.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RecordButtons } from '../saves/record-buttons.tsx';
import type { Question } from '../system-screen.ts';
import type { Director } from './director.ts';
import { playAnew, quit, watchReplay } from './exits.ts';
import { missionOf, roundLimitOf, standingOf } from './objectives.tsx';

export interface DialogProps {
  readonly director: Director;
  readonly onClose: () => void;
}

function playerName({ players, names }: Setup, seat: number): string {
  if (names?.[seat]) return names[seat];
  const alone = players.filter((player) => player === 'person').length === 1;
  return players[seat] === 'person' && alone ? 'You' : PLAYER_NAMES[players[seat]!].name;
}

function Sides({ director, view, missions }: { director: Director; view: View; missions: boolean }): JSX.Element {
  const standing = standingOf(view, director.screen.roundName);
  return (
    <div class="sides">
      {view.sides.map((side, seat) => (
        <section key={side.id} class={`seat-${seat}`}>
          <h3>
            <i class="base" />
            {side.name}
            <small>{playerName(director.setup, seat)}</small>
          </h3>
          {director.screen.forceOf(view, side.id)}
          {missions && <p>{missionOf(standing, side).join(' ')}</p>}
        </section>
      ))}
    </div>
  );
}

function Primer({ pairs }: { pairs: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <dl class="primer">
      {pairs.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Briefing({ director, onClose, begun }: DialogProps & { begun: boolean }): JSX.Element {
  const { scenario, players } = director.setup;
  const alone = players.indexOf('person') === players.lastIndexOf('person');
  const ownBriefing = alone ? scenario.sides[players.indexOf('person')]?.briefing : undefined;
  const view = director.curtained.value ? director.opening : director.view.value;
  return (
    <Dialog label="Briefing" kind="wide" onClose={onClose}>
      <h2>
        <small>
          Briefing · {director.operation?.name ?? systemById(scenario.system).name}
          {director.practice && ' · Practice'}
        </small>
        {scenario.name}
      </h2>
      <p class="story">
        {ownBriefing ?? scenario.briefing} {roundLimitOf(view, director.screen.roundName)}
      </p>
      <UnusualRules scenario={scenario} />
      <Sides director={director} view={view} missions />
      <Primer pairs={director.screen.primer(view)} />
      <div class="buttons">
        {!begun && <button onClick={() => void quit(director)}>Back</button>}
        <button class="primary" onClick={onClose}>
          {begun ? 'Resume' : 'Begin'}
        </button>
      </div>
    </Dialog>
  );
}

function verdictOf(view: View, { winner }: Outcome, { players, names }: Setup): string {
  const seat = view.sides.findIndex(({ id }) => id === winner);
  if (seat < 0) return 'Draw';
  if (players.filter((player) => player === 'person').length !== 1)
    return names?.[seat] ? `${names[seat]} wins` : 'Battle over';
  return players[seat] === 'person' ? 'Victory' : 'Defeat';
}

export type LookBack = 'report' | 'review';

/** Back from the report or the review, the focus is on its button, so that another Enter starts no rematch. */
export function EndScreen({
  director,
  backFrom,
  onClose,
  onLookBack,
}: DialogProps & { backFrom: LookBack | null; onLookBack: (how: LookBack) => void }): JSX.Element {
  const { setup } = director;
  const view = director.view.value;
  const outcome = view.outcome!;
  const verdict = verdictOf(view, outcome, setup);
  const seat = view.sides.findIndex(({ id }) => id === outcome.winner);
  const rematch = { ...setup, seed: freshSeed() };
  return (
    <Dialog label="The battle is over" kind={classes('wide end', verdict === 'Victory' && 'victory')} onClose={onClose}>
      <h2>
        <small>
          {setup.scenario.name} · {director.screen.roundName.toLowerCase()} {view.round}
          {director.practice && ' · practice'}
        </small>
        {verdict}
      </h2>
      <p class="story">
        {seat >= 0 && <b class={`winner name seat-${seat}`}>Winner: {view.sides[seat]!.name}</b>}
        {outcome.reason}
        <small>Seed: {setup.seed}</small>
      </p>
      {!backFrom && <LastEvents theatre={director} />}
      <Sides director={director} view={view} missions={false} />
      <div class="buttons looking-back">
        {setup.players.includes('person') && (
          <button autofocus={backFrom === 'review'} onClick={() => onLookBack('review')}>
            Review my decisions
          </button>
        )}
        <button autofocus={backFrom === 'report'} onClick={() => onLookBack('report')}>
          Were the dice fair?
        </button>
        <button onClick={() => void watchReplay(director)}>Watch the replay</button>
        <RecordButtons record={() => director.record} />
      </div>
      <div class="buttons">
        <button onClick={onClose}>See the field</button>
        {director.operation ? (
          <button class="primary" onClick={() => void quit(director)}>
            Back to the map
          </button>
        ) : (
          <>
            <button onClick={() => void quit(director)}>{wayOut.value}</button>
            {encores.has(setup.file) && (
              <button onClick={() => void quit(director).then(encores.get(setup.file))}>Another skirmish</button>
            )}
            <button disabled={setup.outdated} onClick={() => playAnew(withSidesSwapped(rematch))}>
              Swap sides
            </button>
            <button class="primary" disabled={setup.outdated} onClick={() => playAnew(rematch)}>
              Rematch
            </button>
          </>
        )}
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
