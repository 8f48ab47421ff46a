// The numbers that the tests rely on, so that tuning the content files cannot break a test of a rule.
import type { Card } from '../../../src/rules/machina-obscura/core/card.ts';
import { CARDS, type Design, type Weapon, WEAPONS } from '../../../src/rules/machina-vessels/content.ts';

const REACH: Record<string, number> = { mortar: 16, torpedo: 10, bomb: 0, 'depth-charge': 5 };

/** What it can hit is a rule, and so stays as the content has it. */
export function weaponOf(id: string): Weapon {
  return { ...WEAPONS.get(id)!, ap: 4, reach: REACH[id] ?? 12, damage: 'W20', shots: id in REACH ? 2 : null };
}

/** With Marksmanship 50 there is no bonus and no critical die, and damage is halved. A shot needs 12. */
export const ORDINARY: Design = {
  id: 'cutter',
  name: 'Ordinary',
  kind: 'ship',
  length: 3,
  beam: 1,
  speed: 8,
  turn: 3,
  hull: 50,
  armour: 0,
  reflex: 10,
  marksmanship: 50,
  ap: 10,
  ranged: 9,
  talent: 3,
  criticalNumbers: [1, 2],
  nimble: false,
  ram: false,
  mounts: [{ weapon: 'cannon', arc: 'all' }],
};

export const carrying = (...weapons: string[]): Design['mounts'] => weapons.map((weapon) => ({ weapon, arc: 'all' }));

const NUMBERS: Record<string, Partial<Card>> = {
  'stoke-the-boilers': { amount: 1 },
  'all-back': { amount: -1 },
  'hard-over': { amount: 2 },
  'double-shot': { dice: '2W12' },
  'powder-monkeys': { amount: 5 },
  'evasive-action': { amount: 4 },
  'brace-for-impact': { amount: 8 },
  'smoke-screen': { ap: 2, reach: 3 },
  'damage-control': { ap: 2, dice: '2W6' },
  'steady-aim': { amount: 3 },
  'seize-the-moment': { amount: 5 },
};

/** Four of every card, so that a test can deal any hands. */
export const KINDS: Record<string, Card> = Object.fromEntries(
  Object.values(CARDS).map((card) => [card.id, { ...card, ap: 0, copies: 4, ...NUMBERS[card.id] }]),
);
