// crimson/attributes and crimson/carrying: the values that follow from a creature's eight attributes.
import { perObject } from '../memo.ts';
import type { Creature } from './content.ts';
import { type Figure, has, isVehicle } from './figure.ts';

const AP_LOST_WHEN_SUPPRESSED = 2;

export function fullHp({ attributes }: Creature): number {
  return 3 * attributes.str;
}

export function fullChp({ attributes }: Creature): number {
  return Math.floor(attributes.end / 2);
}

export function fullStamina({ attributes }: Creature): number {
  return attributes.end;
}

/** crimson/hit-roll: the attribute that shoots and throws. */
export function aimOf({ attributes }: Creature): number {
  return Math.floor((attributes.dex + attributes.per + attributes.int) / 3);
}

const weightOf = perObject((arms: Figure['arms']) =>
  arms.reduce((sum, { weapon, loaded }) => sum + weapon.weight * (weapon.kind === 'thrown' ? (loaded ?? 0) : 1), 0),
);

export function loadOf({ creature, arms }: Pick<Figure, 'creature' | 'arms'>): number {
  return creature.pack + weightOf(arms);
}

export function heaviestLoad({ attributes }: Creature): number {
  return 10 * attributes.str;
}

export function burdenOf(figure: Figure): 'free' | 'laden' | 'overloaded' {
  const { str } = figure.creature.attributes;
  const load = loadOf(figure);
  if (load <= 2 * str) return 'free';
  return load <= 4 * str ? 'laden' : 'overloaded';
}

export function movOf(figure: Figure): number {
  const mov = Math.floor(figure.creature.attributes.dex / 2);
  const burden = burdenOf(figure);
  return Math.max(1, burden === 'free' ? mov : burden === 'laden' ? mov - 1 : Math.floor(mov / 2));
}

/** The AP that a turn would start with. crimson/units: a Vehicle has one less for each of its crew who is out. */
export function apOf(figure: Figure): number {
  const crewLost = isVehicle(figure) ? figure.creature.crew - figure.crew : 0;
  return Math.max(1, figure.creature.ap - crewLost - (has(figure, 'suppressed') ? AP_LOST_WHEN_SUPPRESSED : 0));
}
