import type { JSX } from 'preact';
import { percent } from '../../format.ts';
import { Pips } from '../../parts/gauges.tsx';
import { ActionButton } from '../../hud/action-button.tsx';
import { BattleOver } from '../../hud/battle-over.tsx';
import { CommitButtons, EndTurnButton } from '../../hud/commit-buttons.tsx';
import type { Controls } from '../controls.ts';
import type { Group } from '../planning/groups.ts';
import type { Plan } from '../planning/plan.ts';
import { seatOf } from '../../hud/seats.ts';
import { ActorCard } from './figure-card.tsx';
import { HELP } from './help.ts';
import { inBrief } from './reasons.ts';

function Cost({ group }: { group: Group }): JSX.Element {
  const costs = [...new Set(group.choices.filter(({ barred }) => !barred).map(({ ap }) => ap))].toSorted(
    (a, b) => a - b,
  );
  if (costs[0] === 0) return <>{group.id === 'wait' ? 'One round' : 'Free'}</>;
  return (
    <>
      {costs.map((ap, i) => (
        <span key={ap}>
          {i > 0 && ' or '}
          <Pips left={ap} total={ap} label={`${ap} AP`} />
        </span>
      ))}
    </>
  );
}

function commitLabel(plan: Plan | null, over: boolean): string {
  if (!plan) return over ? 'Battle over' : 'Waiting';
  if (plan.refusal && !(plan.group.aim === 'route' && plan.target)) return inBrief(plan.refusal) ?? 'Not possible';
  if (plan.commands.length === 0)
    return { route: 'Pick a square', square: 'Pick a square', enemy: 'Pick a target', ally: 'Pick an ally', none: '' }[
      plan.group.aim
    ];
  const verbs: Record<string, string> = { fire: 'Fire', suppress: 'Suppress', together: 'Go', alone: 'Go' };
  const name = plan.choice.type === 'indirect-fire' ? 'Fire' : (verbs[plan.group.id] ?? plan.choice.name);
  if (plan.forecast) return `${name} · ${percent(plan.forecast.chance)}`;
  return plan.journey && plan.ap > 0 ? `${name} · ${plan.ap} AP` : name;
}

function Waiting({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const side = view.sides.find(({ id }) => id === view.toAct);
  if (!side) return <BattleOver />;
  return (
    <p class={`waiting seat-${seatOf(view, side.id)}`}>
      <b class="name">{controls.actor.value?.name ?? side.name} is acting</b>
      <small class="by-mouse">Click to hurry the animation, or press Space to skip ahead.</small>
      <small class="by-touch">Tap the board to hurry the animation.</small>
    </p>
  );
}

export function ActionBar({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const actor = controls.actor.value;
  const plan = controls.plan.value;
  const ready = plan !== null && plan.commands.length > 0;
  return (
    <>
      {actor ? (
        <ActorCard
          view={view}
          figure={actor}
          spending={ready ? plan.ap : 0}
          onInspect={() => controls.inspect(actor.id)}
        />
      ) : (
        <div class="actor" />
      )}
      {view.toAct === view.side && controls.desk.byPerson(view.side) ? (
        <nav class="actions" aria-label="Actions" inert={!controls.desk.myTurn.value}>
          {controls.groups.value.map((group) => (
            <ActionButton
              key={group.id}
              name={group.name}
              icon={group.icon}
              hotkey={group.key}
              hint={HELP[group.choices[0]!.type]}
              pressed={plan?.group.id === group.id}
              barred={group.barred}
              brief={inBrief(group.barred ?? '')}
              cost={<Cost group={group} />}
              onClick={() => controls.choose(group)}
            />
          ))}
        </nav>
      ) : (
        <Waiting controls={controls} />
      )}
      <CommitButtons
        controls={controls}
        label={commitLabel(plan, view.outcome !== null)}
        ready={ready}
        chosen={controls.pinned.value !== null || controls.wish.value.group !== undefined}
      >
        {view.engagement && <EndTurnButton controls={controls} enabled={plan !== null} />}
      </CommitButtons>
    </>
  );
}
