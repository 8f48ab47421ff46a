import { expect, test } from 'vitest';
import { imported } from './files.ts';

test.for([
  ['commas', 'a.csv', '#,1,","\n,~,2\n'],
  ['semicolons and a bare comma', 'a.csv', '\ufeff#;1;,\r\n;~;2\r\n;;\r\n\r\n'],
  ['a declared separator', 'a.csv', 'sep=|\n#|1|,\n|~|2'],
  ['names in any case', 'a.txt', 'WALL, 1, Rough\nfloor, water, 2'],
  ['tabs in UTF-16', 'a.txt', Buffer.from('\ufeff#\t1\t,\r\n\t~\t2\r\n', 'utf16le')],
  ['a title and spacing', 'a.csv', 'The yard,,\n,,\n#,1,","\n\n,~,2\n,,\n'],
  ['a separator after each row', 'a.csv', '#,1,",",\n,~,2,\n'],
  ['a million empty rows', 'a.csv', `#,1,","\n,~,2\n${',,\n'.repeat(1e6)}`],
  ['plain text', 'a.txt', '#1,\n.~2\n'],
  ['text with a title, indented and spaced out', 'a', 'The yard\n\n  # 1 ,\n\n  . ~ 2\n'],
] as const)('a grid with %s', async ([, name, text]) => {
  const { map, starts } = await imported(name, text);
  expect(map.terrain).toEqual(['#.,', '.~.']);
  expect(starts).toEqual([
    { x: 1, y: 0, side: 1 },
    { x: 2, y: 1, side: 2 },
  ]);
});

test('empty rows above and within a sheet are floor, and a last row of rough ground is kept', async () => {
  expect((await imported('a.csv', ';\n#;#\n;\n,;,\n')).map.terrain).toEqual(['..', '##', '..', ',,']);
});

test('a title names the map, and a short row is told of', async () => {
  expect(await imported('a.csv', 'Pump house\n#,#\n#')).toMatchObject({
    name: 'Pump house',
    map: { terrain: ['##', '#.'] },
    notes: [expect.stringContaining('"Pump house"'), expect.stringContaining('floor: 3')],
  });
});

test('commas in a text file are rough ground, and it says so where they may be separators', async () => {
  expect(await imported('a.txt', '#,.\n.,#')).toMatchObject({
    map: { terrain: ['#,.', '.,#'] },
    notes: [expect.stringContaining('.csv')],
  });
});

test.for([
  ['row 2, column 2: "lava" is no terrain', '#,#\n#,lava'],
  ['row 2, column 1: "lava"', 'Title,\nlava,\n#,#'],
  ['row 2 has 4 cells, where most have 3', '#,#,#\n#,,,#\n#,#,#'],
  ['257 × 1 squares', '#,'.repeat(257)],
  ['too many rows', '#,#\n'.repeat(100_000)],
  ['is empty', ',,\n,,\n'],
] as const)('a sheet is refused: %s', async ([cause, text]) => {
  await expect(imported('a.csv', text)).rejects.toThrow(cause);
});
