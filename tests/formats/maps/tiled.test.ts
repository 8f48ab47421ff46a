import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { content, imported, layer, TILES, tmx } from './files.ts';

const GIDS = [10, 1, 2, 3, 0, 10];
const TERRAIN = ['#.,', '~.#'];
const bytesOf = (gids: number[]) => Buffer.from(Uint32Array.from(gids).buffer);
const packedLayer = (compression: string, bytes: Buffer) =>
  `<layer name="Ground"><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data></layer>`;
const objects = (body: string, attributes = '') => `<objectgroup name="Things" ${attributes}>${body}</objectgroup>`;

/** A Zstandard frame that asks for a window of 1 GB. A block is its bytes, or a number of zeros. */
function zstd(...blocks: (Buffer | number)[]): Buffer {
  const parts = blocks.map((block, i) => {
    const header = Buffer.alloc(3);
    const sizeAndKind = typeof block === 'number' ? block * 8 + 2 : block.length * 8;
    header.writeUIntLE(sizeAndKind + Number(i === blocks.length - 1), 0, 3);
    return Buffer.concat([header, typeof block === 'number' ? Buffer.of(0) : block]);
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3), ...parts]);
}

test.for([
  ['csv', layer(GIDS.join(',\n'))],
  ['elements', `<layer><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`],
  ['base64', packedLayer('', bytesOf(GIDS))],
  ['zlib', packedLayer('zlib', deflateSync(bytesOf(GIDS)))],
  ['gzip', packedLayer('gzip', gzipSync(bytesOf(GIDS)))],
  ['zstd', packedLayer('zstd', zstd(bytesOf(GIDS)))],
  ['flipped tiles', layer(GIDS.map((gid, i) => gid + 2 ** (28 + (i % 4))).join())],
  ['groups', `<group><group>${layer(GIDS.join())}</group></group>`],
])('a layer in %s', async ([, body]) => {
  expect(await imported('a.tmx', tmx(body!))).toMatchObject({ map: { terrain: TERRAIN }, notes: [] });
});

test('an infinite map shrinks to its tiles, and its objects move with it', async () => {
  const chunks = [
    { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 10] },
    { x: 0, y: 0, width: 2, height: 2, data: [0, 3, 0, 0] },
  ];
  const layers = [
    { type: 'tilelayer', chunks },
    { type: 'objectgroup', objects: [{ class: 'spawn', x: 4, y: -12 }] },
  ];
  const tilesets = [{ firstgid: 1, source: 'a.tsx' }];
  const map = { infinite: true, width: 999, height: 999, tilewidth: 16, tileheight: 16, layers, tilesets };
  const { map: read, starts } = await imported('a.json', JSON.stringify(map), {
    'a.tsx': `<tileset>${TILES}</tileset>`,
  });
  expect(read.terrain).toEqual(['#..', '..~']);
  expect(starts).toEqual([{ x: 1, y: 0, side: null }]);
});

test('a tile is given terrain before its class, and its class before its layer', async () => {
  const found = await content(
    'a.tmx',
    tmx(layer('3,3,3,3,3,3') + layer('11,12,2,10,0,0') + layer('0,0,0,0,0,13', 'class="Crate"')),
  );
  if (found.kind !== 'tiled') throw new Error(found.kind);
  const bare = found.tiled.assigned({ tiles: new Map(), layers: new Map() });
  expect(bare.map.terrain).toEqual(['~~,', '#~c']);
  expect(bare.notes).toEqual([expect.stringContaining('2 kinds of tile')]);
  const given = found.tiled.assigned({
    tiles: new Map([
      [12, 'b'],
      [10, 'k'],
    ]),
    layers: new Map([[1, 's']]),
  });
  expect(given).toMatchObject({ map: { terrain: ['sb,', 'k~c'] }, notes: [] });
});

