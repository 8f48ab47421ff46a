import { expect, test } from 'vitest';
import { apply, forecast, legalCommands } from '../../../src/rules/engine.ts';
import { table } from './table.ts';

const ROW = 'A B c . t # u';
const fire = { type: 'aimed-fire', weapon: 'rifle' };

test.each([
  [null, 'The command is malformed'],
  ['move', 'The command is malformed'],
  [{}, 'type: is missing'],
  [{ type: 'dance' }, 'Crimson Blues has no command "dance".'],
  [{ type: 'constructor' }, 'has no command'],
  [{ type: 'move' }, 'to: is missing'],
  [{ type: 'move', to: { x: 0.5, y: 0 } }, 'to.x'],
  [{ type: 'move', to: { x: -1, y: 0 } }, 'to.x'],
  [{ type: 'end-turn', twice: true }, 'twice'],
  [{ type: 'move', to: { x: 0, y: 9 } }, 'That square is off the map.'],
  [{ type: 'move', to: { x: 0, y: 0 } }, 'A is already there.'],
  [{ type: 'move', to: { x: 2, y: 0 } }, 'Nobody can stand there: crate.'],
  [{ ...fire, target: 'B' }, 'B is on your side.'],
  [{ ...fire, target: 'z' }, 'You know of no figure "z".'],
  [{ ...fire, target: 'u' }, 'No line of sight to u.'],
  [{ ...fire, weapon: 'sword', target: 't' }, 'A has no weapon "sword".'],
  [{ type: 'suppressive-fire', weapon: 'rifle', at: { x: 200, y: 200 } }, 'No line of sight to that square.'],
  [{ type: 'stabilise', target: 'B' }, 'B is not Downed.'],
  [{ type: 'wait' }, 'The party is not Roving.'],
  [{ type: 'concede', side: 'green' }, 'No side "green" is in the battle.'],
  [{ type: 'load-dice', faces: [0] }, 'faces[0]'],
])('%j is refused with its reason, and changes nothing', (command, reason) => {
  const { state } = table(ROW);
  const before = structuredClone(state);
  expect(apply(state, command)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  expect(state).toEqual(before);
});

test('a loaded face that does not fit its die undoes the whole command', () => {
  const { state } = table(ROW).give({ type: 'end-turn' });
  const loaded = { ...state, rng: { ...state.rng, loaded: [20, 7] } };
  const before = structuredClone(loaded);
  expect(apply(loaded, { ...fire, target: 't' })).toMatchObject({ ok: false, reason: expect.stringContaining('d6') });
  expect(loaded).toEqual(before);
});

test('the side that is not to act has no commands and no forecasts', () => {
  const view = table(ROW).view('red');
  expect([legalCommands(view), forecast(view, { ...fire, target: 'A' })]).toEqual([[], null]);
});

test('nothing is accepted once the battle is over', () => {
  const { state } = table(ROW).give({ type: 'concede' });
  expect(apply(state, { type: 'end-turn' })).toEqual({ ok: false, reason: 'The battle is over.' });
});
