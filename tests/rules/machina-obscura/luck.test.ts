import { expect, test } from 'vitest';
import type { Setting } from './lay-out.ts';
import { at, NO_DODGE, table } from './table.ts';

const KILLING = [1, ...NO_DODGE, 20];
const frail = (setting: Setting = {}) => table('A t u', setting).set('t', { vitality: 10 });

test('machina/luck: a W20 against Luck turns aside a shot that would kill, once a fight', () => {
  const battle = frail().attack('t', [...KILLING, 10]);
  expect([battle.story, battle.vitality('t')]).toEqual(['attack defence damage luck', 10]);
  expect(battle.playTo('t').playTo('A').attack('t', KILLING).story).toBe('attack defence damage wound out');
});

test('machina/luck: a failed test saves nobody', () => {
  expect(
    frail()
      .attack('t', [...KILLING, 11])
      .vitality('t'),
  ).toBe(0);
});

test('machina/luck: it is not spent on a shot that only wounds', () => {
  expect(
    frail()
      .attack('t', [1, ...NO_DODGE, 18])
      .figure('t'),
  ).toMatchObject({ vitality: 1, luckTested: false });
});

test('machina/luck: it does not help against a blow or a bomb', () => {
  const battle = () => frail({ figures: { A: { weapons: ['sabre'], specials: ['clockwork-bomb'] } } });
  expect(battle().attack('t', [1, 20]).story).toBe('attack damage wound out');
  expect(
    battle()
      .play('clockwork-bomb', { at: at(2) }, [8, 8])
      .told('luck'),
  ).toEqual([]);
});

test('machina/luck: an option does away with it', () => {
  expect(frail({ options: { luck: false } }).attack('t', KILLING).story).toBe('attack defence damage wound out');
});
