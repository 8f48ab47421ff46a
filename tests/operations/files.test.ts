import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { setOut, setupFor } from '../../src/operations/advance.ts';
import { OPERATIONS } from '../../src/operations/catalogue.ts';
import { readOperation, writeOperation } from '../../src/operations/operation-file.ts';
import { checkOperation, type Operation, operationJsonSchema } from '../../src/operations/operation.ts';
import { roadsOf } from '../../src/operations/progress.ts';
import { healAll } from './play-through.ts';

const read = (text: string) => readOperation(new TextEncoder().encode(text), 'seed');
const frozen = (name: string) =>
  gunzipSync(readFileSync(new URL(`version-1/${name}.json.gz`, import.meta.url))).toString();

test('the JSON Schema in the docs is the one that is checked', async () => {
  await expect(`${JSON.stringify(operationJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../docs/operation.schema.json',
  );
});

const soldier = (operation: Operation) => operation.party[1]!;
test.each<[string, (operation: Operation) => unknown]>([
  ['has version 2, but this Enfilade reads up to 1', (operation) => Object.assign(operation, { version: 2 })],
  ['system: Invalid option', (operation) => (operation.system = 'machina-vessels')],
  ['sites[3].next[0]: no later site has the battle "brod-ferry"', ({ sites }) => (sites[3]!.next[0] = 'brod-ferry')],
  ['sites[2].battle: no road leads to "sawmill"', ({ sites }) => sites[0]!.next.pop()],
  ['sites[6].battle: there is no battle "grauhorn"', ({ battles }) => battles.pop()],
  ['party[1].id: "haldane" is used twice', (operation) => (soldier(operation).id = 'haldane')],
  ['party[1]: creature:', (operation) => (soldier(operation).creature = 'wizard')],
  ['battles[3]: its first side has no figure "ilka"', ({ battles }) => battles[3]!.sides[0]!.figures.splice(5, 1)],
  [
    'an objective names Okoro',
    ({ battles }) => (battles[0]!.sides[1]!.objectives = [{ type: 'defeat', figure: 'okoro' }]),
  ],
  ['wounds: nobody starts Downed', (operation) => (soldier(operation).wounds = { hp: 200 })],
  ['ammunition.mortar: it does not carry this weapon', (operation) => (soldier(operation).ammunition = { mortar: {} })],
  ['no more than 5 can be loaded', (operation) => (soldier(operation).ammunition = { 'assault-rifle': { loaded: 6 } })],
])('an operation is refused with “%s”', (cause, spoil) => {
  const operation = structuredClone(OPERATIONS[0]!);
  spoil(operation);
  expect(() => checkOperation(operation)).toThrow(cause);
});

test('the file of an operation that has not been played begins it', () => {
  expect(read(JSON.stringify(OPERATIONS[1])).progress).toMatchObject({ operation: OPERATIONS[1], attempts: [] });
});

// Never write these again.
test.each(['nightjar', 'paper-moon'])(
  'a save of %s in version 1 opens, is written back the same, and goes on',
  (name) => {
    const whole = read(frozen(name));
    expect(JSON.parse(writeOperation(whole))).toEqual(JSON.parse(frozen(name)));
    const { scenario } = setupFor(setOut(healAll(whole.progress), roadsOf(whole.progress)[0]!.battle, 'veteran'));
    expect(scenario.sides[0]!.figures).toContainEqual(expect.objectContaining({ wounds: expect.anything() }));
  },
);

test.each<[string, (text: string) => string]>([
  ['damaged or cut short', (text) => text.slice(0, 5000)],
  ['has version 3, but', (text) => text.replace('"version":1', '"version":3')],
  ['its checksum does not match', (text) => text.replace('"calledOff":false', '"calledOff":true')],
  ['underWay: the operation has no battle "moon"', (text) => text.replace('"underWay":null', '"underWay":"moon"')],
  ['has 1 battles, but 0 records', (text) => JSON.stringify({ ...JSON.parse(text), records: [] })],
  [
    'Battle 1 of the saved operation cannot be read',
    (text) => text.replace('"players":["person"', '"players":["elite"'),
  ],
])('a saved operation is refused with “%s”', (cause, spoil) => {
  expect(() => read(spoil(frozen('nightjar')))).toThrow(cause);
});
