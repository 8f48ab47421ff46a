import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportOn } from '../../src/editor/checks.ts';
import { asDraft } from '../../src/editor/draft.ts';
import { gridMapOf, sizeOf } from '../../src/editor/field.ts';
import { pieceAt, piecesOf, pieceWith } from '../../src/editor/pieces.ts';
import { resized } from '../../src/editor/resize.ts';
import { withoutSide } from '../../src/editor/sides.ts';
import { draftFrom } from '../../src/editor/sources.ts';
import { toolsFor } from '../../src/editor/systems/registry.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { metresAt } from '../../src/rules/board/ledges.ts';
import { InputError } from '../../src/rules/input-error.ts';
import { encloses } from '../../src/rules/open-field/geometry.ts';
import { use } from './table.ts';

const small = (system = 'crimson-blues') =>
  resized(draftFrom(`empty-${system}`), { width: 6, height: 4 }, { x: 0, y: 0 });

// prettier-ignore
test.each([
  ['brush', [[0, 0], [3, 0], [3, 2]], '####.. ...#.. ...#.. ......'],
  ['line', [[0, 0], [5, 0], [3, 3]], '#..... .#.... ..#... ...#..'],
  ['rectangle', [[3, 2], [1, 1]], '...... .###.. .###.. ......'],
  ['frame', [[1, 0], [4, 2]], '.####. .#..#. .####. ......'],
] as const)('a %s paints its squares', (shape, points, rows) => {
  expect(use(small(), 'Wall', points as never, { shape }).map!.terrain.join(' ')).toBe(rows);
});

test('a fill stops at thin walls and at other terrain', () => {
  const room = use(
    use(
      small(),
      'Thin wall',
      [
        [1, 1],
        [4, 3],
      ],
      { shape: 'frame' },
    ),
    'Crate',
    [[1, 1]],
  );
  expect(use(room, 'Water', [[2, 2]], { shape: 'fill' }).map!.terrain.join(' ')).toBe('...... .c~~.. .~~~.. ......');
});

test('a door takes the place of a stretch of wall, and the eraser takes one edge', () => {
  const door = use(
    use(small(), 'Thin wall', [
      [0, 2],
      [6, 2],
    ]),
    'Door',
    [[2.5, 2.1]],
  );
  expect(door.map).toMatchObject({
    walls: [
      [0, 2, 2, 2],
      [3, 2, 6, 2],
    ],
    doors: [[2, 2, 3, 2]],
  });
  expect(use(door, 'Walls and doors', [[4.5, 1.9]]).map!.walls).toEqual([
    [0, 2, 2, 2],
    [3, 2, 4, 2],
    [5, 2, 6, 2],
  ]);
});

test('a lever goes on naming its gate when an earlier gate is rubbed out', () => {
  const gates = use(use(small('machina-obscura'), 'Gate', [[0.5, 1]]), 'Gate', [[5.5, 3]]);
  const lever = use(gates, 'Lever', [[4.5, 2.5]]);
  expect(lever.levers).toEqual([{ at: [4, 2], gates: [1] }]);
  expect(use(lever, 'Everything', [[0.5, 0.5]])).toMatchObject({
    levers: [{ gates: [0] }],
    map: { gates: [[5, 3, 6, 3]] },
  });
});

test('a valve takes its machine along', () => {
  const moved = piecesOf(use(small('machina-obscura'), 'Valve', [[1, 0]]))[0]!.moved({ x: 3.5, y: 0.5 });
  expect([moved.valves![0]!.at, moved.map!.terrain[0]]).toEqual([[3, 0], '...m..']);
});

test('an object brings its terrain, and plain terrain takes its look away', () => {
  const wood = use(small(), 'Trees', [
    [0, 0],
    [2, 0],
  ]);
  expect(wood.map).toMatchObject({ scenery: [{ kind: 'trees', area: [0, 0, 3, 1] }] });
  const { terrain, scenery } = use(wood, 'Floor', [[1, 0]]).map!;
  expect([terrain[0], scenery!.map(({ area }) => area)]).toEqual([
    '#.#...',
    [
      [0, 0, 1, 1],
      [2, 0, 1, 1],
    ],
  ]);
});

test('painting a height changes only the squares under it, even where roofs overlap', () => {
  const heights = [
    { area: [0, 0, 4, 2], metres: 6 },
    { area: [1, 0, 1, 1], metres: 9 },
    { area: [1, 0, 2, 1], metres: 3 },
  ];
  const roofs = small('china-bright');
  const map = gridMapOf(use(asDraft({ ...roofs, map: { ...roofs.map, heights } }), 'Raised ground', [[4, 0]]).map!);
  expect([0, 1, 2, 3, 4, 5].map((x) => metresAt(map, { x, y: 0 }))).toEqual([6, 3, 3, 6, 6, 0]);
});

