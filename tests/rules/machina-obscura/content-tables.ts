// The rulebook's tables of characters, weapons and cards, made from the content files.
import { CARDS, PROFILES, WEAPONS } from '../../../src/rules/machina-obscura/content.ts';
import { type Card, textOf } from '../../../src/rules/machina-obscura/core/card.ts';
import { markdown, titled } from '../markdown.ts';

export function characterTables(): string {
  const profiles = [...PROFILES.values()];
  const numbers = markdown(
    ['Character', 'Vitality', 'Reflex', 'Luck', 'Movement', 'AP', 'Close', 'Ranged', 'Parry', 'Marksmanship'],
    profiles.map(({ name, vitality, reflex, luck, movement, ap, close, ranged, parry, marksmanship }) => [
      name,
      vitality,
      reflex,
      luck,
      movement,
      ap,
      close,
      ranged,
      parry,
      `${marksmanship}%`,
    ]),
  );
  const kit = markdown(
    ['Character', 'Armour: physical, fire, aether', 'Critical numbers', 'Talents', 'Weapons', 'Special Cards'],
    profiles.map(({ name, armour, criticalNumbers, talents, weapons, specials }) => [
      name,
      [armour.physical, armour.fire, armour.aether].join(', '),
      criticalNumbers.join(', '),
      Object.entries(talents)
        .map(([kind, level]) => `${titled(kind)} ${level}`)
        .join(', '),
      weapons.map((id) => WEAPONS.get(id)!.name).join(', '),
      specials.map((id) => CARDS[id]!.name).join(', '),
    ]),
  );
  return `${numbers}\n${kit}`;
}

export function weaponTable(): string {
  return markdown(
    ['Weapon', 'Talent', 'AP', 'Reach', 'Damage', 'Kind', 'Shots', 'Parries'],
    [...WEAPONS.values()].map(({ name, kind, ap, reach, damage, harm, shots, parries }) => [
      name,
      titled(kind),
      ap,
      reach,
      damage,
      harm,
      shots ?? '',
      parries ? 'yes' : '',
    ]),
  );
}

const TIMINGS: Record<Card['timing'], string> = {
  turned: 'Face down, turned when you act',
  start: 'Face down, turned at once',
  trap: 'Face down, waits',
  instant: 'Instant, when you act',
  answer: 'Instant, as an answer',
  item: 'Special: item',
  feat: 'Special: feat',
  passive: 'Special: always works',
};

export function cardTable(cards = CARDS): string {
  return markdown(
    ['Card', 'Timing', 'AP', 'In the deck', 'Effect'],
    Object.values(cards).map((card) => [
      card.name,
      TIMINGS[card.timing],
      card.ap || '',
      card.copies || '',
      textOf(card),
    ]),
  );
}
