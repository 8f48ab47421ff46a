import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { AI_LEVELS, type AiLevel } from '../../ai/levels.ts';
import { whyNotFight } from '../../operations/advance.ts';
import { battleOf, type Site } from '../../operations/operation.ts';
import { endingOf, patientsOf, type Progress } from '../../operations/progress.ts';
import { PLAYER_NAMES } from '../menu/players.ts';
import { hrefOf } from '../pages/address.ts';
import { type Standing, standingOf } from './area-map.tsx';

const OUT_OF_REACH: Partial<Record<Standing, string>> = {
  ahead: 'Win the battles before it first',
  won: 'Already won',
  passed: 'You took another road',
};

interface Props {
  readonly progress: Progress;
  readonly site: Site;
  readonly level: Signal<AiLevel>;
  readonly onFight: () => void;
  readonly onResume: () => void;
  readonly onHeal: (id: string) => void;
  readonly onTakeUp: () => void;
}

function LevelPicker({ level }: Pick<Props, 'level'>): JSX.Element {
  return (
    <fieldset class="seat-1">
      <legend class="heading">
        Opponent<small>{PLAYER_NAMES[level.value].hint}</small>
      </legend>
      <div class="segments">
        {AI_LEVELS.map((each) => (
          <label key={each}>
            <input type="radio" name="opponent" checked={level.value === each} onChange={() => (level.value = each)} />
            {PLAYER_NAMES[each].name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The one thing to do next. */
export function Orders({ progress, site, level, onFight, onResume, onHeal, onTakeUp }: Props): JSX.Element {
  const { operation, underWay, attempts } = progress;
  const ending = endingOf(progress);
  const [patient] = patientsOf(progress);
  const gold = (words: string, action: () => void): JSX.Element => (
    <button class="primary" onClick={action}>
      {words}
    </button>
  );
  if (ending === 'won')
    return (
      <a class="button primary" href={hrefOf('operations')}>
        See the operations
      </a>
    );
  if (ending === 'lost') return gold('Take it up again', onTakeUp);
  if (underWay) return gold(`Back to ${battleOf(operation, underWay).name}`, onResume);
  if (patient) return gold('See to the wounded', () => onHeal(patient.id));
  const refusal = whyNotFight(progress, site.battle);
  const { name } = battleOf(operation, site.battle);
  if (refusal !== null)
    return (
      <button class="primary" disabled>
        {OUT_OF_REACH[standingOf(progress, site)] ?? refusal}
      </button>
    );
  return (
    <>
      <LevelPicker level={level} />
      <button class="primary" onClick={onFight}>
        {attempts.some(({ battle }) => battle === site.battle) ? `Try ${name} again` : `Fight at ${name}`}
      </button>
    </>
  );
}
