import type { JSX } from 'preact';
import { percent } from '../../format.ts';
import { Pips } from '../../parts/gauges.tsx';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';
import type { Group } from '../planning/groups.ts';
import type { Plan } from '../planning/plan.ts';
import { seatOf } from '../tokens.ts';
import { ActorCard } from './figure-card.tsx';
import { HELP } from './help.ts';

function Cost({ group }: { group: Group }): JSX.Element {
  const costs = [...new Set(group.choices.filter(({ barred }) => !barred).map(({ ap }) => ap))].toSorted(
    (a, b) => a - b,
  );
  if (costs[0] === 0) return <small>{group.id === 'wait' ? 'One round' : 'Free'}</small>;
  return (
    <small>
      {costs.map((ap, i) => (
        <span key={ap}>
          {i > 0 && ' or '}
          <Pips left={ap} total={ap} label={`${ap} AP`} />
        </span>
      ))}
    </small>
  );
}

/** Each action keeps its place in two rows of five, whichever others a figure has. */
function placeOf({ key }: Group): Record<string, number> {
  const slot = (Number(key) + 9) % 10;
  return { '--row': 1 + Math.floor(slot / 5), '--column': 1 + (slot % 5) };
}

function commitLabel(plan: Plan | null): string {
  if (!plan) return 'Waiting';
  if (plan.refusal && !(plan.group.aim === 'route' && plan.target)) return 'Not possible';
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
  if (!side) return <p class="waiting">The battle is over. Esc shows the result.</p>;
  return (
    <p class={`waiting seat-${seatOf(view, side.id)}`}>
      <b class="name">{controls.actor.value?.name ?? side.name} is acting</b>
      <small>Click to hurry the animation, or press Space to skip ahead.</small>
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
            <button
              key={group.id}
              style={placeOf(group)}
              title={HELP[group.choices[0]!.type]}
              aria-pressed={plan?.group.id === group.id}
              aria-disabled={group.barred !== null}
              onClick={() => controls.choose(group)}
            >
              <span class="title">
                <Icon name={group.icon} />
                {group.name}
              </span>
              {group.barred ? <small class="why">{group.barred.replace(/\.$/, '')}</small> : <Cost group={group} />}
              <kbd>{group.key}</kbd>
            </button>
          ))}
        </nav>
      ) : (
        <Waiting controls={controls} />
      )}
      <div class="commit">
        <button class="primary" disabled={!ready} onClick={() => void controls.commit()}>
          {commitLabel(plan)}
          {ready && <kbd>↵</kbd>}
        </button>
        {view.engagement && (
          <button disabled={!plan} onClick={() => void controls.endTurn()}>
            End turn<kbd>E</kbd>
          </button>
        )}
      </div>
    </>
  );
}
