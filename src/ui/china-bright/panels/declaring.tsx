import type { JSX } from 'preact';
import { widthLeft } from '../../../rules/china-bright/awareness.ts';
import { defenceOf } from '../../../rules/china-bright/body.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { percent } from '../../format.ts';
import { ActionButton } from '../../hud/action-button.tsx';
import type { IconName } from '../../parts/icon.tsx';
import { type Controls, MODE_KEYS } from '../controls.ts';
import type { Drafted } from '../planning/drafting.ts';
import { actionName, weaponTrait } from '../words.ts';

interface Props {
  readonly controls: Controls;
  readonly draft: Drafted;
}

const MODES: Readonly<
  Record<keyof typeof MODE_KEYS, readonly [name: string, icon: IconName, cost: string, lack: string, hint: string]>
> = {
  'called-shot': [
    'Called Shot',
    'fire',
    '−2 to −4 dice',
    'No target',
    'Name a wound box and a body part. You get a free Target Die at that Height, and any lower land fails.',
  ],
  'attack-armour': [
    'At armour',
    'cover',
    '−2 dice',
    'None in reach',
    'A land wider than its Protection, or higher than its Cover, takes 1 Ablation. At 0 the armour is ruined.',
  ],
  shove: [
    'Shove',
    'shove',
    '1 square',
    'Nobody beside',
    'Pushes an enemy one square: off a ledge, into fire or onto a rail.',
  ],
  'first-aid': [
    'First aid',
    'aid',
    'An ally',
    'No patient',
    'Empties a Soft or Serious box no higher than the land. With a trauma kit, any land stops Dying.',
  ],
  douse: ['Douse', 'drop', 'Any land', 'No flames', 'Puts out a burn, your own or that of an ally beside you.'],
};

export function Actions({ controls, draft: { actor } }: Props): JSX.Element {
  const { declarer } = controls;
  const { mode, weapon: chosen } = declarer.tool;
  const last = actor.declaration.actions.at(-1);
  const inUse =
    mode === 'shove' || mode === 'first-aid' || mode === 'douse'
      ? null
      : (chosen ?? (last?.do === 'attack' && last.weapon));
  return (
    <nav class="actions compact" aria-label="Actions">
      {actor.arms.map(({ weapon, uses }, i) => (
        <ActionButton
          key={weapon.id}
          name={weapon.name}
          icon={
            weapon.harm === 'burn' ? 'flame' : weapon.harm === 'shock' ? 'bolt' : weapon.range > 1 ? 'burst' : 'blade'
          }
          hotkey={`${i + 1}`}
          hint={`Range ${weapon.range}. Unless you choose one, the weapon with the best odds is used.`}
          pressed={inUse === weapon.id}
          barred={uses === 0 ? 'None left' : null}
          cost={[weapon.range > 1 ? `Range ${weapon.range}` : 'Close', weaponTrait(weapon), uses !== null && `×${uses}`]
            .filter(Boolean)
            .join(', ')}
          onClick={() => controls.takeWeapon(weapon.id)}
        />
      ))}
      <ActionButton
        name="Guard"
        icon="cover"
        hotkey="G"
        hint={`Dodges any attack that can be flexed to fit ${landName(defenceOf(actor))}. You may still act, but after everyone else.`}
        pressed={actor.declaration.guard}
        barred={null}
        cost={`Dodge ≤${landName(defenceOf(actor))}`}
        onClick={() => declarer.toggleGuard()}
      />
      {(Object.keys(MODES) as (keyof typeof MODES)[]).map((each) => {
        const [name, icon, cost, lack, hint] = MODES[each];
        const barred = mode !== each && declarer.targetsFor({ mode: each, weapon: null }).length === 0 ? lack : null;
        return (
          <ActionButton
            key={each}
            name={name}
            icon={icon}
            hotkey={MODE_KEYS[each]}
            hint={hint}
            pressed={mode === each}
            barred={barred}
            cost={cost}
            onClick={() => controls.takeMode(each)}
          />
        );
      })}
    </nav>
  );
}

/** The declaration in words, and what its Awareness still has room for. */
export function Sentence({ controls, draft: { actor, forecast } }: Props): JSX.Element {
  const { view, declarer } = controls;
  const { to, sprint, guard, actions } = actor.declaration;
  const nameOf = (id: string): string => figureById(view, id)!.name;
  const last = actions.at(-1);
  const room = last !== undefined && widthLeft(view, actor) > 0;
  return (
    <div class="sentence" role="group" aria-label="Declaration">
      <span>{sprint ? 'Sprint' : to ? 'Move' : 'Stay'}</span>
      {guard && <span>Guard</span>}
      {actions.map((action, i) => (
        <span key={i} class="who" title={actionName(actor, action)}>
          {actions.length < 3 && `${actionName(actor, action).split(',')[0]} › `}
          {nameOf(action.target)}
          {action.do === 'attack' && action.alternative && ` or ${nameOf(action.alternative)}`}{' '}
          <b>{percent(forecast!.actions[i]!.works)}</b>
        </span>
      ))}
      {room && (
        <button
          aria-pressed={declarer.tool.adds === 'action'}
          title="Costs one die, and needs a land of its own (N)"
          onClick={() => controls.add('action')}
        >
          + Action
        </button>
      )}
      {room && last.do === 'attack' && !last.alternative && (
        <button
          aria-pressed={declarer.tool.adds === 'alternative'}
          title="Free: another target, in case the first is gone by then (L)"
          onClick={() => controls.add('alternative')}
        >
          + Alternative
        </button>
      )}
    </div>
  );
}
