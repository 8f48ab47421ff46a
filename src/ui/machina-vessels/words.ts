import { capitalised } from '../format.ts';
import type { Design, Level } from '../../rules/machina-vessels/content.ts';
import type { Course } from '../../rules/machina-vessels/course.ts';
import type { Fault } from '../../rules/machina-vessels/events.ts';
import { type Contact, figureById, type Vessel, type VesselView } from '../../rules/machina-vessels/field.ts';
import type { Ground } from '../../rules/machina-vessels/hulls.ts';

export const LEVEL_ORDERS: Readonly<Record<Level, string>> = {
  under: 'Dive',
  surface: 'Surface',
  low: 'Descend',
  high: 'Climb',
};

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  under: 'Submerged',
  surface: 'On the surface',
  low: 'Flying low',
  high: 'Flying high',
};

export const GROUND_NAMES: Readonly<Record<Ground, string>> = {
  island: 'an island',
  rock: 'a rock',
  building: 'a building',
  shore: 'the shore',
};

export const FATES: Readonly<Record<Design['kind'], string>> = {
  ship: 'sunk',
  submarine: 'sunk',
  airship: 'shot down',
  tracked: 'wrecked',
  wheeled: 'wrecked',
};

export function vesselOf(view: VesselView, id: string): Vessel | Contact {
  return figureById(view, id) ?? view.unseen.find((contact) => contact.id === id)!;
}

/** A mount's id is its arc and its weapon, so it can be named even on a vessel that is hidden. */
export function faultName(fault: Fault): string {
  return fault.replace(/^all-/, '').replaceAll('-', ' ').replace('anti air', 'anti-air');
}

export function mountName(id: string): string {
  return capitalised(faultName(id));
}

export function turnName(steps: number): string {
  return steps === 0 ? 'Straight' : `${15 * Math.abs(steps)}° ${steps < 0 ? 'port' : 'starboard'}`;
}

export function mishapOf({ ground, struck, offTheField }: Course): string | null {
  if (ground) return `Runs into ${GROUND_NAMES[ground]}`;
  if (struck) return `Collides with ${struck.name}`;
  return offTheField ? 'Leaves the field, and is out' : null;
}
