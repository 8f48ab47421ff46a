import { expect, test } from 'vitest';
import { z } from 'zod';
import { linkTo } from '../../bench/soak/mutations.ts';
import { beginRecord, Recording } from '../../src/battle/recording.ts';
import { take } from '../../src/battle/taking.ts';
import { opensAlike, partingOf } from '../../src/battle/verify.ts';
import { decide } from '../../src/ai/decide.ts';
import { decodeText } from '../../src/formats/decode-text.ts';
import { lastState } from '../../src/formats/patches.ts';
import { LARGEST_RECORD, readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { LONGEST_LINK } from '../../src/formats/packed-link.ts';
import { fragmentFor, recordIn } from '../../src/formats/record-link.ts';
import { LIMITS, recordFileSchema } from '../../src/formats/record.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { sideToAct, viewFor } from '../../src/rules/engine.ts';
import { forged, record, written } from './short-record.ts';
import { skirmish } from './skirmish.ts';

const refusal = (cause: RegExp) =>
  expect.objectContaining({ name: 'InputError', message: expect.stringMatching(cause) });
const many = <Item>(length: number, item: Item) => Array<Item>(length).fill(item);
const withPatch = (...patch: object[]) => forged((file) => (file.steps[0].patch = patch));
const idle = { side: null, command: { type: 'wait' }, events: [], patch: [] };

test('the published JSON Schema is that of the reader', async () => {
  const schema = { title: 'Enfilade record', ...z.toJSONSchema(recordFileSchema, { reused: 'ref' }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/record.schema.json');
});

test('a record comes back from its file, from that file tidied and sorted, and from its link', () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(written)).toReversed());
  expect(readRecord(Buffer.from(written))).toEqual(record);
  expect(readRecord(Buffer.from(`\ufeff${JSON.stringify(reordered, null, 2)}`, 'utf16le'))).toEqual(record);
  expect(recordIn(fragmentFor(record)!)).toEqual(record);
});

test('a file or a link that is cut short says so, wherever the cut', () => {
  const link = fragmentFor(record)!;
  for (let share = 0.02; share < 1; share += 0.03) {
    expect(() => readRecord(Buffer.from(written.slice(0, written.length * share)))).toThrow(refusal(/cut short/));
    expect(() => recordIn(link.slice(0, link.length * share))).toThrow(refusal(/cut short/));
  }
});

