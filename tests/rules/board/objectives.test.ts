import { expect, test } from 'vitest';
import { imagine } from '../../../src/rules/engine.ts';
import { type Battle, table } from '../crimson-blues/table.ts';

function down(battle: Battle, by: string, id: string) {
  return battle.set(id, { hp: 1 }).act(by, 'reaction-fire', id, { dice: [20, 3, 1, 1] });
}

function playRound(battle: Battle) {
  const { round } = battle.state;
  while (battle.state.round === round && !battle.state.outcome) battle.endTurn();
  return battle.state;
}

test('board/objectives: the last side standing wins', () => {
  const battle = down(table('A . t u'), 'A', 't');
  expect(battle.state.outcome).toBeNull();
  expect(down(battle, 'A', 'u').state.outcome).toMatchObject({ winner: 'blue', cause: 'last-side' });
});

test('board/objectives: if the last of both sides fall together, it is a draw', () => {
  const battle = table('A t', { figures: { A: { weapons: ['bottle'], hp: 1 }, t: { hp: 1 } } });
  expect(battle.act('A', 'throw', 't', { dice: [20, 3, 1, 3, 1] }).state.outcome).toMatchObject({ winner: null });
});

const hold = [{ type: 'hold', at: [4, 0] }];

test('board/objectives: the side with more standing figures within 3 squares scores 1 a round, and 5 wins', () => {
  const battle = table('u A . . . . B t v', { objectives: { blue: hold, red: hold } });
  const scores = [1, 2, 3, 4, 5].map(() =>
    playRound(battle)
      .sides.map(({ score }) => score)
      .join(':'),
  );
  expect(scores).toEqual(['1:0', '2:0', '3:0', '4:0', '5:0']);
  expect(battle.state).toMatchObject({ round: 5, outcome: { winner: 'blue', cause: 'objective' } });
});

test('board/objectives: equal numbers score nothing, and the Downed do not count', () => {
  const battle = table('u A . . . . B t v', { objectives: { blue: hold, red: hold } });
  expect(playRound(down(battle, 't', 'B')).sides.map(({ score }) => score)).toEqual([0, 0]);
});

test('board/objectives: reaching an exit wins, with as many figures, or the one, that it asks for', () => {
  const leaving = (exit: object) =>
    table('. . A B . t', { objectives: { blue: [{ type: 'exit', area: [0, 0, 2, 1], ...exit }] } }).act(
      'A',
      'move',
      [0, 0],
    );
  expect(leaving({}).state.outcome).toMatchObject({ winner: 'blue' });
  for (const exit of [{ count: 2 }, { figure: 'B' }]) {
    expect(leaving(exit).state.outcome).toBeNull();
    expect(leaving(exit).act('B', 'move', [1, 0]).state.outcome).toMatchObject({ winner: 'blue' });
  }
});

test('board/objectives: defeating one figure wins, and failing to protect one loses', () => {
  const hunted = () => table('A . t u', { objectives: { blue: [{ type: 'defeat', figure: 'u' }] } });
  expect(down(hunted(), 'A', 't').state.outcome).toBeNull();
  expect(down(hunted(), 'A', 'u').state.outcome).toMatchObject({ winner: 'blue', reason: 'blue brought down u.' });
  const guarded = table('A . t u', { objectives: { red: [{ type: 'protect', figure: 'u' }] } });
  expect(down(guarded, 'A', 'u').state.outcome).toMatchObject({ winner: 'blue', reason: 'red lost u.' });
});

test('board/objectives: lasting a number of rounds wins, even in the last round of the limit', () => {
  const battle = table('A . t', { objectives: { red: [{ type: 'survive', rounds: 2 }] }, roundLimit: { rounds: 2 } });
  expect(playRound(battle).outcome).toBeNull();
  expect(playRound(battle).outcome).toMatchObject({ winner: 'red', cause: 'objective' });
});

test('board/objectives: the scenario says who wins at the round limit, if anyone', () => {
  expect(playRound(table('A . t', { roundLimit: { rounds: 1 } })).outcome).toMatchObject({
    winner: null,
    cause: 'round-limit',
  });
  expect(playRound(table('A . t', { roundLimit: { rounds: 1, winner: 'red' } })).outcome?.winner).toBe('red');
});

test('board/objectives: a side may concede, on its turn or not', () => {
  expect(table('A . t').give({ type: 'concede' }).state.outcome).toMatchObject({ winner: 'red', cause: 'concession' });
  expect(table('A . t').give({ type: 'concede', side: 'red' }).state.outcome?.winner).toBe('blue');
});

const FOUR_SIDES = { figures: { g: { side: 'green' }, y: { side: 'yellow' } } };

test('board/objectives: of four sides, the others fight on until one is left', () => {
  const battle = table('A . t . g . y', FOUR_SIDES).give({ type: 'concede' });
  expect([battle.figure('A').condition, battle.actor]).toEqual(['gone', 't']);
  expect(() => battle.give({ type: 'concede', side: 'blue' })).toThrow('No side "blue" is in the battle.');
  expect(down(battle, 't', 'g').told('side-out')).toMatchObject([{ side: 'green' }]);
  expect(battle.endTurn().actor).toBe('y');
  expect(battle.give({ type: 'concede' }).state.outcome?.winner).toBe('red');
});

test('board/objectives: a side that left unseen is not imagined back onto the field', () => {
  const battle = table('A . t . y # g', { ...FOUR_SIDES, opening: { type: 'ambush', side: 'green' } });
  const imagined = imagine(battle.give({ type: 'concede' }).view('blue'), 'seed') as Battle['state'];
  expect(imagined.figures.find(({ id }) => id === 'g')?.condition).toBe('gone');
});
