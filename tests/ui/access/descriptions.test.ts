import { describe, expect, test } from 'vitest';
import { boardOf } from '../../../src/rules/board/board.ts';
import { type GridMap, NO_CHANGES } from '../../../src/rules/board/grid-map.ts';
import { direction, stepsAway } from '../../../src/ui/access/bearings.ts';
import { describeGround, doorsOf } from '../../../src/ui/access/ground.ts';
import { describeOutlook, firingPlaces } from '../../../src/ui/access/places.ts';
import { spokenEntry } from '../../../src/ui/access/spoken.ts';
import { listenTo } from './listener.ts';

test('north is up, and a direction is the nearest of eight', () => {
  const to = (x: number, y: number) => direction({ x: 0, y: 0 }, { x, y });
  expect([to(0, -3), to(2, -2), to(9, 1), to(-4, 5), to(-9, -1), to(-9, 1)]).toEqual([
    'north',
    'north-east',
    'east',
    'south-west',
    'west',
    'west',
  ]);
  expect(stepsAway({ x: 1, y: 1 }, { x: 4, y: 5 })).toBe('5 south-east');
});

describe('a square', () => {
  const map: GridMap = {
    terrain: ['.....', '.,=..', '.....', '.....'],
    walls: [[1, 3, 2, 3]],
    doors: [[2, 2, 2, 3]],
    gates: [[4, 2, 4, 3]],
    openings: [],
    dark: false,
    lamps: [],
    scenery: [],
    heights: [{ area: [4, 0, 1, 1], metres: 3 }],
    hazards: [{ kind: 'fire', area: [3, 0, 1, 1] }],
  };
  const said = (x: number, y: number, changes = NO_CHANGES) =>
    describeGround(null, boardOf(map, changes), [], { x, y });

  test.each([
    [1, 1, 'Rough ground, costs 2.'],
    [2, 1, 'Sandbags, impassable, gives cover.'],
    [1, 2, 'Open ground. Closed door to the east, wall to the south.'],
    [3, 2, 'Open ground. Shut gate to the east.'],
    [3, 0, 'Open ground, on fire. Ledge 3 m up to the east, edge of the map to the north.'],
  ])('%i, %i is told with its edges', (x, y, words) => {
    expect(said(x, y)).toBe(words);
  });

  test('follows what the battle has done to it', () => {
    const changes = { ...NO_CHANGES, openDoors: [0], smoke: [{ x: 2, y: 2 }], cleared: [{ x: 2, y: 1 }] };
    expect(said(2, 2, changes)).toBe('Open ground, in smoke. Open door to the west.');
    expect(said(2, 1, changes)).toBe('Open ground.');
    expect(doorsOf(boardOf(map, changes)).map(({ name }) => name)).toEqual(['a shut gate']);
  });
});

test('firing places come best first, then safest, with no two alike', () => {
  const odds: Record<number, [number, number]> = {
    1: [0, 0],
    2: [0.5, 0.1],
    3: [0.8, 0.6],
    4: [0.8, 0.2],
    5: [0.8, 0.2],
  };
  const outlook = ({ x }: { x: number }) => ({
    shots: [{ name: 'Ada', chance: odds[x]![0] }],
    threats: [{ name: 'Ada', chance: odds[x]![1] }],
  });
  const reach = [1, 2, 3, 4, 5].map((x) => ({ x, y: 0, cost: x }));
  expect(firingPlaces(reach, outlook).map(({ x }) => x)).toEqual([4, 3, 2]);
  expect(describeOutlook(outlook({ x: 4 }))).toBe('You hit Ada 80%. Ada hits you 20%.');
});

test('an entry of the log is read with every die', () => {
  const die = (face: number) => ({ face, sides: 6 });
  const details = [{ text: ['Damage ', die(6), die(1), ' = 7 · armour saves on 6 ', die(5)], rule: '' }];
  const text = [{ name: 'Ada', seat: 0 }, ' hits'];
  expect(spokenEntry({ weight: 'major', text, rule: '', die: { face: 17, sides: 20 }, details })).toBe(
    'Ada hits. Rolled 17. Damage dice 6 1 = 7, armour saves on 6 die 5.',
  );
});

test('Crimson Blues: a target is told with its state, distance, cover and odds', async () => {
  const { press, pick } = await listenTo('causeway');
  await pick();
  await press('Enter');
  expect(await press('t')).toBe(
    'Fodor, enemy, 27 of 27 HP, Jammed. Open ground. 18 east of Cole. Square 19, 8. Behind cover, 40% visible. ' +
      "Skill +3. 8.9 damage on average, 27% to fall. Enter: Aimed Fire, Marksman's rifle, 2 AP, at Fodor, 85%.",
  );
});

test('Machina Obscura: cards are named with their keys, and a move with its cost and its zone', async () => {
  const { opening, press, hud } = await listenTo('duel');
  expect(opening).toContain('Lay cards face down for this turn. Cards: 1 Steady Aim, 2 Dive. Enter: Lay none.');
  expect(await press('1')).toBe('Steady Aim: +3 to your next shot. Enter: Lay 1 card.');
  expect(await press('Enter')).toContain('Isolde’s turn, 12 AP, 6 to move.');
  expect(await press('ArrowDown')).toMatch(/1 south of Isolde\. .* Enter: Move, costs 1 of 6\.$/);
  expect(hud.reader.describe({ x: 7, y: 5 })).toContain('in the zone to hold');
});

test('Cyborg Commando: the plan is read back as it is made', async () => {
  const { press } = await listenTo('last-stand');
  expect(await press('1')).toBe('Sergeant Reyes: Rifle in phase 2, Rifle in phase 7.');
  expect(await press('ArrowDown')).toContain('Enter: go there, 1 m, there in phase 1.');
  expect(await press('Enter')).toContain('Rifle in phase 7, goes 1 south.');
});

test('China Bright: a declaration is read with its odds, and so are those of slower enemies', async () => {
  const { press, pick, list } = await listenTo('night-market');
  await press('Enter');
  expect(await pick()).toContain('Enter: plan Pistol on Jin, 98% to get through, 69% to fell.');
  await press('Enter');
  expect(await press('Enter')).toContain('King declares.');
  expect(list('Figures').find(({ name }) => name === 'Rat')!.facts).toContain('declares Pistol on King');
});

test('Machina Vessels: the ruler measures by keys, and a course tells where it leads', async () => {
  const { opening, press, list } = await listenTo('broadside');
  expect(opening).toContain('4 for ¼ ahead, 5 for Half ahead, 6 for ¾ ahead.');
  await press('m');
  await press('ArrowUp');
  expect(await press('ArrowUp')).toContain('Ruler: 2 north. Water. From Resolute: 2 north, to port.');
  await press('m');
  await press('Enter');
  await press('Enter');
  expect(await press('Enter')).toContain('Kestrel’s turn, steer with the arrows, at Half ahead.');
  expect(await press('ArrowRight')).toMatch(/then [\d.]+ east, ahead\. Enter: 15° starboard, then straight, ending/);
  expect(list('Courses')).toHaveLength(49);
});
