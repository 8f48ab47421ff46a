// The rulebook's tables of vessels, weapons and cards, made from the content files.
import { CARDS, DESIGNS, WEAPONS } from '../../../src/rules/machina-vessels/content.ts';
import { cardTable as tableOfCards } from '../machina-obscura/content-tables.ts';
import { markdown } from '../markdown.ts';

export function vesselTables(): string {
  const designs = [...DESIGNS.values()];
  const hulls = markdown(
    ['Vessel', 'Kind', 'Length × beam', 'Top speed', 'Turn', 'Hull', 'Armour', 'Special'],
    designs.map(({ name, kind, length, beam, speed, turn, hull, armour, nimble, ram }) => [
      name,
      kind,
      `${length} × ${beam}`,
      speed,
      turn,
      hull,
      armour,
      [nimble && 'nimble', ram && 'ram'].filter(Boolean).join(', '),
    ]),
  );
  const crews = markdown(
    ['Vessel', 'Reflex', 'Marksmanship', 'AP', 'Ranged', 'Talent', 'Critical numbers', 'Weapons'],
    designs.map(({ name, reflex, marksmanship, ap, ranged, talent, criticalNumbers, mounts }) => [
      name,
      reflex,
      `${marksmanship}%`,
      ap,
      ranged,
      talent,
      criticalNumbers.join(', '),
      mounts.map(({ weapon, arc }) => `${WEAPONS.get(weapon)!.name}${arc === 'all' ? '' : ` (${arc})`}`).join(', '),
    ]),
  );
  return `${hulls}\n${crews}`;
}

export function weaponTable(): string {
  return markdown(
    ['Weapon', 'AP', 'Reach', 'Damage', 'Shots', 'Levels that it hits'],
    [...WEAPONS.values()].map(({ name, ap, reach, damage, shots, hits }) => [
      name,
      ap,
      reach || '',
      damage,
      shots ?? '',
      hits.join(', '),
    ]),
  );
}

export const cardTable = (): string => tableOfCards(CARDS);