test('a coast from one edge to another takes in the corner between them, and can be reshaped', () => {
  const coast = use(
    draftFrom('empty-sea'),
    'Coast',
    [
      [0.2, 20],
      [20, 20],
      [25, 0.3],
    ],
    { shape: 'corners' },
  );
  const isLand = (draft, x, y) =>
    encloses(
      draft.chart.patches[0].map(([x, y]) => ({ x, y })),
      { x, y },
    );
  expect([isLand(coast, 0, 0), isLand(coast, 19, 19), isLand(coast, 10, 23)]).toEqual([true, true, false]);
  const handle = pieceAt(coast, { x: 10, y: 20 }, 'chart.patches.0')!;
  const bulged = handle.moved({ x: 10, y: 25 });
  expect(isLand(bulged, 10, 23)).toBe(true);
  expect(pieceWith(bulged, handle.becomes!)!.removed()).toEqual(coast);
});

test('a long freehand outline is brought within the format', () => {
  const wobble = Array.from({ length: 300 }, (_, i) => [
    18 + (9 + (i % 2)) * Math.cos(i / 48),
    13 + (9 + (i % 2)) * Math.sin(i / 48),
  ]);
  const island = use(draftFrom('empty-sea'), 'Island', wobble);
  expect(reportOn(island).findings.filter(({ path }) => path[0] === 'chart')).toEqual([]);
});

test('a zone for all moves as one, and nothing is left naming a figure or a side that has gone', () => {
  const zone = use(small(), 'Zone for all', [[1, 1]]);
  const moved = pieceAt(zone, { x: 1.5, y: 1.5 }, null)!.moved({ x: 4.5, y: 2.5 });
  expect(moved.sides.map(({ objectives }) => objectives![0]!.at)).toEqual([
    [4, 2],
    [4, 2],
  ]);
  const hunt = use(use(small(), 'Sentry', [[3, 3]], { seat: 1 }), 'Defeat', [[3, 3]]);
  expect(hunt.sides[0]!.objectives).toEqual([{ type: 'defeat', figure: 'sentry' }]);
  expect(piecesOf(hunt)[0]!.removed().sides[0]!.objectives).toEqual([]);
  const gone = withoutSide({ ...hunt, roundLimit: { rounds: 5, winner: 'orange' } }, 1);
  expect([gone.roundLimit, gone.sides[0]!.objectives]).toEqual([{ rounds: 5 }, []]);
});

test('a map that grows from any anchor stays playable, and shrinks back to what it was', () => {
  for (const [i, { id }] of BUILT_IN_SCENARIOS.entries()) {
    const [draft, anchor] = [draftFrom(id), { x: (i % 3) / 2, y: (Math.floor(i / 3) % 3) / 2 }];
    const { width, height } = sizeOf(draft);
    const grown = resized(draft, { width: width + 5, height: height + 4 }, anchor);
    expect(reportOn(grown).scenario, id).not.toBeNull();
    const back = resized(grown, { width, height }, anchor);
    // A coast has been stretched to the new edge, and is not drawn back.
    expect(draft.chart ? { ...back, chart: { ...back.chart, patches: draft.chart.patches } } : back, id).toEqual(draft);
  }
});

test('cropping cuts walls at the edge and keeps every figure', () => {
  const draft = use(
    use(small(), 'Thin wall', [
      [0, 1],
      [6, 1],
    ]),
    'Medic',
    [[0, 3]],
  );
  const cropped = resized(draft, { width: 2, height: 4 }, { x: 1, y: 0 });
  expect([cropped.map!.walls, cropped.sides[0]!.figures[0]!.at]).toEqual([[[0, 1, 2, 1]], [0, 3]]);
});

test('whatever is done to a draft, it can be stored, opened and checked again, and keeps its unknown keys', () => {
  const share = fc.integer({ min: 0, max: 100 }).map((n) => n / 100);
  const step = fc.record({
    pick: fc.nat(),
    way: fc.nat(9),
    points: fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 4 }),
  });
  const starts = fc.constantFrom('night-raid', 'aether-exchange', 'harbour-raid', 'the-hive', 'rooftops');
  const property = fc.property(starts, fc.array(step, { minLength: 6, maxLength: 10 }), (id, steps) => {
    let draft = asDraft({ ...draftFrom(id), later: { key: 1 } });
    for (const { pick, way, points } of steps) {
      const { width, height } = sizeOf(draft);
      const path = points.map(([x, y]) => [x * width, y * height]);
      const [tools, pieces, [x, y]] = [toolsFor(draft.system), piecesOf(draft), path[0]];
      const [tool, piece] = [tools[pick % tools.length]!, pieces[pick % pieces.length]];
      try {
        if (way === 0) draft = resized(draft, { width: 12 + (pick % 30), height: 12 + (pick % 17) }, { x: 0.5, y: 1 });
        else if (way <= 2) draft = (way === 1 ? piece?.moved({ x, y }) : piece?.removed()) ?? draft;
        else draft = use(draft, tool.name, path, { shape: tool.shapes[way % tool.shapes.length] });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    expect(asDraft(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
    expect(reportOn(draft).findings.map(({ words }) => words)).toContainEqual(expect.stringContaining('later'));
  });
  fc.assert(property, { numRuns: 25 });
});
