import type { JSX } from 'preact';
import { DEED_NEEDS } from '../../../rules/cyborg-commando/deeds.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { HabitSwitch } from '../../hud/habit-switch.tsx';
import { seatOf } from '../../hud/seats.ts';
import type { Controls } from '../controls.ts';
import { futileDeeds } from '../planning/aiming.ts';
import { mayAnnounce } from '../planning/intentions.ts';
import { settledAim } from '../planning/standing-orders.ts';
import { FighterCard, Sheet } from './fighter.tsx';
import { AttackForecast, CheckForecast } from './forecast.tsx';

interface Props {
  readonly controls: Controls;
}

const GUIDES = {
  announce: [
    'Choose actions below. Each drops into its phase of both cycles; choose it there to take it back.',
    'Choose a square for a route, numbered by phase, and an enemy for a standing target and the odds.',
    'Plan for each of your figures, by its portrait at the top, before you announce.',
  ],
  revise: [
    'Choose other actions below, or keep the plan. In a full cycle, a new action takes the place of the oldest.',
  ],
  move: [
    'Paused. Choose a square to change a route, an enemy to change a target, or an action on the timeline to forgo it.',
  ],
  act: [],
} as const;

function Guide({ controls }: Props): JSX.Element {
  const { view, desk } = controls;
  const { step, phase } = view;
  const revisers = view.figures.filter((fighter) => mayAnnounce(view, fighter)).map(({ name }) => name);
  return (
    <section aria-label="What to do">
      <h2 class="heading">
        {step === 'announce' ? 'Plan the turn' : step === 'revise' ? 'Revise?' : `Phase ${phase}: movement`}
        {desk.shared && <small class={`name seat-${seatOf(view, view.side)}`}>{desk.nameOf(view.side)}</small>}
      </h2>
      {step === 'revise' && (
        <p>
          <b>{new Intl.ListFormat('en-GB').format(revisers)}</b> left an action of the first cycle unused, and so may
          change phases 6 to 10.
        </p>
      )}
      {GUIDES[step].map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
    </section>
  );
}

/** Why the turn has stopped for this attack. */
function Reason({ controls }: Props): JSX.Element | null {
  const choice = controls.choice.value;
  if (!choice || choice.aims.length === 0) return null;
  const settled = settledAim(controls.view, choice, controls.notebook.page);
  return (
    <p class="call">
      <b>{choice.fighter.name}.</b> {typeof settled === 'string' ? settled : 'Paused.'}
    </p>
  );
}

function Futility({ controls }: Props): JSX.Element | null {
  const view = controls.previewed.value;
  const fighter = figureById(view, controls.actor.value?.id);
  const [first] = fighter ? futileDeeds(view, fighter) : [];
  if (!first) return null;
  return (
    <p class="warning">
      {fighter!.name} will not be in place in phase {first.phase}. {DEED_NEEDS[first.action]}
    </p>
  );
}

function Habits({ controls }: Props): JSX.Element {
  const { notebook } = controls;
  const { picksTargets, stopsToRevise } = notebook.page;
  const routed = !controls.choice.value && (controls.desk.shared || controls.actor.value?.route.length);
  return (
    <div class="habits chips slim">
      <HabitSwitch
        name="Pick targets for me"
        hint="Never stop for a target: take the one with the best odds"
        on={picksTargets}
        onChange={(on) => notebook.write({ picksTargets: on })}
      />
      <HabitSwitch
        name="Never revise"
        hint="Keep the second cycle as announced, without asking"
        on={!stopsToRevise}
        onChange={(on) => notebook.write({ stopsToRevise: !on })}
      />
      <button disabled={!routed} title="Rub out the selected figure’s route" onClick={() => controls.halt()}>
        Stay put
      </button>
    </div>
  );
}

export function SidePanel({ controls }: Props): JSX.Element {
  const { view, desk } = controls;
  const [aim, deed, pointed] = [controls.aim.value, controls.deed.value, controls.pointed.value];
  const asked = desk.myTurn.value;
  const shown = (desk.showing.value ? null : pointed) ?? aim?.shot.target;
  const inspected = figureById(view, controls.inspected.value);
  return (
    <>
      <div class="details turn-details">
        <Reason controls={controls} />
        {asked && <Futility controls={controls} />}
        {asked && !controls.choice.value && (!aim || view.step !== 'announce') && <Guide controls={controls} />}
        {shown && (
          <FighterCard
            controls={controls}
            fighter={shown}
            inUse={shown.id === aim?.shot.target.id ? aim.shot.weapon.form : undefined}
          />
        )}
        {aim && shown?.id === aim.shot.target.id && <AttackForecast controls={controls} aim={aim} />}
        {deed && <CheckForecast controls={controls} deed={deed} />}
      </div>
      {desk.byPerson(view.side) && !view.outcome && <Habits controls={controls} />}
      {inspected && <Sheet view={view} fighter={inspected} onClose={() => controls.inspect(undefined)} />}
    </>
  );
}
