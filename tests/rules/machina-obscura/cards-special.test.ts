import { expect, test } from 'vitest';
import type { Profile } from './lay-out.ts';
import { at, table } from './table.ts';

const owning = (card: string, drawing: string, profile: Profile = {}) =>
  table(drawing, { figures: { A: { specials: [card], ...profile } } });

test('card healing-draught: for 2 AP it heals 3W6', () => {
  const battle = owning('healing-draught', 'A . t')
    .set('A', { vitality: 5 })
    .play('healing-draught', { target: 'A' }, [1, 2, 6]);
  expect([battle.vitality('A'), battle.ap, battle.figure('A').specials]).toEqual([14, 8, []]);
});

test('card clockwork-bomb: fire, rolled for each, to friend and foe on a square and its neighbours', () => {
  const battle = owning('clockwork-bomb', '. A t u', { armour: { physical: 0, fire: 3, aether: 0 } });
  battle.play('clockwork-bomb', { at: at(1) }, [4, 4, 5, 5]);
  expect([battle.ap, ...['A', 't', 'u'].map((id) => battle.vitality(id))]).toEqual([5, 25, 20, 30]);
});

test('card clockwork-bomb: it is not thrown through a wall, and does not burst through one', () => {
  const battle = table('A . . t', { figures: { A: { specials: ['clockwork-bomb'] } }, walls: [[3, 0, 3, 1]] });
  expect(battle.refusal({ type: 'play-card', card: 'clockwork-bomb', at: at(3) })).toBe(
    'No line of sight to that square.',
  );
  expect(battle.play('clockwork-bomb', { at: at(2) }).story).toBe('card bomb');
});

test('card clockwork-bomb: if it leaves nobody standing, the fight is drawn', () => {
  const battle = owning('clockwork-bomb', 'A t').set('A', { vitality: 1 }).set('t', { vitality: 1 });
  expect(battle.play('clockwork-bomb', { at: at(1) }).state.outcome).toMatchObject({ winner: null });
});

test('card rangefinder-goggles: cover counts 2 less, and never becomes a bonus', () => {
  const chance = (object: string) => owning('rangefinder-goggles', `A . ${object} t`).forecast('t').chance;
  expect(['.', 's', 'b', 'm'].map(chance)).toEqual([0.5, 0.5, 0.45, 0.35]);
});

test('card flourish: once a turn, the next blow has +4 and one more critical chance', () => {
  const battle = owning('flourish', 'A t', { weapons: ['sabre'] })
    .play('flourish')
    .attack('t', [14, 10, 1]);
  expect([battle.vitality('t'), battle.forecast('t').chance]).toEqual([20, 0.5]);
  expect(battle.refusal({ type: 'play-card', card: 'flourish' })).toBe('Only once a turn.');
  expect(battle.playTo('t').playTo('A').play('flourish').forecast('t').chance).toBe(0.7);
});

test("card card-sharp: while its owner stands, the side's hand holds four", () => {
  const battle = () =>
    table('A B t', { figures: { B: { specials: ['card-sharp'] } }, hands: { blue: ['dive', 'dive', 'dive'] } });
  expect(battle().give({ type: 'buy-card' }).seat('blue').hand).toHaveLength(4);
  expect(battle().set('B', { vitality: 0 }).refusal({ type: 'buy-card' })).toBe('Your hand is full.');
});
