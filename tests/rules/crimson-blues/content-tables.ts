// The rulebook's tables of weapons and creatures, made from the content files.
import {
  ATTRIBUTES,
  type Creature,
  CREATURES,
  type Weapon,
  WEAPONS,
} from '../../../src/rules/crimson-blues/content.ts';
import { BANDS } from '../../../src/rules/crimson-blues/range-bands.ts';
import { type Cell, markdown, titled } from '../markdown.ts';

function signed(value: number): string {
  return value > 0 ? `+${value}` : `${value}`.replace('-', '−');
}

function notesOn(weapon: Weapon): string {
  const { kind, burst, reloads, suppression } = weapon;
  const notes = [
    (kind === 'indirect' || kind === 'thrown') && kind,
    burst && `${burst} burst`,
    reloads !== null && `${reloads} ${reloads === 1 ? 'reload' : 'reloads'}`,
    weapon.light && 'light',
    weapon.cumbersome && 'cumbersome',
    weapon.pellets && 'pellets',
    suppression !== null && `suppression ${signed(suppression)}`,
    weapon.standFast && 'Stand Fast',
    weapon.natural && 'natural',
    weapon.bleeds && 'Bleeding',
  ];
  return notes.filter(Boolean).join('; ');
}

export function weaponTable(): string {
  return markdown(
    ['Weapon', 'Effective', 'Longest', 'Shots', 'DMG', 'PEN', 'Magazine', 'Weight', 'Notes'],
    [...WEAPONS.values()].map((weapon) => {
      const { name, kind, effective, longest, shots, damage, penetration, magazine, weight } = weapon;
      const ranges = [effective, longest].map((band) => (kind === 'melee' || kind === 'mine' ? '' : BANDS[band].name));
      return [name, ...ranges, shots, damage, penetration, magazine ?? '', weight, notesOn(weapon)];
    }),
  );
}

function kitOf({ name, kind, crew, ap, skills, weapons, pack, abilities }: Creature): Cell[] {
  const learned = Object.entries(skills).filter(([, level]) => level > 0);
  return [
    name,
    kind === 'vehicle' ? `Vehicle, crew of ${crew}` : titled(kind),
    ap,
    learned.map(([skill, level]) => `${titled(skill)} ${level}`).join(', '),
    weapons.map((id) => WEAPONS.get(id)!.name).join(', '),
    pack,
    abilities.map(titled).join(', '),
  ];
}

export function creatureTables(): string {
  const creatures = [...CREATURES.values()];
  const numbers = markdown(
    ['Creature', ...ATTRIBUTES.map((attribute) => attribute.toUpperCase()), 'ARM', 'THRT'],
    creatures.map(({ name, attributes, armour, threat }) => [
      name,
      ...ATTRIBUTES.map((one) => attributes[one]),
      armour,
      threat,
    ]),
  );
  const kit = markdown(['Creature', 'Kind', 'AP', 'Skills', 'Weapons', 'Pack', 'Abilities'], creatures.map(kitOf));
  return `${numbers}\n${kit}`;
}
