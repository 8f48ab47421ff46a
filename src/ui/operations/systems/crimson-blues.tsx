import type { JSX } from 'preact';
import type { Soldier } from '../../../operations/carrier.ts';
import { figureOf } from '../../../operations/carriers/crimson-blues.ts';
import type { Arm, Figure } from '../../../rules/crimson-blues/figure.ts';
import { ammunitionOf, Vitals } from '../../crimson-blues/panels/figure-card.tsx';
import { signed } from '../../format.ts';
import type { PartyView } from '../party-view.ts';

function attacksLeft({ weapon, loaded, reloads }: Arm): number {
  return (loaded ?? 0) + (reloads ?? 0) * (weapon.magazine ?? 0);
}

/** Only what can run out. */
function stocksOf({ arms, hp, chp, dressings, smokeGrenades }: Figure): [string, number][] {
  const sum = (some: Arm[]): number => some.reduce((total, arm) => total + attacksLeft(arm), 0);
  return [
    ['HP', hp],
    ['CHP', chp],
    ['ammo', sum(arms.filter(({ reloads }) => reloads !== null))],
    ['grenade', sum(arms.filter(({ weapon }) => weapon.kind === 'thrown'))],
    ['dressing', dressings],
    ['smoke', smokeGrenades],
  ];
}

function Condition({ soldier }: { soldier: Soldier }): JSX.Element {
  const figure = figureOf(soldier);
  return (
    <>
      <Vitals figure={figure} stamina={false} />
      <ul class="stocks">
        {figure.arms
          .filter(({ weapon, reloads }) => reloads !== null || weapon.kind === 'thrown')
          .map((arm) => (
            <li key={arm.weapon.id}>
              <span>{arm.weapon.name}</span>{' '}
              <b class={attacksLeft(arm) === 0 ? 'bad' : ''}>
                {ammunitionOf(arm)}
                {arm.reloads !== null && arm.weapon.magazine !== null && ' spare'}
              </b>
            </li>
          ))}
        {figure.creature.abilities.includes('first-aid') && (
          <li>
            <span>Dressings</span> <b class={figure.dressings === 0 ? 'bad' : ''}>×{figure.dressings}</b>
          </li>
        )}
      </ul>
    </>
  );
}

export const crimsonParty: PartyView = {
  Condition,
  lookOf(soldier) {
    const { creature, name } = figureOf(soldier);
    return { body: creature.id, weapon: creature.weapons[0] ?? null, seat: 0, name };
  },
  changes(from, to) {
    const before = stocksOf(figureOf(from));
    return stocksOf(figureOf(to)).flatMap(([name, amount], i) => {
      const change = amount - before[i]![1];
      return change === 0 ? [] : `${signed(change)}\u00a0${name}`;
    });
  },
};
