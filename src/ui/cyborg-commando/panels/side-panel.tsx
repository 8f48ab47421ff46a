import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DEED_NEEDS } from '../../../rules/cyborg-commando/deeds.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { series } from '../../format.ts';
import { HabitSwitch } from '../../hud/habit-switch.tsx';
import { seatOf } from '../../hud/seats.ts';
import { TargetPicker } from '../../hud/target-picker.tsx';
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
    'Choose weapons below, a square to walk to, and an enemy to aim at. Do so for each of your figures, and announce.',
    'Each weapon fires in its own phase, in both five-phase cycles. Choose it on the timeline to take it back.',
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
          <b>{series(revisers)}</b> left an action of the first cycle unused, and so may change phases 6 to 10.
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

function Targets({ controls }: Props): JSX.Element | null {
  const [candidates, choice] = [controls.candidates.value, controls.choice.value];
  if (candidates.length < (choice ? 2 : 1)) return null;
  return (
    <TargetPicker
      candidates={candidates}
      chosen={choice ? controls.aim.value?.shot.target.id : undefined}
      onPick={(square) => controls.aimAt(square)}
    />
  );
}

/** Why the turn has stopped for this attack. */
function Reason({ controls }: Props): JSX.Element | null {
  const choice = controls.choice.value;
  // On a small screen, the target that the question is about may be out of view.
  useEffect(() => {
    const target = choice && controls.aim.peek()?.shot.target;
    if (target) controls.desk.reveal(target.at);
  }, [choice?.fighter.id, choice?.action, controls.view.phase]);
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
        {asked && (controls.choice.value || !aim) && <Targets controls={controls} />}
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
