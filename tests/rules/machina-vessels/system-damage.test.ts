import { expect, test } from 'vitest';
import { carrying, type Entry, FAR, HIT, shot, table } from './table.ts';

/** A critical hit of 12 on t, followed by these dice. */
const struck = (dice: number[], t: Partial<Entry> = {}, weapon = 'cannon') =>
  table({ A: { at: [10, 10], marksmanship: 60, mounts: carrying(weapon) }, t: { at: [10, 15], ...t } })
    .sail()
    .fire('t', [...HIT, 10, 1, ...dice], weapon);

test('vessels/system-damage: the engine loses its top card', () => {
  const battle = struck([1], { speed: 'three-quarters-ahead' }).finishRound();
  battle.give({ type: 'ring', vessel: 'A', speed: 'full-stop' }).give({ type: 'place', cards: [] });
  expect(battle.cardsOf('t')).toEqual(['half-ahead', 'three-quarters-ahead']);
});

test('vessels/system-damage: the rudder loses a step', () => {
  const battle = struck([2], { speed: 'half-ahead' }).endTurn();
  expect(battle.refusal({ type: 'sail', first: 3, second: 0 })).toMatch('at most 30°');
});

test('vessels/system-damage: a weapon does not fire until half of full AP repairs it', () => {
  const battle = struck([3, 2], { mounts: carrying('mortar', 'cannon') })
    .endTurn()
    .sail();
  expect([battle.refusal(shot('A')), battle.refusal(shot('A', 'mortar'))]).toEqual(['Damaged: repair it first.', null]);
  expect([battle.give({ type: 'repair', fault: 'cannon' }).ap, battle.refusal(shot('A'))]).toEqual([5, null]);
});

test('vessels/system-damage: a fire does 1W6 each turn until it is put out', () => {
  const battle = struck([4]).endTurn([6]);
  expect(battle.hull('t')).toBe(50 - 12 - 6);
  expect(battle.sail().give({ type: 'repair', fault: 'fire' }).finishRound().ring().finishRound().hull('t')).toBe(32);
});

test('vessels/system-damage: a repair undoes one hit', () => {
  const battle = table({ A: { at: [10, 10] }, t: FAR })
    .set('A', { engineHits: 2 })
    .sail();
  expect(battle.refusal({ type: 'repair', fault: 'rudder' })).toMatch('no such fault');
  expect(battle.give({ type: 'repair', fault: 'engine' }).figure('A').engineHits).toBe(1);
});

test('vessels/system-damage: nothing burns under water, and a hit that armour stops breaks nothing', () => {
  expect(struck([4], { kind: 'submarine', level: 'under' }, 'torpedo').told('fault')).toMatchObject([{ fault: null }]);
  expect(struck([], { armour: 12 }).told('fault')).toEqual([]);
});
