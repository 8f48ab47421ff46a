import { type Deed, type Form, isDeed, type Weapon } from '../../rules/cyborg-commando/content.ts';
import { armOf, type Effect, type Fighter } from '../../rules/cyborg-commando/field.ts';
import { REPAIR } from '../../rules/cyborg-commando/orders.ts';
import { signed } from '../format.ts';
import type { IconName } from '../parts/icon.tsx';

/** What acts in each phase of a cycle: in a word, and in full. */
export const PHASE_NAMES = [
  ['Zap', 'Zap weapons'],
  ['Fast', 'Fast projectiles'],
  ['Slow', 'Slow projectiles'],
  ['Lobbed', 'Lobbed objects and projected substances'],
  ['Close', 'Physical and sonic attacks, and everything else'],
] as const;

export const FORM_WORDS: Readonly<Record<Form, { name: string; short: string; icon: IconName }>> = {
  laser: { name: 'Laser', short: 'Laser', icon: 'laser' },
  impact: { name: 'Impact', short: 'Impact', icon: 'burst' },
  thermal: { name: 'Thermal', short: 'Thermal', icon: 'flame' },
  'electro-magnetic': { name: 'Electro-magnetic', short: 'E-M', icon: 'bolt' },
  sonic: { name: 'Sonic', short: 'Sonic', icon: 'waves' },
};

export const DEED_WORDS: Readonly<Record<Deed, { name: string; icon: IconName; help: string }>> = {
  repair: {
    name: 'Repair',
    icon: 'wrench',
    help: `Mends ${REPAIR.ip} IP, the drive and the weapons of a cyborg on this square or the next, for ${REPAIR.power} of its PU.`,
  },
  hack: { name: 'Hack', icon: 'terminal', help: 'Scores a point, from a square next to the terminal.' },
  force: { name: 'Force', icon: 'door', help: 'Opens a blast door, from a square that touches it.' },
};

export const EFFECT_WORDS: Readonly<Record<Effect, { name: string; meaning: string }>> = {
  flees: { name: 'Flees', meaning: 'Spends the next turn running from the enemy.' },
  'knocked-down': { name: 'Knocked down', meaning: 'Moves no more in this turn.' },
  stunned: { name: 'Stunned', meaning: 'Loses its next action.' },
  dazzled: { name: 'Dazzled', meaning: 'Its attacks are at −10 in the next turn.' },
  'drive-hit': { name: 'Drive hit', meaning: 'Its movement allowance is halved until it is repaired.' },
  drained: { name: 'Drained', meaning: 'Loses 2d10 PU.' },
  recoils: { name: 'Recoils', meaning: 'Is thrown back 2 squares.' },
  'limb-lost': { name: 'Limb lost', meaning: 'Has one action fewer in each later turn.' },
  enraged: { name: 'Enraged', meaning: 'Attacks the nearest figure, friend or foe, until the next turn ends.' },
  cracked: { name: 'Shell cracked', meaning: 'All its Defense Values fall by 5.' },
  'weapon-destroyed': { name: 'Weapon destroyed', meaning: 'Loses the weapon that it used last.' },
  doubled: { name: 'Damage doubled', meaning: 'The hit does twice its damage.' },
};

export function actionName(fighter: Fighter, action: string): string {
  return isDeed(action) ? DEED_WORDS[action].name : armOf(fighter, action)!.weapon.name;
}

export function actionIcon(fighter: Fighter, action: string): IconName {
  if (isDeed(action)) return DEED_WORDS[action].icon;
  const { kind, form, burst } = armOf(fighter, action)!.weapon;
  if (kind === 'physical') return 'fist';
  if (burst > 0) return kind === 'lobbed' ? 'grenade' : 'rocket';
  return FORM_WORDS[form].icon;
}

export function damageWords({ damage, modifier }: Weapon): string {
  if (damage !== 'standard') return `${damage}`;
  return modifier === 0 ? 'the roll' : `the roll ${signed(modifier)}`;
}

export function describeWeapon(weapon: Weapon): string {
  const burst = weapon.burst > 0 ? `, to everyone within ${weapon.burst}` : '';
  const power = weapon.power > 0 ? ` Costs ${weapon.power} PU.` : '';
  return `${FORM_WORDS[weapon.form].name}, range ${weapon.range}. Damage: ${damageWords(weapon)}${burst}.${power}`;
}
