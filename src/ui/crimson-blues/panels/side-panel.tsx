import type { JSX } from 'preact';
import { figureById, occupantOf } from '../../../rules/crimson-blues/field.ts';
import { SignList } from '../../hud/signs.tsx';
import { LabLink } from '../../lab/lab-link.tsx';
import { signsOf } from '../tokens.ts';
import type { Controls } from '../controls.ts';
import type { Plan } from '../planning/plan.ts';
import { FigureCard } from './figure-card.tsx';
import { Forecast } from './forecast.tsx';
import { HELP } from './help.ts';
import { describeGround, Position } from './position.tsx';
import { Sheet } from './sheet.tsx';
import { Variants } from './variants.tsx';

function PlanPanel({ controls, plan }: { controls: Controls; plan: Plan }): JSX.Element {
  const { view } = controls;
  const { group, choice, square, target, refusal, forecast } = plan;
  const onFoot = group.aim === 'route';
  const ground = square && !target && group.aim !== 'none' ? describeGround(view, square) : null;
  const showsPosition =
    view.engagement !== null && !forecast && (onFoot || group.id === 'cover' || (group.id === 'fire' && !target));
  return (
    <section class="plan" aria-label="Forecast">
      <h2 class="heading">
        {choice.name}
        <small>
          {target && (
            <span class="pocket">
              {target.name}
              {choice.arm && ' · '}
            </span>
          )}
          {[choice.arm?.weapon.name, ground].filter(Boolean).join(' · ')}
        </small>
      </h2>
      {(!onFoot || plan.journey) && <Variants controls={controls} plan={plan} />}
      {refusal && !(onFoot && target) && <p class="warning">{refusal}</p>}
      {forecast && plan.commands[0] && <LabLink view={view} command={plan.commands[0]} />}
      {forecast && <Forecast view={view} plan={plan} forecast={forecast} />}
      {!forecast?.check && (!plan.journey || !view.engagement) && <p class="note">{HELP[choice.type]}</p>}
      {showsPosition && <Position controls={controls} plan={plan} />}
      {onFoot && !plan.journey && <SignList signs={signsOf(view, plan.actor)} />}
    </section>
  );
}

export function SidePanel({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const square = controls.square.value;
  const plan = controls.plan.value;
  const pointed = square && !controls.desk.showing.value ? occupantOf(view, square) : undefined;
  const inspected = controls.inspected.value === null ? undefined : figureById(view, controls.inspected.value);
  return (
    <>
      <div class="details">
        {pointed && pointed.id !== plan?.actor.id && (
          <FigureCard view={view} figure={pointed} onInspect={() => controls.inspect(pointed.id)} />
        )}
        {plan && <PlanPanel controls={controls} plan={plan} />}
      </div>
      {inspected && <Sheet view={view} figure={inspected} onClose={() => (controls.inspected.value = null)} />}
    </>
  );
}
