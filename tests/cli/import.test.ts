import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importMap } from '../../src/cli/commands/import.ts';
import { measure } from '../../src/cli/commands/measure.ts';
import { loadScenario } from '../../src/cli/sources.ts';
import { layer, points, TILES, tmx, uvtt } from '../formats/maps/files.ts';
import { scratch } from '../project/scratch.ts';
import { enfiladeJson } from './enfilade.ts';

const files = scratch();
const using = (source: string) =>
  tmx(layer('1,11,1,12,13,1', 'name="Old walls"'), {}, `<tileset firstgid="1" source="${source}"/>`);
files.write('sets/stone.tsx', `<tileset name="stone">${TILES}</tileset>`);
const keep = files.write('maps/keep.tmx', using('../sets/stone.tsx'));
const grid = files.write('grid.csv', '1,#,2\n,,.\n');

test('import assigns terrain, and writes a scenario that the other commands take', async () => {
  const out = join(files.folder, 'keep.json');
  const flags = ['--layer', 'old walls=wall', '--tile', '12-13=rough', '--tile', '12==', '--system', 'china-bright'];
  expect(await enfiladeJson('import', keep, ...flags, '--out', out)).toMatchObject({
    format: 'tiled',
    layers: [{ name: 'Old walls', tiles: 6 }],
    distinctTiles: 4,
    terrain: ['.#.', '=,.'],
  });
  expect(loadScenario(out).scenario).toMatchObject({
    name: 'keep',
    system: 'china-bright',
    map: { terrain: ['.#.', '=,.'] },
  });
});

test('--out writes for Tiled by the extension', async () => {
  const out = join(files.folder, 'grid.tmj');
  await importMap(grid, { out });
  expect(JSON.parse(readFileSync(out, 'utf8')).type).toBe('map');
  expect((await importMap(out, {})).json).toMatchObject({ terrain: ['.#.', '...'], startSides: [1, 2] });
});

test('a tileset that is not where the map says is looked for beside it', async () => {
  const moved = files.write('sets/moved.tmx', using('C:\\Users\\ada\\stone.tsx'));
  expect((await importMap(moved, {})).json).toMatchObject({
    tiles: expect.arrayContaining([expect.objectContaining({ tileset: 'stone' })]),
  });
});

test('measure takes every format', async () => {
  const walled = files.write('a.dd2vtt', uvtt({ line_of_sight: [points(1, 0, 1, 1)] }, 3, 2));
  const blocked = { visible: 0, moveCost: 4 };
  expect((await measure(grid, '0,0', '2,0', {})).json).toMatchObject(blocked);
  expect((await measure(walled, '0,0', '2,0', {})).json).toMatchObject(blocked);
  expect((await measure(keep, '0,0', '2,0', { tile: ['11=wall', '12-13=floor'] })).json).toMatchObject(blocked);
});

test.for([
  ['uses no tile "99"', keep, { tile: ['99=wall'] }],
  ['no tile layer "Roof"; they are "Old walls"', keep, { layer: ['Roof=wall'] }],
  ['"lava" is no terrain', keep, { tile: ['11=lava'] }],
  ['only for Tiled maps', grid, { tile: ['1=wall'] }],
  ['is the file that is being imported', keep, { out: keep }],
  ['--system cannot be "machina-vessels"', grid, { system: 'machina-vessels', out: join(files.folder, 'b.json') }],
  ['no room for two sides', files.write('cell.txt', '#.#'), { out: join(files.folder, 'c.json') }],
  ['lost.tmx: Missing: the tileset "gone.tsx"', files.write('lost.tmx', using('gone.tsx')), {}],
] as const)('refused: %s', async ([cause, path, options]) => {
  await expect(importMap(path, options)).rejects.toThrow(cause);
});
