import { BLADES } from './blades.ts';
import { EXPLOSIVES } from './explosives.ts';
import { FIREARMS } from './firearms.ts';
import { STEAM_WEAPONS } from './steam-weapons.ts';
import { drawRifle, SHOULDERED, UNARMED, type Weapon } from './weapon-parts.ts';

const WEAPONS = new Map(Object.entries({ ...FIREARMS, ...EXPLOSIVES, ...BLADES, ...STEAM_WEAPONS }));
const PLAIN_RIFLE: Weapon = { arms: SHOULDERED, muzzle: [39, 5.5], draw: (c) => drawRifle(c, 38) };

export function weaponNamed(name: string | null): Weapon {
  return name === null ? UNARMED : (WEAPONS.get(name) ?? PLAIN_RIFLE);
}