test.each<[string, () => string | Buffer, RegExp]>([
  ['nothing', () => ' \n', /is empty/],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000', 'hex'), /not text/],
  ['a list', () => '[]', /not a JSON object/],
  ['foreign JSON', () => '{"tiles":[]}', /not an Enfilade record/],
  ['a scenario', () => JSON.stringify(skirmish()), /a scenario, not the record/],
  ['a newer version', () => '{"format":"enfilade-record","version":2}', /version 2.*Update/],
  ['an edit', () => written.replace('"seed":"short"', '"seed":"lucky"'), /checksum/],
  ['a lost brace', () => written.replace('},{', ',{'), /is damaged/],
  ['too many bytes', () => Buffer.alloc(LARGEST_RECORD + 1), /limit is 32 MB/],
  ['deep nesting', () => `{"a":${'['.repeat(100_000)}`, /limit is 32 levels/],
  ['a glut of values', () => `{"a":[${'[],'.repeat(LIMITS.values / 2)}0]}`, /too many values/],
  ['too many commands', () => forged((file) => (file.steps = many(LIMITS.commands + 1, 0))), /limit is 50000/],
  [
    'a glut of faults',
    () => forged((file) => (file.steps[1].events = many(300_000, 0))),
    /command 2: .*limit is 200000/,
  ],
  [
    'an impossible die',
    () => forged((file) => (file.steps[0].dice = [[6, 7]])),
    /command 1: dice\[0\]: has no such face/,
  ],
  ['an unknown system', () => forged((file) => (file.opening.state.system = 'chess')), /chess/],
  ['a vast map', () => forged((file) => (file.opening.state.map.terrain = many(257, '.'))), /map\.terrain/],
  ['a stranger’s command', () => forged((file) => (file.steps[0].side = 'nobody')), /command 1: there is no such side/],
  ['a false snapshot', () => forged((file) => (file.steps.at(-1).snapshot = [])), /snapshot differs/],
  ['a patch of a prototype', () => withPatch({ op: 'add', path: '/__proto__/a', value: 1 }), /not a place/],
  ['a patch of nothing', () => withPatch({ op: 'replace', path: '/figures/9/hp', value: 1 }), /not in the state/],
  ['a patch of a length', () => withPatch({ op: 'replace', path: '/figures/length', value: 4e9 }), /not in the state/],
  ['a patch that is too deep', () => withPatch({ op: 'remove', path: '/a'.repeat(33) }), /deeper than 32/],
  ['a patch that breaks the state', () => withPatch({ op: 'remove', path: '/figures' }), /command 1: .*does not fit/],
  [
    'a long list that is copied again and again',
    () =>
      withPatch(
        { op: 'add', path: '/a', value: many(150_000, 0) },
        ...many(6000, { op: 'replace', path: '/a/0', value: 0 }),
      ),
    /too costly/,
  ],
  [
    'a state that grows and grows',
    () =>
      forged(
        (file) =>
          (file.steps = many(3, { ...idle, patch: [{ op: 'add', path: '/clouds/0', value: many(90_000, 0) }] })),
      ),
    /command 3: .*limit is 200000/,
  ],
])('%s is refused with its cause', (_, content, cause) => {
  expect(() => readRecord(Buffer.from(content()))).toThrow(refusal(cause));
});

test.each<[string, () => string, RegExp]>([
  ['of another kind', () => '#film=abc', /newer/],
  ['with nothing in it', () => '#record=', /cut short/],
  ['that is not base64', () => '#record=%%%', /damaged/],
  ['that is too long', () => `#record=${'A'.repeat(LONGEST_LINK)}`, /too long/],
  ['that unpacks to too much', () => linkTo(Buffer.alloc(LARGEST_RECORD + 1)), /limit is 32 MB/],
])('a link %s is refused with its cause', (_, link, cause) => {
  expect(() => recordIn(link())).toThrow(refusal(cause));
});

test('a record that is too long for a link gives none', () => {
  const cup = new DiceCup(seededRng('noise'));
  const noise = Array.from({ length: 40_000 }, () => cup.die(1e6));
  expect(fragmentFor({ ...record, scenario: { ...record.scenario, noise } })).toBeNull();
});

test('a megabyte of carriage returns is read like any other', () => {
  expect(decodeText(Buffer.from(`${'\r'.repeat(2 ** 20)}a\r\r\nb`))).toBe(`${'\n'.repeat(2 ** 20)}a\nb`);
});

test('a record keeps the weapon that it began with, and plays on with it', () => {
  const file = skirmish();
  const begun = beginRecord({ scenario: checkScenario(file), file, seed: 'old', players: ['person', 'person'] });
  const old = JSON.parse(JSON.stringify(begun).replace(/"damage":"[^"]+"/g, '"damage":"17d2"'));
  const recording = new Recording(readRecord(Buffer.from(writeRecord(old))));
  while (!recording.state.outcome) {
    const { state } = recording;
    recording.add(take(state, decide(viewFor(state, sideToAct(state)!), 'recruit', '')));
  }
  expect(JSON.stringify(recording.record.steps.map(({ events }) => events))).toContain('17d2');
  expect([partingOf(recording.record), opensAlike(recording.record), opensAlike(begun)]).toEqual([null, false, true]);
});

test('a record that the rules would now refuse still shows what happened', () => {
  const old = readRecord(forged((file) => (file.steps[1].command = { type: 'parley' })));
  expect(lastState(old)).toEqual(lastState(record));
  expect(partingOf(old)).toEqual({ command: 2, reason: expect.stringContaining('parley') });
});
