import { expect, test } from 'vitest';
import { aid, call, GUARD, move, orElse, shoot, shove, table } from './table.ts';

test.each([
  [/B is an ally/, shoot('B')],
  [/t is an enemy/, aid('t')],
  [/No character "nobody"/, shoot('nobody')],
  [/no weapon "constructor"/, shoot('t', 'constructor')],
  [/not on the next square/, shove('t')],
  [/Out of sight/, shoot('u')],
  [/treat themselves/, aid('A')],
  [/B is not burning/, { type: 'douse', target: 'B' }],
  [/follows an attack/, orElse('t')],
  [/Target Dice are set once/, { type: 'set-target-dice', faces: [10] }],
  [/off the map/, move(9)],
  [/Nobody can stand there/, move(4)],
  [/B is there/, move(1)],
  [/malformed.*box/, call('t', 11, 'head')],
  [/Not now/, { type: 'roll' }],
])('china/declare: a command is refused with its cause: %s', (cause, command) => {
  expect(table('A B . t # u').turnOf('A').refusal(command)).toMatch(cause);
});

test('china/flex: a side flexes only its own characters, and declares nothing meanwhile', () => {
  const battle = table('A . t');
  expect(battle.refusal({ type: 'flex', figure: 't', height: 1 })).toMatch('no figure "t"');
  expect(battle.refusal(GUARD)).toMatch('being flexed');
});
