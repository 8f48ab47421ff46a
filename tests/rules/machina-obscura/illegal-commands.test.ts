import { expect, test } from 'vitest';
import { forecast, legalCommands } from '../../../src/rules/engine.ts';
import { at, table } from './table.ts';

test.each([
  ['no command "aimed-fire"', { type: 'aimed-fire', target: 't' }],
  ['malformed', { type: 'move', to: [1, 0] }],
  ['malformed', { type: 'attack' }],
  ['malformed', { type: 'end-turn', figure: 'A' }],
  ['malformed', { type: 'place', cards: 'dive' }],
  ['off the map', { type: 'move', to: at(9) }],
  ['Nobody can stand there', { type: 'move', to: at(0) }],
  ['no character "constructor"', { type: 'attack', target: 'constructor' }],
  ['B is on your side', { type: 'attack', target: 'B' }],
  ['no weapon "rapier"', { type: 'change-weapon', weapon: 'rapier' }],
  ['already in hand', { type: 'change-weapon', weapon: 'pistol' }],
  ['no lever there', { type: 'pull-lever', at: at(0) }],
  ['no valve there', { type: 'open-valve', at: at(0) }],
  ['no barrel there', { type: 'push-barrel', at: at(200, 200) }],
  ['no "constructor" to play', { type: 'play-card', card: 'constructor' }],
  ['no "__proto__" face down', { type: 'turn-card', card: '__proto__' }],
  ['no Spyglass to play', { type: 'play-card', card: 'spyglass' }],
  ['takes a square', { type: 'play-card', card: 'steam-cloud' }],
  ['takes a square', { type: 'play-card', card: 'steam-cloud', at: at(3), target: 't' }],
  ['takes a "target"', { type: 'play-card', card: 'field-dressing', at: at(1) }],
  ['No line of sight', { type: 'play-card', card: 'steam-cloud', at: at(1, 2) }],
  ['not asked for now', { type: 'answer', card: 'brace' }],
])('a refusal names its cause: %s', (cause, command) => {
  const battle = table('m A B . t', { hands: { blue: ['steam-cloud', 'field-dressing', 'brace'] } });
  expect(battle.refusal(command)).toMatch(cause);
  expect(forecast(battle.view('blue'), command)).toBeNull();
});

test('nobody acts before the cards are laid', () => {
  const battle = table('A . t', { placing: true, hands: { blue: ['dive'] } });
  expect(battle.refusal({ type: 'end-turn' })).toBe('First lay your face-down cards, or none.');
  expect(legalCommands(battle.view('red'))).toEqual([]);
});
