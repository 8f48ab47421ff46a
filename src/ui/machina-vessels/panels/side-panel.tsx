import type { JSX } from 'preact';
import { landingChance } from '../../../rules/machina-obscura/core/attack.ts';
import { actorOf, figureById, type Speed, type Vessel, type VesselView } from '../../../rules/machina-vessels/field.ts';
import { fallsFromAbove, lengthsBetween, rakes } from '../../../rules/machina-vessels/gunnery.ts';
import { mountOf } from '../../../rules/machina-vessels/sailing.ts';
import { distanceAt, playableCards, SPEED_NAMES, speedRefusal, turnAt } from '../../../rules/machina-vessels/speed.ts';

import { percent } from '../../format.ts';
import { ProspectTable } from '../../hud/prospect-table.tsx';
import { CardTable } from '../../machina-obscura/core/card-table.tsx';
import { nameOf } from '../../machina-obscura/core/card-view.ts';
import { Forecast } from '../../machina-obscura/core/forecast.tsx';
import { Prompt } from '../../machina-obscura/core/prompt.tsx';
import { ReadyCards } from '../../machina-obscura/core/ready-cards.tsx';
import { effectOf } from '../../machina-obscura/core/situation.ts';
import { LabLink } from '../../lab/lab-link.tsx';
import { inLengths } from '../charting.ts';
import type { Controls } from '../controls.ts';
import type { Plan } from '../plan.ts';
import { prospectsOf, type Shot } from '../prospects.ts';
import { coursesAt } from '../steering.ts';
import { mishapOf } from '../words.ts';
import { Guns } from './guns.tsx';
import { HELP } from './help.ts';
import { Sheet, VesselCard } from './vessel.tsx';

function SpeedPanel({ view, vessel, speed }: { view: VesselView; vessel: Vessel; speed: Speed }): JSX.Element {
  const refusal = speedRefusal(vessel, speed);
  const steps = turnAt(vessel, speed);
  const doomed = !refusal && coursesAt(view, vessel, speed).every((course) => mishapOf(course));
  const next = playableCards({ ...vessel, speed }).map((card) => SPEED_NAMES[card]);
  return (
    <section class="plan" aria-label="Speed Card">
      <h2 class="heading">
        {SPEED_NAMES[speed]}
        <small>
          Goes {inLengths(distanceAt(vessel, speed))} · {steps > 0 ? `turns ${15 * steps}° twice` : 'cannot turn'}
        </small>
      </h2>
      {refusal && <p class="warning">{refusal}</p>}
      {doomed && <p class="warning">As things stand, every course at this speed collides or leaves the field.</p>}
      <p class="note">{HELP.ring}</p>
      {!refusal && <p class="note">Next turn: {next.join(', ')}.</p>}
    </section>
  );
}

function Position({ view }: { view: VesselView }): JSX.Element {
  const prospects = prospectsOf(view);
  const cell = (shot: Shot | null): string =>
    shot ? `${percent(landingChance(shot.attack))}${shot.raking ? ' rake' : ''}` : '–';
  if (prospects.length === 0) return <p class="note">No weapon bears from there, either way.</p>;
  const rows = prospects.map(({ enemy, shot, threat }) => ({
    enemy: nameOf(view, enemy.id),
    attack: cell(shot),
    threat: cell(threat),
  }));
  return <ProspectTable from="there" threatHint="From where it is now. It will move before it fires." rows={rows} />;
}

/** The other weapons or repairs that could be chosen; or, if none can, why not. */
function Options({ controls, plan }: { controls: Controls; plan: Plan }): JSX.Element {
  const options = controls.options.value;
  const ready = options.filter((option) => option.ready);
  if (ready.length === 0) {
    const alike = new Set(options.map(({ refusal }) => refusal)).size === 1;
    const reasons = alike ? [plan.refusal] : options.map(({ title, refusal }) => `${title}: ${refusal}`);
    return (
      <>
        {reasons.map((reason) => (
          <p key={reason} class="warning">
            {reason}
          </p>
        ))}
      </>
    );
  }
  if (ready.length === 1) return <></>;
  return (
    <div class="chips" role="group" aria-label="Ways to do it">
      {ready.map((option) => (
        <button key={option.title} aria-pressed={option === plan} onClick={() => controls.chooseOption(option)}>
          {option.title}
        </button>
      ))}
      <kbd>W</kbd>
    </div>
  );
}

