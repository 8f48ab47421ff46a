import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { beginRecord } from '../../src/battle/recording.ts';
import { setupOf } from '../../src/battle/setup.ts';
import type { ImportedMap } from '../../src/formats/maps/imported-map.ts';
import { readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { fragmentFor } from '../../src/formats/record-link.ts';
import { firstBattle, SYSTEMS_WITH_SQUARES } from '../../src/import/first-battle.ts';
import type { GridMap } from '../../src/rules/board/grid-map.ts';
import { imageOf, LONGEST_IMAGE } from '../../src/rules/board/picture.ts';
import { squareName } from '../../src/rules/board/square.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { open } from '../../src/rules/engine.ts';

const CRIMSON = { name: 'Yard', system: 'crimson-blues' };
const mapOf = (terrain: string[], starts: ImportedMap['starts'] = [], more: object = {}): ImportedMap => ({
  format: 'grid',
  map: { terrain, ...more },
  starts,
  notes: [],
});
const placed = (map: ImportedMap) => firstBattle(map, CRIMSON).sides.map((side) => side.map(squareName));

test.for(SYSTEMS_WITH_SQUARES.map(({ id }) => id))(
  '%s can begin on an imported map, and says if it has no ledges',
  (system) => {
    const ledged = mapOf(['....', '....'], [], { heights: [{ area: [0, 0, 1, 1], metres: 3 }] });
    const { file, notes } = firstBattle(ledged, { name: ' Ölberg! ', system, theme: 'cyborg' });
    const { state } = open(checkScenario(file), { seed: 'a' });
    expect(state).toMatchObject({ outcome: null, map: { theme: 'cyborg' } });
    expect(notes.join().includes('heights')).toBe(system !== 'china-bright');
  },
);

test('starts without a side are shared out, and one in a wall is told of', () => {
  const starts = [0, 1, 2, 4, 5].map((x) => ({ x, y: 0, side: null }));
  expect(placed(mapOf(['..#...'], starts))).toEqual([
    ['0,0', '1,0'],
    ['4,0', '5,0'],
  ]);
  expect(firstBattle(mapOf(['..#...'], starts), CRIMSON).notes[0]).toContain('"2,0"');
});

test('a side that is placed for the player can reach the other', () => {
  expect(placed(mapOf(['....#...'], [{ x: 0, y: 0, side: 2 }]))).toEqual([['0,0'], ['3,0']]);
  expect(placed(mapOf(['#.#']))).toEqual([['1,0'], []]);
});

test('without starts the sides stand in the dungeon, and not round it', () => {
  const walls = [
    [3, 3, 8, 3],
    [8, 3, 8, 8],
    [8, 8, 3, 8],
    [3, 8, 3, 3],
  ];
  const { sides } = firstBattle(mapOf(Array(11).fill('.'.repeat(11)), [], { walls }), CRIMSON);
  expect(sides.flat().filter(({ x, y }) => Math.min(x, y) >= 3 && Math.max(x, y) < 8)).toHaveLength(6);
});

const pictured = (base64: string) =>
  mapOf(['....'], [], { picture: { image: `data:image/png;base64,${base64}`, area: [0, 0, 4, 1] } });

test('a record holds a picture once, a state not at all, and a link does not try', () => {
  const base64 = randomBytes(300_000).toString('base64');
  const { file } = firstBattle(pictured(base64), CRIMSON);
  const record = beginRecord({ scenario: checkScenario(file), file, players: ['person', 'person'], seed: 'a' });
  expect(JSON.stringify(record.opening).length).toBeLessThan(10_000);
  expect(fragmentFor(record)).toBeNull();
  const reopened = readRecord(Buffer.from(writeRecord(record)));
  expect(setupOf(reopened).outdated).toBe(false);
  expect(imageOf((reopened.opening.state as unknown as { map: GridMap }).map.picture!)).toContain(base64);
});

test('a picture that no scenario may hold is left out, and a scenario cannot name one elsewhere', () => {
  const { file, map, notes } = firstBattle(pictured('A'.repeat(LONGEST_IMAGE)), CRIMSON);
  expect(map.picture).toBeUndefined();
  expect(notes[0]).toContain('over 10 MB');
  const picture = { image: 'maps/yard.png', area: [0, 0, 4, 1] };
  expect(() => checkScenario({ ...file, map: { terrain: ['....'], picture } })).toThrow(
    'map.picture.image: must be a PNG',
  );
});

test('on a large sheet that is drawn on in one corner, the sides are placed near that corner', () => {
  const rows = Array.from({ length: 100 }, (_, y) => (y === 5 ? '...ccc' : '').padEnd(100, '.'));
  const squares = firstBattle(mapOf(rows), CRIMSON).sides.flat();
  expect(squares).toHaveLength(6);
  expect(Math.max(...squares.flatMap(({ x, y }) => [x, y]))).toBeLessThan(45);
});
