// The weapons of a figure or a character.
import type { JSX } from 'preact';
import type { Armoury, Stock } from '../../forces/armoury.ts';
import { isOwn } from '../../rules/match/own.ts';
import { Icon } from '../parts/icon.tsx';
import { Numbers } from './readings.tsx';

type Slot = string | { readonly weapon: string; readonly arc: string };

interface Props {
  readonly armoury: Armoury;
  readonly weapons: Stock['weapons'];
  readonly slots: unknown;
  readonly onSet: (slots: readonly Slot[]) => void;
}

function weaponIn(slot: Slot): string {
  return typeof slot === 'string' ? slot : slot.weapon;
}

export function Loadout({ armoury, weapons, slots: written, onSet }: Props): JSX.Element {
  const { arming } = armoury;
  const slots = written as readonly Slot[];
  const slotFor = (weapon: string): Slot => {
    const isFree = (arc: string): boolean =>
      !slots.some((slot) => typeof slot !== 'string' && slot.weapon === weapon && slot.arc === arc);
    return arming.arcs ? { weapon, arc: (arming.arcs.findLast(({ id }) => isFree(id)) ?? arming.arcs[0]!).id } : weapon;
  };
  const options = (kept?: string): JSX.Element[] =>
    Object.entries(weapons)
      .filter(([id, weapon]) => id === kept || arming.repeats(weapon) || !slots.map(weaponIn).includes(id))
      .map(([id, { name }]) => (
        <option key={id} value={id}>
          {isOwn(id) ? `${name} (your own)` : name}
        </option>
      ));
  const add = (list: HTMLSelectElement): void => {
    const picked = list.value;
    list.value = '';
    onSet([...slots, slotFor(picked)]);
  };
  return (
    <div class="loadout" role="group" aria-label="Weapons">
      {slots.map((slot, i) => {
        const weapon = weapons[weaponIn(slot)];
        const swap = (id: string): void =>
          onSet(slots.with(i, typeof slot === 'string' ? id : { ...slot, weapon: id }));
        return (
          <div key={i} class="slot">
            <select
              aria-label={`Weapon ${i + 1}`}
              value={weaponIn(slot)}
              onChange={(event) => swap(event.currentTarget.value)}
            >
              {options(weaponIn(slot))}
            </select>
            {typeof slot !== 'string' && (
              <select
                aria-label={`Arc of weapon ${i + 1}`}
                value={slot.arc}
                onChange={(event) => onSet(slots.with(i, { ...slot, arc: event.currentTarget.value }))}
              >
                {arming.arcs!.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            )}
            <button
              type="button"
              class="square"
              aria-label={`Take away ${weapon?.name ?? weaponIn(slot)}`}
              disabled={slots.length <= arming.least}
              onClick={() => onSet(slots.toSpliced(i, 1))}
            >
              <Icon name="cross" />
            </button>
            {weapon && <Numbers readings={armoury.describe(weapon).slice(0, 3)} />}
          </div>
        );
      })}
      {slots.length < arming.most && (
        <select class="adder" aria-label="Add a weapon" value="" onChange={(event) => add(event.currentTarget)}>
          <option value="">+ Add a weapon</option>
          {options()}
        </select>
      )}
    </div>
  );
}
