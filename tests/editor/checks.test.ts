import { expect, test } from 'vitest';
import { reportOn } from '../../src/editor/checks.ts';
import { mustered } from '../../src/editor/mustered.ts';
import { type Path, put } from '../../src/editor/paths.ts';
import { figuresOf } from '../../src/editor/sides.ts';
import { draftFrom } from '../../src/editor/sources.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { findings, use } from './table.ts';

function duel(blank: string, kind: string) {
  return use(use(draftFrom(blank), kind, [[3, 5]]), kind, [[19, 5]], { seat: 1 });
}

test('no built-in scenario has a fault or a warning, and every figure of each can be drawn', () => {
  for (const { id } of BUILT_IN_SCENARIOS) {
    const draft = draftFrom(id);
    expect(findings(draft), id).toEqual([]);
    expect(
      figuresOf(draft).filter((figure) => !mustered(draft, figure)),
      id,
    ).toEqual([]);
  }
});

test('a figure in a wall is pointed at, even while the other side is still empty', () => {
  const draft = use(use(draftFrom('empty-crimson-blues'), 'Medic', [[4, 1]]), 'Wall', [[4, 1]]);
  expect(findings(draft)).toEqual(['Orange has no figures yet.', 'Medic: nobody can stand on 4,1 (wall). @4.5,1.5']);
  expect(reportOn(draft).scenario).toBeNull();
});

test('a wall between the sides is a warning, which a door ends', () => {
  const walled = use(
    use(duel('empty-crimson-blues', 'Medic'), 'Thin wall', [
      [10, 0],
      [10, 16],
    ]),
    'Exit',
    [
      [21, 0],
      [21, 1],
    ],
  );
  expect(findings(walled)).toEqual([
    'Blue cannot reach any enemy. @3.5,5.5',
    'Blue cannot reach its objective: Reach the exit at 21,0. @21.5,1',
    'Orange cannot reach any enemy. @19.5,5.5',
  ]);
  expect(reportOn(walled).scenario).not.toBeNull();
  expect(findings(use(walled, 'Door', [[10, 3.5]]))).toEqual([]);
});

test('a gate bars the way only if no lever opens it, and a ledge only if it has no stairs', () => {
  const gated = use(
    duel('empty-machina-obscura', 'Brawler'),
    'Gate',
    [
      [10, 0],
      [10, 16],
    ],
    { shape: 'line' },
  );
  expect(findings(gated)).toHaveLength(2);
  expect(findings(use(gated, 'Lever', [[8, 8]]))).toEqual([]);
  const roof = use(duel('empty-china-bright', 'Ganger'), 'Raised ground', [
    [15, 2],
    [20, 8],
  ]);
  expect(findings(roof)).toHaveLength(2);
  expect(findings(use(roof, 'Stairs', [[14, 4]]))).toEqual([]);
});

test('a ship cannot cross land to its exit, and one that is aground is at fault', () => {
  const sea = use(duel('empty-sea', 'Cutter'), 'Exit', [
    [32, 5],
    [35, 9],
  ]);
  const divided = use(
    sea,
    'Coast',
    [
      [26, 0],
      [29, 26],
    ],
    { shape: 'rectangle' },
  );
  expect(findings(sea)).toEqual([]);
  expect(findings(divided)).toEqual(['Blue cannot reach its objective: Reach the exit at 32,5. @34,7.5']);
  expect(findings(use(sea, 'Island', [[3, 5]]))).toEqual(['Cutter overlaps an island. @3,5']);
});

test('faults of form are put in words', () => {
  const draft = use(duel('empty-machina-obscura', 'Brawler'), 'Lever', [[8, 8]]);
  expect(findings({ ...draft, name: ' ' })).toEqual(['The scenario needs a name.', 'Lever has no gates yet. @8.5,8.5']);
});

test.for(['Door', 'Window', 'Blast door'])('a %s makes a way through a wall of whole squares', (tool) => {
  const room = use(
    duel('empty-cyborg-commando', 'Soldier'),
    'Wall',
    [
      [16, 2],
      [21, 8],
    ],
    { shape: 'frame' },
  );
  expect(findings(room)).toHaveLength(2);
  // Nearest to the edge that lies across the wall; outside it; in the wall that runs the other way.
  for (const click of [
    [16.4, 5.1],
    [15.9, 5.5],
    [18.1, 2.6],
  ])
    expect(findings(use(room, tool, [click])), click.join()).toEqual([]);
  const { terrain, doors, gates, openings } = use(room, tool, [[16.4, 5.1]]).map!;
  expect(doors ?? gates ?? openings).toEqual([[16, 5, 16, 6]]);
  expect(terrain.slice(4, 7).map((row) => row[16])).toEqual(['#', '.', '#']);
});

test.for<[Path, unknown]>([
  [['name'], ''],
  [['id'], 'no spaces'],
  [['sides', 1, 'name'], ' '],
  [['sides', 1, 'figures', 0, 'name'], ''],
  [['sides', 1, 'figures', 0, 'weapons'], ['spoon']],
  [['roundLimit', 'rounds'], 0],
  [['summary'], 'long'.repeat(60)],
  [['colour'], 'red'],
  [['levers'], [{ at: [8, 8], gates: [] }]],
  [['map', 'lamps'], [{ at: [90, 90], radius: 3 }]],
])('a fault of form in %j neither hides a figure in a wall nor brings false faults', ([path, value]) => {
  const machine = use(duel('empty-machina-obscura', 'Brawler'), 'Machine', [[8, 8]]);
  const found = findings(put(use(machine, 'Wall', [[3, 5]]), path, value));
  expect(found.slice(1)).toEqual(['Brawler: nobody can stand on 3,5 (wall). @3.5,5.5']);
});
