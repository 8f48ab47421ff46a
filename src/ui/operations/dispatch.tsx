// The story so far: the last thing that happened, and the list of battles.
import type { JSX } from 'preact';
import { listed } from '../../ai/explain/words.ts';
import { battleOf, siteOf } from '../../operations/operation.ts';
import { endingOf, latestNewsOf, livingIn, type Progress, victoriesOf } from '../../operations/progress.ts';
import { PLAYER_NAMES } from '../menu/players.ts';

const RESULTS = { won: 'Won', lost: 'Lost', undone: 'Won, and taken back' } as const;

function Ending({ progress, ending }: { progress: Progress; ending: 'won' | 'lost' }): JSX.Element {
  const { operation, party } = progress;
  const fallen = party.flatMap(({ soldier, fell }) =>
    fell ? `${soldier.name}, at ${battleOf(operation, fell).name}` : [],
  );
  const living = livingIn(party).map(({ name }) => name);
  return (
    <section class={`dispatch ending ${ending}`} role="status">
      <h2>{ending === 'won' ? 'The operation is won' : 'The operation is called off'}</h2>
      {ending === 'won' && <p>{siteOf(operation, victoriesOf(progress).at(-1)!.battle).won}</p>}
      <p>{operation.endings[ending]}</p>
      {living.length > 0 && (
        <p>
          <b>Came home:</b> {listed(living)}.
        </p>
      )}
      {fallen.length > 0 && (
        <p>
          <b>Remembered:</b> {fallen.join('; ')}.
        </p>
      )}
    </section>
  );
}

export function Dispatch({ progress }: { progress: Progress }): JSX.Element {
  const { operation } = progress;
  const ending = endingOf(progress);
  if (ending) return <Ending progress={progress} ending={ending} />;
  const last = latestNewsOf(progress);
  if (!last) return <p>{operation.area.story}</p>;
  const [site, { name }] = [siteOf(operation, last.battle), battleOf(operation, last.battle)];
  const won = last.result === 'won';
  const fallen = won ? last.after.filter(({ fell }) => fell === last.battle).map(({ soldier }) => soldier.name) : [];
  return (
    <section class={`dispatch ${last.result}`} role="status">
      <h2>
        {won ? 'Victory' : 'Defeat'} at {name}
      </h2>
      <p>{won ? site.won : site.lost}</p>
      {fallen.length > 0 && <p class="bad">{listed(fallen)} did not live to see it.</p>}
      {!won && <small>The party stands as it did before the battle. Another try has new dice.</small>}
    </section>
  );
}

export function BattleList({
  progress,
  onWatch,
}: {
  progress: Progress;
  onWatch: (index: number) => void;
}): JSX.Element | null {
  if (progress.attempts.length === 0) return null;
  return (
    <section aria-label="Battles fought">
      <h2 class="heading">Battles fought</h2>
      <ol class="battle-list">
        {progress.attempts.map(({ battle, result, round, level }, i) => {
          const { name } = battleOf(progress.operation, battle);
          return (
            <li key={i}>
              <span>
                <b>{name}</b>
                <small>
                  {RESULTS[result]} · round {round} · {PLAYER_NAMES[level].name}
                </small>
              </span>
              <button aria-label={`Watch ${name}`} onClick={() => onWatch(i)}>
                Watch
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