test('a spawn marks the square under its centre, wherever it is anchored, turned or offset', async () => {
  const spawns = objects(`
    <object type="spawn" name="Side 3" x="0" y="0" width="32" height="32"/>
    <object type="Spawn" gid="1" x="32" y="32" width="32" height="32"/>
    <object template="kit/guard.tx" x="96" y="0" rotation="90"/>`);
  const shifted = `<group offsety="32">${objects('<object class="spawn" x="5" y="5"/>', 'offsetx="64"')}</group>`;
  const guard = `<template><object type="spawn" width="32" height="32">
    <properties><property name="side" value="2"/></properties></object></template>`;
  expect((await imported('a.tmx', tmx(spawns + shifted), { 'kit/guard.tx': guard })).starts).toEqual([
    { x: 0, y: 0, side: 3 },
    { x: 1, y: 0, side: null },
    { x: 2, y: 0, side: 2 },
    { x: 2, y: 1, side: null },
  ]);
});

test('objects make terrain, thin walls and doors', async () => {
  const things = objects(`
    <object type="water" x="0" y="0" width="64" height="32"/>
    <object gid="10" x="64" y="64" width="32" height="32"/>
    <object type="wall" x="32" y="32"><polyline points="0,0 0,99"/></object>
    <object type="door" x="64" y="30" width="32" height="4"/>`);
  const { map } = await imported('a.tmx', tmx(things));
  expect(map).toEqual({ terrain: ['~~.', '..#'], walls: [[1, 1, 1, 2]], doors: [[2, 1, 3, 1]] });
});

test('whatever is not carried over is named', async () => {
  const body = [
    '<properties><property name="music" value="a.ogg"/></properties><imagelayer name="Sky"/>',
    layer(GIDS.join(), 'name="Secret" visible="0" offsetx="3"'),
    objects('<object type="chest"/><object type="spawn" x="-40"/><object type="scenery" width="32" height="32"/>'),
  ];
  const { notes } = await imported('a.tmx', tmx(body.join('')));
  const causes = [
    /1 object in "Things"/,
    /outside the map: 1/,
    /not valid: "scenery"/,
    /"Sky"/,
    /Hidden/,
    /offset/,
    /"music"/,
  ];
  expect(notes).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

const external = (source: string) => tmx(layer(GIDS.join()), {}, `<tileset firstgid="1" source="${source}"/>`);
const chunk = (x: number, side: number) => `<chunk x="${x}" y="0" width="${side}" height="${side}">1</chunk>`;
const whole = tmx(layer(GIDS.join()));

test.for([
  ['"isometric"', tmx('', { orientation: 'isometric' })],
  ['"hexagonal"', tmx('', { orientation: 'hexagonal' })],
  ['100000 × 2 squares; the limit is 256', tmx('<never closed', { width: 100_000 })],
  ['301 × 1 squares', tmx(layer(chunk(0, 1) + chunk(300, 1)), { infinite: 1 })],
  ['layers are too large', tmx(layer(chunk(0, 60_000)), { infinite: 1 })],
  ['no squares', tmx(layer(''), { infinite: 1 })],
  ['cut short', whole.slice(0, -20)],
  ['with 5 of its 6 tiles', tmx(layer('1,1,1,1,1'))],
  ['entry 2 is not', tmx(layer('1,x,1,1,1,1'))],
  ['more than its 6 tiles', tmx(packedLayer('zlib', deflateSync(Buffer.alloc(2 ** 24))))],
  ['more than its 6 tiles', tmx(packedLayer('zstd', zstd(2000, 2000)))],
  ['zstd data is damaged', tmx(packedLayer('zstd', Buffer.concat([zstd(24), zstd(0)])))],
  ['gzip data is damaged', tmx(packedLayer('gzip', gzipSync(bytesOf(GIDS)).subarray(0, 14)))],
  ['compressed with "lzma"', tmx(packedLayer('lzma', bytesOf(GIDS)))],
  ['nested too deeply', tmx('<group>'.repeat(100) + '</group>'.repeat(100))],
  ['not valid XML', `<!DOCTYPE map [<!ENTITY a "1,1,1">]>${tmx(layer('&a;,&a;')).replace(/.*\n/, '')}`],
  ['Missing: the tileset "sets/stone.tsx"', external('./sets\\stone.tsx')],
  ['"../notes.txt" is not read', external('../notes.txt')],
  [/^The tileset "private.json" is damaged or cut short, or is not a Tiled tileset.$/, external('private.json')],
  ['This is a Tiled tileset', `<tileset>${TILES}</tileset>`],
] as const)('refused: %s', async ([cause, text]) => {
  await expect(content('a.tmx', text, { 'private.json': 'a secret' })).rejects.toThrow(cause);
});
