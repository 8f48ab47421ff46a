import type { Square } from '../board/square.ts';
import type { SideId } from '../match/table.ts';
import type { Creature, Weapon } from './content.ts';

export type Status = 'cover' | 'fixed' | 'suppressed' | 'overwatch' | 'burning' | 'bleeding';

/** A weapon in someone's hands. */
export interface Arm {
  readonly weapon: Weapon;
  /** Attacks left in the magazine, or how many are left to throw; null for a melee weapon. */
  readonly loaded: number | null;
  readonly reloads: number | null;
  readonly jammed: boolean;
  readonly worn: boolean;
}

interface Unit {
  readonly id: string;
  readonly name: string;
  readonly kind: 'troop' | 'horde';
}

/** Who a figure is: all that an enemy knows of it before seeing it. */
export interface Identity {
  readonly id: string;
  readonly name: string;
  readonly side: SideId;
  readonly creature: Creature;
  readonly unit: Unit | null;
}

/** These fields are assigned to only on a fresh copy, such as a `Play` has. */
export interface Figure extends Identity {
  at: Square;
  /** `stable` is Downed but no longer dying; `gone` has left with its side. */
  condition: 'standing' | 'downed' | 'stable' | 'dead' | 'gone';
  /** While Downed: the turns that it has left to live. */
  turnsToLive: number;
  hp: number;
  chp: number;
  stamina: number;
  crew: number;
  arms: readonly Arm[];
  smokeGrenades: number;
  dressings: number;
  statuses: readonly Status[];
  /** True until it has had its turn this round. */
  active: boolean;
  /** False for a sentry that has not yet been drawn into the Engagement. */
  engaged: boolean;
  knownTo: readonly SideId[];
  /** The last round in which a flanking shot tested its nerve. */
  demoralisedIn: number;
  /** The loop that it walks while the party is Roving, and the index of the square that it is heading for. */
  readonly beat: readonly Square[];
  waypoint: number;
  /** The best chance to notice the party that it has already rolled for this round. */
  lookedWith: number;
  /** The last round in which it overlooks a party that has slipped past it. */
  distractedUntil: number;
}

/**
 * Key by key, because figures are copied for every command and every square that the opponent weighs. A spread of so
 * many keys is V8's slow path, and gives copies of many shapes, which slow down all the code that reads them.
 */
export function copyOf(figure: Figure): Figure {
  return {
    id: figure.id,
    name: figure.name,
    side: figure.side,
    creature: figure.creature,
    unit: figure.unit,
    at: figure.at,
    condition: figure.condition,
    turnsToLive: figure.turnsToLive,
    hp: figure.hp,
    chp: figure.chp,
    stamina: figure.stamina,
    crew: figure.crew,
    arms: figure.arms,
    smokeGrenades: figure.smokeGrenades,
    dressings: figure.dressings,
    statuses: figure.statuses,
    active: figure.active,
    engaged: figure.engaged,
    knownTo: figure.knownTo,
    demoralisedIn: figure.demoralisedIn,
    beat: figure.beat,
    waypoint: figure.waypoint,
    lookedWith: figure.lookedWith,
    distractedUntil: figure.distractedUntil,
  };
}

export function withStatuses(figure: Figure, statuses: readonly Status[]): Figure {
  const copy = copyOf(figure);
  copy.statuses = statuses;
  return copy;
}

export function isStanding(figure: Figure): boolean {
  return figure.condition === 'standing';
}

export function isDowned(figure: Figure): boolean {
  return figure.condition === 'downed' || figure.condition === 'stable';
}

export function isVehicle(figure: Identity): boolean {
  return figure.creature.kind === 'vehicle';
}

export function has(figure: Figure, status: Status): boolean {
  return figure.statuses.includes(status);
}

export function armOf(figure: Figure, weapon: string): Arm | undefined {
  return figure.arms.find((arm) => arm.weapon.id === weapon);
}
