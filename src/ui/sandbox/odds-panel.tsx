// The question and its answer: who attacks whom with what, and the system's own forecast.
import type { JSX } from 'preact';
import { figureById } from '../../rules/match/figures.ts';
import type { Survey } from '../../sandbox/kit.ts';
import { layOut } from '../../sandbox/layout.ts';
import {
  aimAt,
  askedIn,
  attacksIn,
  namedAttack,
  outlookIn,
  type Prospect,
  prospectOf,
} from '../../sandbox/prospects.ts';
import { placedAs } from '../../sandbox/scene.ts';
import type { Trait } from '../../sandbox/traits.ts';
import { classes, percent } from '../format.ts';
import { LabLink } from '../lab/lab-link.tsx';
import { forPointer } from '../pages/touch.ts';
import { Icon } from '../parts/icon.tsx';
import type { Bench } from './bench.ts';
import { TraitForm } from './parts/trait-form.tsx';

type Props = { readonly bench: Bench };

function coverWords({ seen, cover, note }: Survey): string {
  return !seen ? 'Not seen' : cover > 0 ? `Cover ${cover}, ${note}` : 'In the open';
}

function oddsWords(prospect: Prospect | null): string {
  return prospect?.allowed ? percent(prospect.allowed.odds) : '–';
}

function Parties({ bench: { scene, hands } }: Props): JSX.Element {
  const { chosen, target, figures } = scene;
  const options = (except: string | null): JSX.Element[] =>
    figures
      .filter(({ entry }) => entry.id !== except)
      .map(({ entry }) => (
        <option key={entry.id} value={entry.id}>
          {entry.name}
        </option>
      ));
  const seatOf = (id: unknown): string | undefined => placedAs(scene, id) && `seat-${placedAs(scene, id)!.seat}`;
  return (
    <div class="parties">
      <select
        class={seatOf(chosen)}
        aria-label="Attacker"
        value={chosen ?? ''}
        onChange={(event) => hands.choose(event.currentTarget.value || null)}
      >
        <option value="">Attacker…</option>
        {options(null)}
      </select>
      <button
        aria-label="Swap attacker and target"
        title="Swap (X)"
        disabled={typeof target !== 'string'}
        onClick={() => hands.swap()}
      >
        <Icon name="reload" />
      </button>
      <select
        class={seatOf(target)}
        aria-label="Target"
        disabled={chosen === null}
        value={typeof target === 'string' ? target : ''}
        onChange={(event) => hands.aim(event.currentTarget.value || null)}
      >
        <option value="">{target && typeof target !== 'string' ? `Square ${target.join()}` : 'Target…'}</option>
        {options(chosen)}
      </select>
    </div>
  );
}

function AttackPicker({ bench: { scene, history } }: Props): JSX.Element {
  const [aim, asked, named] = [aimAt(scene, scene.target), askedIn(scene), namedAttack(scene)];
  const attack = asked?.attack ?? named;
  const dials =
    attack?.dials.map((dial) => ({ ...dial, value: asked?.dials[dial.key] ?? scene.dials[dial.key] ?? dial.value })) ??
    [];
  const setDial = ({ key }: Trait, value: unknown): void =>
    void history.ask((now) => ({ ...now, dials: { ...now.dials, [key]: value } }));
  return (
    <>
      <select
        aria-label="Kind of attack"
        value={named?.id ?? ''}
        onChange={({ currentTarget: { value } }) => history.ask((now) => ({ ...now, attack: value || null }))}
      >
        <option value="">
          {asked && !named ? `First allowed: ${asked.attack.name}` : 'The first attack that is allowed'}
        </option>
        {attacksIn(scene).map((each) => (
          <option key={each.id} value={each.id}>
            {each.name}
            {aim && each !== named && `: ${oddsWords(prospectOf(scene, each, aim))}`}
          </option>
        ))}
      </select>
      <TraitForm traits={dials} onSet={setDial} onFault={(message) => history.notify(message)} />
      {named?.aim === 'square' && <p class="note">{forPointer('Aim at a figure, or click any square.')}</p>}
    </>
  );
}

function Verdict({ bench: { scene } }: Props): JSX.Element | null {
  const survey = outlookIn(scene).find(({ aim }) => aim.figure.id === scene.target)?.survey;
  if (!survey) return null;
  return (
    <p class="sighting" role="status">
      <b class={survey.seen ? 'good' : 'bad'}>{survey.seen ? 'In sight' : 'Out of sight'}</b>
      <span>
        {survey.distance}
        {survey.seen && <small>{coverWords(survey)}</small>}
      </span>
    </p>
  );
}

function Everyone({ bench: { scene, hands } }: Props): JSX.Element | null {
  const outlook = outlookIn(scene);
  if (outlook.every(({ aim }) => aim.figure.id === scene.target)) return null;
  return (
    <div>
      <table class="odds-table everyone" aria-label="Against everyone">
        <thead>
          <tr>
            <th>From {figureById(layOut(scene), scene.chosen)!.name}</th>
            <th>Range and cover</th>
            <th>Odds</th>
          </tr>
        </thead>
        <tbody>
          {outlook.map(({ aim: { figure }, survey, prospect }) => (
            <tr key={figure.id} class={`seat-${placedAs(scene, figure.id)!.seat}`}>
              <th scope="row">
                <button class="bare name" onClick={() => hands.aim(figure.id)}>
                  <i class="base" />
                  {figure.name}
                </button>
              </th>
              <td>
                <small>{survey.distance}</small>
                <small>{coverWords(survey)}</small>
              </td>
              <td class={classes(prospect?.allowed && 'aim')} title={prospect?.refusal ?? prospect?.attack.name}>
                {oddsWords(prospect)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function advice({ scene }: Bench): string | null {
  if (scene.figures.length < 2)
    return 'Place two figures of different sides: pick one from the roster, and click the board.';
  if (scene.chosen === null)
    return 'Click a figure to see what it sees, and its odds against everyone. Drag anything to move it.';
  return scene.target === null
    ? 'Click an enemy for the whole forecast. Click it again to turn the question round.'
    : null;
}

export function OddsPanel({ bench }: Props): JSX.Element {
  const { scene, lens } = bench;
  const asked = askedIn(scene);
  const allowed = asked?.allowed;
  const hint = advice(bench);
  return (
    <div class="details">
      <fieldset class="question" aria-label="The question" disabled={bench.isBusy}>
        <Parties bench={bench} />
        <Verdict bench={bench} />
        {scene.chosen !== null && <AttackPicker bench={bench} />}
        {hint && <p class="note">{forPointer(hint)}</p>}
      </fieldset>
      {asked && (
        <section class="plan" aria-label="Forecast">
          {allowed ? (
            <>
              <lens.Forecast view={allowed.view} command={allowed.lineUp.command} forecast={allowed.forecast} />
              {!bench.isBusy && <LabLink view={allowed.view} command={allowed.lineUp.command} />}
            </>
          ) : (
            <p class="warning">{asked.refusal}</p>
          )}
        </section>
      )}
      {!bench.isBusy && <Everyone bench={bench} />}
    </div>
  );
}
