// Turns a creature and its kit into a figure at full strength.
import type { Square } from '../board/square.ts';
import { entryOf, type Own, withOwnWeapons } from '../match/own.ts';
import { fullChp, fullHp, fullStamina } from './attributes.ts';
import { type Attribute, bareHands, type Creature, CREATURES, type Weapon, WEAPONS } from './content.ts';
import type { Arm, Figure, Identity } from './figure.ts';

const SMOKE_GRENADES = 1;
const DRESSINGS = 3;

/** A creature of the roster, with whatever a scenario changes about it. */
interface Recruit {
  readonly creature: string;
  readonly attributes?: Partial<Record<Attribute, number>>;
  readonly armour?: number;
  readonly weapons?: readonly string[];
}

export function creatureOf(
  { creature: id, attributes, armour, weapons }: Recruit,
  own?: Own<Creature, Weapon>,
): Creature {
  const creature = entryOf(CREATURES, own?.roster, id);
  const changed = {
    ...creature,
    attributes: { ...creature.attributes, ...attributes },
    armour: armour ?? creature.armour,
    weapons: [...(weapons ?? creature.weapons)],
  };
  return withOwnWeapons(changed, own?.weapons);
}

export function armsFor(creature: Creature, worn: readonly string[] = []): Arm[] {
  const weapons: Weapon[] = [...new Set(creature.weapons)].map((id) => entryOf(WEAPONS, creature.ownWeapons, id));
  if (creature.kind !== 'vehicle' && !weapons.some(({ natural }) => natural))
    weapons.push(bareHands(creature.attributes.str));
  return weapons.map((weapon) => ({
    weapon,
    loaded: weapon.kind === 'thrown' ? creature.weapons.filter((id) => id === weapon.id).length : weapon.magazine,
    reloads: weapon.reloads,
    jammed: false,
    worn: worn.includes(weapon.id),
  }));
}

export function muster(
  identity: Identity,
  at: Square,
  worn: readonly string[] = [],
  patrol: readonly Square[] = [],
): Figure {
  const { creature } = identity;
  return {
    ...identity,
    at,
    condition: 'standing',
    turnsToLive: 0,
    hp: fullHp(creature),
    chp: fullChp(creature),
    stamina: fullStamina(creature),
    crew: creature.crew,
    arms: armsFor(creature, worn),
    smokeGrenades: creature.abilities.includes('smoke') ? SMOKE_GRENADES : 0,
    dressings: creature.abilities.includes('first-aid') ? DRESSINGS : 0,
    statuses: [],
    active: false,
    engaged: false,
    knownTo: [identity.side],
    demoralisedIn: 0,
    beat: patrol.length > 0 ? patrol : [at],
    waypoint: 0,
    lookedWith: 0,
    distractedUntil: 0,
  };
}