export function platingOf(view: VesselView, { forecast }: Pick<Plan, 'forecast'>): string {
  const attack = forecast?.attack;
  if (!attack) return 'Armour is no help';
  const [attacker, target] = [figureById(view, attack.attacker)!, figureById(view, attack.target)!];
  const mount = mountOf(attacker, attack.weapon)!;
  if (fallsFromAbove(mount)) return 'Whole: what falls from above never rakes';
  return rakes(attacker, mount, target)
    ? 'Halved: the shot rakes its length'
    : 'Whole: a shot at bow or stern halves it';
}

function PlanPanel({ controls, plan }: { controls: Controls; plan: Plan }): JSX.Element {
  const { view } = controls;
  const { title, command, ap, forecast, voyage } = plan;
  const wish = controls.wish.value;
  const actor = actorOf(view);
  const mishap = voyage && mishapOf(voyage.course);
  const target = command?.type === 'fire' ? figureById(view, command.target) : undefined;
  const card = controls.chosenCard.value?.card;
  const help = card ? effectOf(view, card) : (HELP as Record<string, string>)[command?.type ?? ''];

  return (
    <section class="plan" aria-label="Forecast">
      <h2 class="heading">
        {target && !plan.ready ? 'No shot' : title}
        <small>
          {voyage && `${SPEED_NAMES[actor!.speed]} · ${inLengths(distanceAt(actor!, actor!.speed))} lengths`}
          {target && <span class="pocket">{target.name} · </span>}
          {target && `Range ${lengthsBetween(actor!, target).toFixed(1)} · `}
          {ap > 0 && `${ap} AP`}
        </small>
      </h2>
      <Options controls={controls} plan={plan} />
      {mishap && <p class="warning">{mishap}.</p>}
      {help && !mishap && <p class="note">{help}</p>}
      {!wish && <ReadyCards controls={controls} />}

      {forecast && <Forecast view={view} forecast={forecast} plating={platingOf(view, plan)} />}
      {voyage && !voyage.course.offTheField && <Position view={voyage.arrival} />}
      {forecast && command && <LabLink view={view} command={command} />}
    </section>
  );
}

export function SidePanel({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const [vessel, plan, speed] = [controls.vessel.value, controls.plan.value, controls.speed.value];
  const aimedAt = plan?.command?.type === 'fire' ? figureById(view, plan.command.target) : undefined;
  const shown = controls.desk.showing.value ? undefined : (aimedAt ?? controls.pointed.value);
  const inspected = figureById(view, controls.inspected.value);
  const lying = plan?.voyage && !plan.voyage.course.offTheField ? plan.voyage.arrival : view;
  const armed = (speed || controls.phase.value === 'acting') && figureById(lying, vessel?.id);
  const explained = controls.phase.value === 'acting' || controls.wish.value !== null;
  return (
    <>
      {controls.phase.value === 'answering' && <Prompt controls={controls} />}
      <div class="details">
        {controls.ruler.inHand.value && (
          <p class="note aim">Drag to measure, or mark each end. The Ruler switch puts it down.</p>
        )}
        {shown && shown !== vessel && (
          <VesselCard view={view} vessel={shown} onInspect={() => controls.inspect(shown.id)} />
        )}
        {vessel && speed && <SpeedPanel view={view} vessel={vessel} speed={controls.pointedSpeed.value ?? speed} />}
        {plan && explained && <PlanPanel controls={controls} plan={plan} />}
        {armed && !plan?.forecast && <Guns view={lying} vessel={armed} there={lying !== view} />}
      </div>
      <CardTable controls={controls} />
      {inspected && <Sheet view={view} vessel={inspected} onClose={() => controls.inspect(undefined)} />}
    </>
  );
}
