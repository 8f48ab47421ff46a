import { expect, test } from 'vitest';
import { announcing, routing, table } from './table.ts';

const shot = { type: 'attack', figure: 'A', weapon: 'rifle', target: 't', pad: 0 };

test.each([
  [/no figure "t"/, announcing('t', 'rifle')],
  [/no action "constructor"/, announcing('A', 'constructor')],
  [/malformed.*cycle/, announcing('A', 'rifle', 3)],
  [/already there/, routing('A', 0)],
  [/off the map/, routing('A', 9)],
  [/Nobody can stand there/, routing('A', 2)],
  [/being announced/, shot],
  [/being announced/, { type: 'end-phase' }],
])('while announcing, a command is refused with its cause: %s', (cause, command) => {
  expect(table('A B c t').refusal(command)).toMatch(cause);
});

test.each([
  [/B is an ally/, { ...shot, target: 'B' }],
  [/no figure "nobody"/, { ...shot, target: 'nobody' }],
  [/B did not announce/, { ...shot, figure: 'B' }],
  [/A did not announce/, { type: 'hack', figure: 'A' }],
  [/malformed.*pad/, { ...shot, pad: -1 }],
  [/no such action still to come/, { type: 'forgo', figure: 'A', action: 'rifle', phase: 7 }],
  [/actions come first/, { type: 'end-phase' }],
  [/actions come first/, routing('B', 0)],
])('while an attack is due, a command is refused with its cause: %s', (cause, command) => {
  expect(table('A B c t').plan({ A: 'rifle' }).refusal(command)).toMatch(cause);
});
