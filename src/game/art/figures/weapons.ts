import type { FigureLook } from '../../stage.ts';
import { BLADES } from './blades.ts';
import { CHINA_OUTFITS } from './china-outfits.ts';
import { CHINA_WEAPONS } from './china-weapons.ts';
import { CYBORG_OUTFITS } from './cyborg-outfits.ts';
import { CYBORG_WEAPONS } from './cyborg-weapons.ts';
import { EXPLOSIVES } from './explosives.ts';
import { FIREARMS } from './firearms.ts';
import { STEAM_WEAPONS } from './steam-weapons.ts';
import { drawRifle, SHOULDERED, UNARMED, type Weapon } from './weapon-parts.ts';

const WEAPONS = new Map(Object.entries({ ...FIREARMS, ...EXPLOSIVES, ...BLADES, ...STEAM_WEAPONS }));
const LATER_AGES = [
  { outfits: CYBORG_OUTFITS, weapons: new Map(Object.entries(CYBORG_WEAPONS)) },
  { outfits: CHINA_OUTFITS, weapons: new Map(Object.entries(CHINA_WEAPONS)) },
];
const PLAIN_RIFLE: Weapon = { arms: SHOULDERED, muzzle: [39, 5.5], draw: (c) => drawRifle(c, 38) };

export function weaponNamed(name: string | null): Weapon {
  return name === null ? UNARMED : (WEAPONS.get(name) ?? PLAIN_RIFLE);
}

/** The body tells the age, and so which of two weapons with one name is meant. */
export function weaponOf({ body, weapon }: Pick<FigureLook, 'body' | 'weapon'>): Weapon {
  const age = LATER_AGES.find(({ outfits }) => Object.hasOwn(outfits, body));
  const ofTheAge = weapon === null ? undefined : age?.weapons.get(weapon);
  return ofTheAge ?? weaponNamed(weapon);
}
