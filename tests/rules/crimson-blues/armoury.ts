// The weapons of the tests. They keep their numbers, however the game's own are tuned.
import { bareHands, type Weapon } from '../../../src/rules/crimson-blues/content.ts';

function weapon(id: string, numbers: Partial<Weapon>): Weapon {
  return { ...bareHands(1), id, name: id, ...numbers };
}

const gun = { kind: 'gun', effective: 'average', longest: 'long', damage: '2d6', penetration: 2, magazine: 5 } as const;
const small = { ...gun, effective: 'short', longest: 'average', damage: '1d8', penetration: 1, magazine: 4 } as const;
const launcher = { ...gun, longest: 'medium', magazine: 1, reloads: 1 } as const;
const thrown = { kind: 'thrown', effective: 'short', longest: 'average', penetration: 2, weight: 1 } as const;

export const ARMOURY = {
  rifle: weapon('rifle', { ...gun, shots: 3, suppression: 0 }),
  pistol: weapon('pistol', { ...small, shots: 2, light: true }),
  'machine-gun': weapon('machine-gun', { ...gun, shots: 5, suppression: 5, cumbersome: true }),
  scattergun: weapon('scattergun', { ...small, effective: 'close', shots: 8, damage: '1d4', pellets: true }),
  rocket: weapon('rocket', { ...launcher, damage: '4d10', penetration: 6, burst: 'light', cumbersome: true }),
  launcher: weapon('launcher', { ...launcher, kind: 'indirect', burst: 'medium' }),
  mortar: weapon('mortar', { ...launcher, kind: 'indirect', burst: 'heavy' }),
  grenade: weapon('grenade', { ...thrown, damage: '3d6', burst: 'medium' }),
  bottle: weapon('bottle', { ...thrown, damage: '1d6', burst: 'fire' }),
  mine: weapon('mine', { kind: 'mine', damage: '1d10', penetration: 6, burst: 'light' }),
  knife: weapon('knife', { damage: '1d8', penetration: 1 }),
  bayonet: weapon('bayonet', { damage: '2d6', penetration: 2, standFast: true }),
  claws: weapon('claws', { damage: '2d6', penetration: 1, natural: true, bleeds: true }),
};

export type WeaponId = keyof typeof ARMOURY;
