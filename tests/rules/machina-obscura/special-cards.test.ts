import { expect, test } from 'vitest';
import { CARDS, PROFILES, WEAPONS } from '../../../src/rules/machina-obscura/content.ts';
import { isSpecial } from '../../../src/rules/machina-obscura/core/card.ts';
import { at, table } from './table.ts';

test('machina/special-cards: they lie open, and do not count toward the hand', () => {
  const battle = table('A . t', { figures: { A: { specials: ['flourish'] } }, hands: { blue: ['dive', 'dive'] } });
  expect(battle.view('red').figures[0]!.specials).toEqual(['flourish']);
  expect(battle.give({ type: 'buy-card' }).seat('blue').hand).toHaveLength(3);
});

test('machina/special-cards: one belongs to its character alone', () => {
  const battle = table('A B t', { figures: { B: { specials: ['clockwork-bomb'] } } });
  const bomb = { type: 'play-card', card: 'clockwork-bomb', at: at(2) };
  expect(battle.refusal(bomb)).toBe('You have no Clockwork Bomb to play.');
  expect(battle.endTurn().refusal(bomb)).toBeNull();
});

test('machina/special-cards: an item is used up, and never joins the used pile', () => {
  const battle = table('A . t', { figures: { A: { specials: ['healing-draught', 'healing-draught'] } } });
  battle.set('A', { vitality: 1 }).play('healing-draught', { target: 'A' });
  expect([battle.figure('A').specials, battle.state.cards.used]).toEqual([['healing-draught'], []]);
});

test('machina/special-cards: equipment is not played', () => {
  const battle = table('A . t', { figures: { A: { specials: ['rangefinder-goggles'] } } });
  expect(battle.refusal({ type: 'play-card', card: 'rangefinder-goggles' })).toBe('Always in effect.');
});

test('machina/special-cards: every character starts with weapons and Special Cards that exist', () => {
  const specials = Object.values(CARDS).filter(isSpecial);
  expect(specials.filter(({ copies }) => copies > 0)).toEqual([]);
  for (const profile of PROFILES.values()) {
    expect(specials.map(({ id }) => id)).toEqual(expect.arrayContaining(profile.specials));
    expect([...WEAPONS.keys()]).toEqual(expect.arrayContaining(profile.weapons));
  }
});
