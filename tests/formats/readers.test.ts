import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode-text.ts';
import { readMapFile } from '../../src/formats/maps/read-map.ts';
import { readScenarioFile } from '../../src/formats/scenario-file.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { skirmish } from './skirmish.ts';

const MAP = '#1.s\n,~c2\n';
const SCENARIO = JSON.stringify(skirmish(['Zoë', 'East']), null, 2);

const kindOf = async (bytes: Buffer) => (await readMapFile('file', bytes, async () => null)).kind;

const WAYS_TO_SAVE: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'stray blanks': (text) => Buffer.from(`\n${text.replaceAll('\n', ' \t\n')}\n \n`),
  capitals: (text) => Buffer.from(text.replace('.s', '.S').replace('.c', '.C')),
};

describe.for(Object.entries(WAYS_TO_SAVE))('saved with %s', ([, save]) => {
  test('a text map reads the same', async () => {
    const { map, starts } = readTextMap(save(MAP));
    expect(map.terrain).toEqual(['#..s', ',~c.']);
    expect(starts).toEqual([
      { x: 1, y: 0, side: 1 },
      { x: 3, y: 1, side: 2 },
    ]);
    expect(await kindOf(save(MAP))).toBe('map');
  });

  test('a scenario reads the same', async () => {
    const expected = { map: { terrain: ['.......', '.c...s.'] }, sides: [{ name: 'Zoë' }, { name: 'East' }] };
    expect(readScenarioFile(save(SCENARIO))).toMatchObject(expected);
    expect(await kindOf(save(SCENARIO))).toBe('scenario');
  });
});

test("Windows' own punctuation survives", () => {
  expect(decodeText(Uint8Array.of(0x41, 0x80, 0x92, 0x97, 0x9f))).toBe('A€’—Ÿ');
});

test('a scenario with a comment on top is still taken for a scenario', async () => {
  await expect(kindOf(Buffer.from(`// mine\n${SCENARIO}`))).rejects.toThrow('The scenario is not valid JSON');
});

test.for([
  ['is empty', ' \n'],
  ['line 3: "x" at x = 1', '\n...\n.x.'],
  ['line 2: has 2 squares, but the first row has 3', '...\n..'],
  ['line 1: "x" at x = 1', '.x.\n...'],
  ['"5"', '.5.'],
  ['257 squares; the limit is 256', '.'.repeat(257)],
  ['257 rows; the limit is 256', '.\n'.repeat(257)],
  ['not text', 'PK\u0003\u0004\0\0'],
] as const)('a text map is refused: %s', ([cause, text]) => {
  expect(() => readTextMap(Buffer.from(text))).toThrow(cause);
});

test.for([
  ['is empty', ''],
  ['at line 3, column 1', '{\n"id": 1,\n}'],
  ['expected object', '[]'],
  ['version 2', JSON.stringify(skirmish(undefined, { version: 2 }))],
  ['roundLimit.rounds', JSON.stringify(skirmish(undefined, { roundLimit: { rounds: 0 } }))],
  ['sides[0].figures[0].at', SCENARIO.replace('.......', '#......')],
] as const)('a scenario is refused: %s', ([cause, text]) => {
  expect(() => readScenarioFile(Buffer.from(text))).toThrow(cause);
});
