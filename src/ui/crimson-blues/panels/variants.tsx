import type { JSX } from 'preact';
import { percent } from '../../format.ts';
import { Pips } from '../../parts/gauges.tsx';
import type { Controls } from '../controls.ts';
import { type Plan, planOf, type Wish } from '../planning/plan.ts';
import { ammunitionOf } from './figure-card.tsx';
import { HELP } from './help.ts';

/** The kinds of the chosen action, its weapons, and STR or DEX: each with what it would make of the same aim. */
export function Variants({ controls, plan }: { controls: Controls; plan: Plan }): JSX.Element {
  const { group, choice, actor, square } = plan;
  const wish = controls.wish.value.group === group.id ? controls.wish.value : {};
  const planWith = (change: Wish): Plan | null =>
    planOf(controls.view, actor.id, { ...wish, group: group.id, ...change }, square);
  const types = [...new Set(group.choices.map(({ type }) => type))];
  const arms = [...new Set(group.choices.flatMap(({ arm }) => arm ?? []))];
  const [command] = plan.commands;
  const chip = (change: Wish, chosen: boolean, label: JSX.Element | string, hint?: string): JSX.Element => {
    const refusal = planWith(change)?.refusal ?? null;
    const choose = (): void =>
      refusal && !chosen && plan.commands.length > 0 ? controls.desk.notify(refusal) : controls.refine(change);
    return (
      <button
        key={JSON.stringify(change)}
        aria-pressed={chosen}
        aria-disabled={refusal !== null}
        title={refusal ?? hint}
        onClick={choose}
      >
        {label}
      </button>
    );
  };
  const kind = (type: (typeof types)[number]): JSX.Element => {
    const other = planWith({ type })!;
    const label = (
      <>
        {other.choice.name.replace(' Fire', '')}
        <small>
          <Pips left={other.ap} total={other.ap} label={`${other.ap} AP`} />
          {other.forecast
            ? percent(other.forecast.chance)
            : other.choice.stamina > 0 && `${other.choice.stamina} Stamina`}
        </small>
      </>
    );
    return chip({ type }, type === choice.type, label, HELP[type]);
  };
  return (
    <>
      {types.length > 1 && <div class="chips">{types.map(kind)}</div>}
      {(arms.length > 1 || group.id === 'melee') && (
        <div class="chips slim">
          {arms.map((arm) =>
            chip(
              { weapon: arm.weapon.id, type: undefined },
              arm === choice.arm,
              `${arm.weapon.name} ${ammunitionOf(arm)}`,
              'Next weapon (W)',
            ),
          )}
          {command &&
            'attribute' in command &&
            (['str', 'dex'] as const).map((attribute) =>
              chip({ attribute }, command.attribute === attribute, attribute.toUpperCase()),
            )}
        </div>
      )}
    </>
  );
}
