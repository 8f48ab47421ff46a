import { expect, test } from 'vitest';
import type { Setting } from './lay-out.ts';
import { at, NO_DODGE, table } from './table.ts';

const threeSides = (setting: Setting) =>
  table('A . . t . u', { ...setting, figures: { u: { side: 'green' }, ...setting.figures } });

test('of two sides, one that concedes in a moment or while cards are laid loses at once', () => {
  const asked = table('A . t', { hands: { red: ['brace'] } }).attack('t', [1, ...NO_DODGE]);
  const placing = table('A . t', { placing: true, hands: { blue: ['dive'] } });
  for (const battle of [asked, placing]) {
    expect(battle.concede('red').events).toMatchObject([{ outcome: { winner: 'blue', cause: 'concession' } }]);
    expect(battle.view('blue').toAct).toBeNull();
  }
});

test('a hit lapses if its target or its attacker concedes before the damage', () => {
  const hit = () => threeSides({ hands: { red: ['brace'] } }).attack('t', [1, ...NO_DODGE]);
  expect([hit().concede('red').story, hit().concede('red').waitsFor]).toEqual(['side-out out', 'blue acting']);
  const battle = hit().concede('blue');
  expect([battle.vitality('t'), battle.waitsFor]).toEqual([30, 'red acting']);
});

test("a third side's concession leaves the moment open", () => {
  const battle = threeSides({ hands: { red: ['brace'] } })
    .attack('t', [1, ...NO_DODGE])
    .concede('green');
  expect(battle.answer('brace', [20]).vitality('t')).toBe(25);
});

test('a card in flight does not heal a side back onto the field', () => {
  const battle = threeSides({ hands: { blue: ['field-dressing'], red: ['brace'] } }).set('A', { vitality: 5 });
  battle.play('field-dressing', { target: 'A' }).concede('blue');
  expect([battle.vitality('A'), battle.waitsFor]).toEqual([0, 'red acting']);
});

test('an Ambush lapses with its side, and the walk goes on', () => {
  const battle = threeSides({ hands: { blue: ['brace'] }, placed: { red: ['ambush'] } })
    .move(2)
    .concede('red');
  expect([battle.story, battle.figure('A').at]).toEqual(['side-out out move', at(2)]);
});

test('a side that concedes while cards are laid lays none, and is not asked again', () => {
  const battle = threeSides({
    placing: true,
    hands: { blue: ['seize-the-moment', 'dive'], red: ['dive'], green: ['dive'] },
  });
  battle.place(['seize-the-moment']).concede('blue').place().place();
  expect([battle.told('placed'), battle.told('card'), battle.state.order.toSorted()]).toEqual([[], [], ['t', 'u']]);
  expect(battle.endTurn().endTurn().waitsFor).toBe('red placing');
});

test("a side that goes out takes its characters with it, which may win another's objective at once", () => {
  const battle = table('A t v u', {
    figures: { u: { side: 'green' } },
    options: { luck: false },
    objectives: { red: [{ type: 'protect', figure: 't' }], green: [{ type: 'defeat', figure: 'v' }] },
  });
  expect(battle.set('t', { vitality: 1 }).attack('t', [1, ...NO_DODGE, 1]).state.outcome).toMatchObject({
    winner: 'green',
  });
});
