import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { packed, unpacked } from '../../src/formats/packed-link.ts';
import { addFigure, addThing, moveThing, setMark, setScore } from '../../src/sandbox/edits.ts';
import { kitOf, layOut, thingsIn } from '../../src/sandbox/layout.ts';
import { detailOf, sceneIn } from '../../src/sandbox/link.ts';
import { askedIn, outlookIn } from '../../src/sandbox/prospects.ts';
import type { MachinaState } from '../../src/rules/machina-obscura/field.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { kitFor } from '../../src/sandbox/kits/registry.ts';
import { figure, onRow, sceneOf } from './scenes.ts';

test.each(BUILT_IN_SCENARIOS.map(({ id }) => id))(
  '%s opens with and without figures, and its link fits in a message',
  (id) => {
    const full = sceneIn(`1/${id}`);
    const scene = { ...full, chosen: full.figures[0]!.entry.id };
    expect(outlookIn(scene)).toHaveLength(full.figures.length - 1);
    expect(sceneIn(detailOf(scene))).toEqual(scene);
    expect(detailOf(scene).length).toBeLessThan(5000);
    expect(layOut(sceneIn(`1/${id}/bare`)).figures).toEqual([]);
    // Every line of the form writes what it reads.
    const first = figure(scene, scene.chosen);
    for (const score of kitOf(scene).scores(first, scene.source.scenario)) {
      const written = kitOf(scene).scores(
        figure(setScore(scene, first.id, score, score.value), first.id),
        scene.source.scenario,
      );
      expect(
        written.map(({ value }) => value),
        score.key,
      ).toEqual(
        kitOf(scene)
          .scores(first, scene.source.scenario)
          .map(({ value }) => value),
      );
    }
  },
);

test('a scenario of one’s own travels in the link', () => {
  const scene = setMark(
    sceneOf(onRow('crimson-blues', '..c.', { creature: 'rifleman' }, { creature: 'rifleman' })),
    't',
    { key: 'hp' },
    3,
  );
  expect(sceneIn(detailOf(scene))).toEqual(scene);
});

test('a link of version 1 keeps opening', () => {
  const scene = sceneIn(
    '1/empty-crimson-blues/dY_BasMwEET_Zc4bqEMOrb4g_xB82EhrR9iWw2qdEIz-vcjE0BZ6nmHevBVd7BeVDHdZkYUN7oMgyfQFtyIGODAIiSeBwzlOINTW5UinluBV2BatmcZulIkTCE_h-5zqKDhnXkY7bCnaUmjnNH859oMjunO-_uUUwsQ65Dpwu8M1R4KfH6JwpouU0hI4BAmb3BBThWRO4cp93uc_6dTWor_NWdLb1lh7sfclNmM_VLCwtzinQxdV3G8xQog8bleEdYz1RFPKNw',
  );
  expect(figure(scene)).toMatchObject({ name: 'Her', at: { x: 9, y: 4 }, hp: 12, statuses: ['cover'] });
  expect(askedIn(scene)!.allowed!.forecast.modifiers.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Full Cover', 'Repeated']),
  );
});

test('a link of version 1 with its map and its stock keeps its odds', () => {
  const scene = sceneIn(
    '1/own/nVLLjtQwEPwXn7NoZkBI5IZA4gAHDnuL9tCTdBJrHTuynQ2jKP9OtT3JDEIg7eaSfrmq3K5FhZotee1UuajW-YGiKhXbVhtq-GHvFuqFfdDOqvJYKN1gKM5StjQwkseUeDfZ5oceNECWnAVVfloLFS4h8oDButeWHs5ed33EiYFGGY3sPWmAV-odPjTuf08CoBsGVrVkcrpRS9jqbvL_6H9GKLeqDsXxqYAA8lSDEK2ObIdgBcH1nGi6npPwL9y7_uOG-_4_uEl6dPVzXgiWgP6yDSCimTxbDsJxLE4AarhlW4OhOqW8ZzKx39Mzc6vKU6HGcKl7jEnonAEAcCeL_0eoMS6gh4hE9wfIiOQ7jl-1QB9k8yJmT2cPSYb3PHqaBvouL9mSCVwo_oWaKqOfkFx38C3fAyx-cJNcHcQRT9yhNjONTvRUatRYgsFDQsdeXrYyoivez1zAzp61QSNfCMYSHlgPd202hdjLyyVHYMfsLH6Ts33at52MKdQU5PkkFu4sM3HvQm_sX27aR-8i13EzfO1g_xTR2VAuH1ZBvHdIYPEDBLGNHtLe5EWxYgYC259ArzPfmuqwAbQmDdkACWf9DQ',
  );
  expect(askedIn(scene)!.allowed!.odds).toBeCloseTo(0.80344, 8);
});

interface Content {
  scenario: { map: { terrain: string[] } };
  stock: Record<string, Record<string, { name: string }>>;
}

/** The scene's link as it would be if it had been written before some change. */
function writtenEarlier(detail: string, change: (content: Content) => void, map = detail.split('/')[1]) {
  const content = JSON.parse(Buffer.from(unpacked(detail.split('/')[2]!, () => {})!).toString());
  change(content);
  return sceneIn(`1/${map}/${packed(JSON.stringify(content))}`);
}

