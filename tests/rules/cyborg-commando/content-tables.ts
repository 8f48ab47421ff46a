// The rulebook's tables of characters and weapons, made from the content files.
import { DEEDS, FORMS, PROFILES, WEAPONS, type Weapon } from '../../../src/rules/cyborg-commando/content.ts';
import { markdown } from '../markdown.ts';

export function characterTables(): string {
  const profiles = [...PROFILES.values()];
  const numbers = markdown(
    ['Character', 'Kind', 'NC', 'CR', 'IP', 'PU', 'DV: L, I, T, E, S'],
    profiles.map(({ name, kind, nc, cr, ip, pu, defences }) => [
      name,
      kind,
      nc,
      cr,
      ip,
      pu || '',
      FORMS.map((form) => defences[form]).join(', '),
    ]),
  );
  const kit = markdown(
    ['Character', 'Repair', 'Hack', 'Force', 'Weapons'],
    profiles.map(({ name, skills, weapons }) => [
      name,
      ...DEEDS.map((deed) => skills[deed] || ''),
      weapons.map((id) => WEAPONS.get(id)!.name).join(', '),
    ]),
  );
  return `${numbers}\n${kit}`;
}

function damageOf({ damage, modifier }: Weapon) {
  return damage !== 'standard' || modifier === 0
    ? damage
    : `standard ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}`;
}

export function weaponTable(): string {
  return markdown(
    ['Weapon', 'Kind', 'Form', 'Range', 'Damage', 'PU', 'Burst', 'Uses', 'Natural'],
    [...WEAPONS.values()].map((weapon) => [
      weapon.name,
      weapon.kind,
      weapon.form,
      weapon.range,
      damageOf(weapon),
      weapon.power || '',
      weapon.burst || '',
      weapon.uses ?? '',
      weapon.natural ? 'yes' : '',
    ]),
  );
}
