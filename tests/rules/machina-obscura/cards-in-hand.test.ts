import { expect, test } from 'vitest';
import type { Profile } from './lay-out.ts';
import { apart, at, NO_DODGE, table } from './table.ts';

const shotAt = (card: string) => table('A . t', { hands: { red: [card] } }).attack('t', [1, ...NO_DODGE]);
const struck = (card: string, t: Profile) =>
  table('A t', { hands: { red: [card] }, figures: { A: { weapons: ['sabre'] }, t } });
const playing = (card: string, aim: object = {}) => ({ type: 'play-card', card, ...aim });

test('card second-chance: a missed attack is rolled again, at no further cost', () => {
  const battle = table('A . t', { hands: { blue: ['second-chance'] } }).attack('t', [11]);
  battle.answer('second-chance', [10, ...NO_DODGE, 20]);
  expect(battle.told('attack')).toMatchObject([{ hit: true, again: true, direct: false }]);
  expect([battle.vitality('t'), battle.ap, battle.loaded('A')]).toEqual([20, 5, 5]);
});

test('card second-chance: so is a failed dodge or parry, if there was one', () => {
  expect(shotAt('second-chance').answer('second-chance', [1, 1, 1]).story).toBe('card defence');
  expect(
    struck('second-chance', { weapons: ['sabre'] })
      .attack('t', [1, 6])
      .answer('second-chance', [5])
      .vitality('t'),
  ).toBe(30);
  expect(struck('second-chance', {}).attack('t', [1]).legal).toEqual([{ type: 'pass' }]);
});

test('card brace: +5 armour against one hit', () => {
  const battle = shotAt('brace').answer('brace', [20]);
  expect([battle.vitality('t'), battle.attack('t', [1, ...NO_DODGE, 20]).vitality('t')]).toEqual([25, 15]);
});

test('card misfire: the shot is cancelled and the gun must be reloaded; a blow is not', () => {
  const battle = shotAt('misfire').answer('misfire');
  expect([battle.story, battle.vitality('t'), battle.loaded('A'), battle.ap]).toEqual(['card weapon', 30, 0, 5]);
  expect(struck('misfire', {}).attack('t', [1]).legal).toEqual([{ type: 'pass' }]);
});

test('card steam-cloud: for 2 AP it blocks sight until its maker next acts', () => {
  const battle = table(apart(7), { hands: { blue: ['steam-cloud'] }, figures: { A: { reflex: 11 } } });
  expect(battle.refusal(playing('steam-cloud', { at: at(6) }))).toBe('That square is more than 5 away.');
  expect(battle.play('steam-cloud', { at: at(3) }).ap).toBe(8);
  expect(battle.state.changes.smoke).toEqual([at(2), at(3), at(4)]);
  expect(battle.endTurn().refusal({ type: 'attack', target: 'A' })).toBe('No line of sight to A.');
  expect(battle.endTurn().refusal({ type: 'attack', target: 't' })).toBeNull();
});

test('card steam-cloud: if its maker is out, it lifts at the end of the turn', () => {
  const battle = table('A B . . t', { hands: { blue: ['steam-cloud'] } })
    .play('steam-cloud', { at: at(3) })
    .endTurn();
  expect(battle.set('A', { vitality: 0 }).endTurn().state.clouds).toHaveLength(1);
  expect(battle.endTurn().state.changes.smoke).toEqual([]);
});

test('card field-dressing: for 4 AP it heals 2W6, up to full Vitality', () => {
  const battle = table('A B t', { hands: { blue: ['field-dressing', 'field-dressing'] } });
  battle.set('A', { vitality: 10 }).set('B', { vitality: 28 });
  battle.play('field-dressing', { target: 'A' }, [3, 4]).play('field-dressing', { target: 'B' }, [3, 4]);
  expect([battle.vitality('A'), battle.vitality('B'), battle.ap]).toEqual([17, 30, 2]);
});

test('card field-dressing: only for a hurt, standing, adjacent ally', () => {
  const battle = table('t A B C', { hands: { blue: ['field-dressing'] } })
    .set('B', { vitality: 0 })
    .set('C', { vitality: 1 });
  const standing = 'It heals a standing character of your side.';
  expect(['A', 'B', 'C', 't', 'nobody'].map((target) => battle.refusal(playing('field-dressing', { target })))).toEqual(
    ['A is unhurt.', standing, 'C is not adjacent.', standing, standing],
  );
});

test("card spyglass: its side alone sees this turn's face-down cards, and no hand", () => {
  const battle = table('A t u', {
    figures: { u: { side: 'green' } },
    hands: { blue: ['spyglass', 'spyglass'], red: ['feint'] },
    placed: { red: ['dive'] },
  });
  const red = (viewer: string) => battle.view(viewer).cards.seats[1];
  battle.play('spyglass').pass();
  expect([red('blue'), red('green')]).toMatchObject([{ placed: ['dive'], hand: [null] }, { placed: [null] }]);
  expect(battle.refusal(playing('spyglass'))).toBe('No enemy has an unseen card face down.');
  battle.endTurn().endTurn().endTurn().place().place(['feint']);
  expect(red('blue')).toMatchObject({ placed: [null] });
});
