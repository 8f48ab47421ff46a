// The numbers that the tests rely on, so that tuning the content files cannot break a test of a rule.
import { CARDS, type Weapon } from '../../../src/rules/machina-obscura/content.ts';
import { type Card, isSpecial } from '../../../src/rules/machina-obscura/core/card.ts';

function weapon(id: string, kind: Weapon['kind'], ap: number, damage: string, rest: Partial<Weapon> = {}): Weapon {
  return { id, name: id, kind, ap, damage, reach: 1, harm: 'physical', shots: null, parries: false, ...rest };
}

export const ARMOURY = {
  rapier: weapon('rapier', 'blade', 5, '3W10+W6', { parries: true }),
  sabre: weapon('sabre', 'blade', 5, 'W20', { parries: true }),
  dagger: weapon('dagger', 'blade', 3, 'W6'),
  revolver: weapon('revolver', 'pistol', 5, '2W20', { reach: 10, shots: 6 }),
  pistol: weapon('pistol', 'pistol', 5, 'W20', { reach: 10, shots: 6 }),
  rifle: weapon('rifle', 'longarm', 4, 'W20', { reach: 25, shots: 1 }),
  lance: weapon('lance', 'longarm', 5, 'W20', { reach: 3, shots: 3, harm: 'fire' }),
  raygun: weapon('raygun', 'pistol', 4, 'W20', { reach: 8, shots: 4, harm: 'aether' }),
};

export type WeaponId = keyof typeof ARMOURY;

/** With Marksmanship 50 there is no bonus and no critical die, and damage is halved. */
export const ORDINARY = {
  vitality: 30,
  reflex: 10,
  luck: 10,
  movement: 5,
  ap: 10,
  close: 10,
  ranged: 10,
  parry: 5,
  talents: {} as Partial<Record<Weapon['kind'], number>>,
  marksmanship: 50,
  armour: { physical: 0, fire: 0, aether: 0 },
  criticalNumbers: [1, 2],
};

const NUMBERS: Record<string, Partial<Card>> = {
  sprint: { amount: 3 },
  'steady-aim': { amount: 3 },
  overclock: { amount: 5, dice: '3' },
  feint: { amount: 4 },
  'hit-and-run': { amount: 2 },
  'seize-the-moment': { amount: 5 },
  tripwire: { amount: 5 },
  brace: { amount: 5 },
  'steam-cloud': { ap: 2, reach: 5 },
  'field-dressing': { ap: 4, dice: '2W6' },
  'healing-draught': { ap: 2, dice: '3W6' },
  'clockwork-bomb': { ap: 5, dice: '2W8', reach: 6 },
  'rangefinder-goggles': { amount: 2 },
  flourish: { amount: 4 },
  'card-sharp': { amount: 1 },
};

/** Four of every Action Card, so that a test can deal any hands. */
export const KINDS: Record<string, Card> = Object.fromEntries(
  Object.values(CARDS).map((card) => [
    card.id,
    { ...card, ap: 0, copies: isSpecial(card) ? 0 : 4, ...NUMBERS[card.id] },
  ]),
);
