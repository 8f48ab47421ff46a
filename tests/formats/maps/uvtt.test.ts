import { expect, test } from 'vitest';
import { imported, plainPng, points, uvtt } from './files.ts';

test('walls and portals move with the origin, and are cut at the edge', async () => {
  const { map, notes } = await imported(
    'a.dd2vtt',
    uvtt({
      resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 8, y: 6 } },
      line_of_sight: [points(11, 21, 11, 21, 20, 21), points(10, 26, 12, 26), points(9, 21, 11, 19)],
      objects_line_of_sight: [points(12.1, 22, 12.1, 23)],
      portals: [
        { bounds: points(13, 24, 14, 24), closed: true },
        { bounds: points(15, 24, 16, 24), closed: false },
        { bounds: points(0, 0, 1, 0), closed: true },
      ],
      lights: [{ position: { x: 11.5, y: 22.5 }, range: 40 }],
    }),
  );
  expect(map).toMatchObject({
    walls: [
      [1, 1, 8, 1],
      [0, 6, 2, 6],
      [2.1, 2, 2.1, 3],
    ],
    doors: [[3, 4, 4, 4]],
    openings: [[5, 4, 6, 4]],
    lamps: [{ at: [1, 2], radius: 25 }],
  });
  expect(notes).toEqual(
    [/outside the map: 1 wall/, /outside the map: 1 portal/, /1 light/].map((cause) => expect.stringMatching(cause)),
  );
});

test('the picture covers the size that the file gives', async () => {
  const { map } = await imported('a.uvtt', uvtt({ image: plainPng() }, 2.5, 1));
  expect(map).toMatchObject({
    terrain: ['...'],
    picture: { image: `data:image/png;base64,${plainPng()}`, area: [0, 0, 2.5, 1] },
  });
});

const vast = Buffer.from(plainPng(), 'base64');
vast.writeUInt32BE(90_000, 16);

test.for([
  ['90000 × 16 pixels', vast.toString('base64')],
  ['not a PNG', btoa('<svg/>')],
  ['damaged', `${plainPng()}!`],
] as const)('a picture is left out, with the cause: %s', async ([cause, image]) => {
  const { map, notes } = await imported('a.uvtt', uvtt({ image }));
  expect(map.picture).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining(cause)]);
});

test.for([
  ['300 × 6 squares', uvtt({}, 300)],
  ['cut short', uvtt().slice(0, 70)],
  ['line_of_sight[0][0].y: is missing', uvtt({ line_of_sight: [[{ x: 1 }]] })],
  ['the limit is 15000', uvtt({ line_of_sight: [Array.from({ length: 15_002 }, (_, i) => ({ x: i % 2, y: 1 }))] })],
] as const)('refused: %s', async ([cause, text]) => {
  await expect(imported('a.dd2vtt', text)).rejects.toThrow(cause);
});