test('a link keeps its map when the built-in one is changed or withdrawn', () => {
  const detail = detailOf(sceneIn('1/checkpoint/bare'));
  const walledIn = ({ scenario: { map } }: Content) => (map.terrain[0] = '#'.repeat(map.terrain[0]!.length));
  for (const id of ['checkpoint', 'withdrawn']) {
    const topRow = thingsIn(writtenEarlier(detail, walledIn, id)).filter(({ at }) => at[1] === 0);
    expect(new Set(topRow.map(({ kind }) => kind))).toEqual(new Set(['wall']));
  }
});

test.each(SYSTEMS.map(({ id }) => id))('%s: a link keeps every entry of the roster as it was', (system) => {
  const { blanks, roster } = kitFor(system);
  const scenes = roster.map(({ id }) => {
    const blank = blanks.at(/tank|car$/.test(id) ? -1 : 0)!;
    return addFigure(sceneIn(`1/${blank.id}`), id, 0, [8, 8]);
  });
  for (const scene of scenes) {
    const names = new Set<string>();
    const earlier = writtenEarlier(detailOf(scene), ({ stock }) => {
      for (const entry of Object.values(stock).flatMap((shelf) => Object.values(shelf)))
        names.add((entry.name += ' I'));
    });
    const before = JSON.stringify(layOut(sceneIn(detailOf(earlier))).figures);
    expect(names.size).toBeGreaterThan(0);
    expect([...names].filter((name) => !before.includes(`"${name}"`))).toEqual([]);
  }
});

test('a link has the odds of its own numbers, and not of today’s roster', () => {
  const scene = sceneOf(onRow('machina-obscura', '....', { character: 'gunslinger' }, { character: 'duellist' }));
  const odds = (reach: number, ranged: number) =>
    askedIn(
      writtenEarlier(detailOf({ ...scene, attack: 'attack:revolver' }), ({ stock }) => {
        Object.assign(stock.weapons!.revolver!, { reach });
        Object.assign(stock.roster!.gunslinger!, { ranged });
      }),
    )!.allowed?.odds;
  expect(odds(2, 5)).toBeUndefined();
  expect(odds(9, 5)).toBeLessThan(odds(9, 6)!);
});

test('a valve can be placed, and one that is moved keeps its steam', () => {
  const valvesIn = (scene: Parameters<typeof layOut>[0]) => (layOut(sceneIn(detailOf(scene))) as MachinaState).valves;
  const file = onRow('machina-obscura', '..m...', { character: 'brawler' }, { character: 'brawler' });
  const scene = sceneOf({ ...file, valves: [{ at: [2, 1], facing: 'east', length: 2 }] });
  const moved = moveThing(scene, thingsIn(scene)[0]!, [1, 0]);
  expect(valvesIn(moved)).toMatchObject([{ at: { x: 1, y: 0 }, length: 2 }]);
  const second = addThing(moved, { kind: 'valve-east', at: [1, 1] });
  expect(askedIn({ ...second, attack: 'open-valve:1,1' })!.allowed!.odds).toBe(1);
});

const linkTo = (content: unknown) => `1/empty-crimson-blues/${packed(JSON.stringify(content))}`;
const rifleman = (entry: object = {}, marks = {}) => ({
  seat: 0,
  marks,
  entry: { id: 'a', name: 'A', creature: 'rifleman', at: [1, 1], ...entry },
});

test.each([
  ['version 2, but this Enfilade reads up to 1', '2/checkpoint'],
  ['damaged or cut short', 'checkpoint'],
  ['damaged or cut short', linkTo({ figures: [rifleman()] }).slice(0, -9)],
  ['damaged or cut short', '1/checkpoint/%%%'],
  ['no map "atlantis"', '1/atlantis'],
  ['too long; the limit is 64000', `1/checkpoint/${'A'.repeat(64_000)}`],
  ['too large; the limit is 2 MB', linkTo(' '.repeat(2_100_000))],
  ['figures[0].seat', linkTo({ figures: [{ ...rifleman(), seat: 4 }] })],
  ['A: creature', linkTo({ figures: [rifleman({ creature: 'dragon' })] })],
  ['outside the 22 × 16 map', linkTo({ figures: [rifleman({ at: [40, 1] })] })],
  ['A, HP', linkTo({ figures: [rifleman({}, { hp: 'many' })] })],
  ['"dragon" is not in the roster', linkTo({ stock: { roster: { dragon: {} } } })],
  ['"rifleman" is not valid', linkTo({ stock: { roster: { rifleman: { name: 'Rifleman' } } } })],
  ['the same id', linkTo({ figures: [rifleman(), rifleman({ at: [2, 2] })] })],
  ['the chosen figure is not in it', linkTo({ chosen: 'nobody' })],
  ['no object "piano"', linkTo({ added: [{ kind: 'piano', at: [1, 1] }] })],
  ['not a square of the map', linkTo({ added: [{ kind: 'crate', at: [1.5, 1] }] })],
  ['a door that the map does not have', linkTo({ doors: [0] })],
])('a bad link is refused: %s', (cause, detail) => {
  expect(() => sceneIn(detail)).toThrow(cause);
});
