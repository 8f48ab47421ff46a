import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { packed } from '../../src/formats/packed-link.ts';
import { setMark, setScore } from '../../src/sandbox/edits.ts';
import { kitOf, layOut } from '../../src/sandbox/layout.ts';
import { detailOf, sceneIn } from '../../src/sandbox/link.ts';
import { askedIn, outlookIn } from '../../src/sandbox/prospects.ts';
import { figure, onRow, sceneOf } from './scenes.ts';

test.each(BUILT_IN_SCENARIOS.map(({ id }) => id))('%s opens with and without figures, and its link is short', (id) => {
  const full = sceneIn(`1/${id}`);
  const scene = { ...full, chosen: full.figures[0]!.entry.id };
  expect(outlookIn(scene)).toHaveLength(full.figures.length - 1);
  expect(sceneIn(detailOf(scene))).toEqual(scene);
  expect(detailOf(scene).length).toBeLessThan(1200);
  expect(layOut(sceneIn(`1/${id}/bare`)).figures).toEqual([]);
  // Every line of the form writes what it reads.
  const first = figure(scene, scene.chosen);
  for (const score of kitOf(scene).scores(first)) {
    const written = kitOf(scene).scores(figure(setScore(scene, first.id, score, score.value), first.id));
    expect(
      written.map(({ value }) => value),
      score.key,
    ).toEqual(
      kitOf(scene)
        .scores(first)
        .map(({ value }) => value),
    );
  }
});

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
  ['the same id', linkTo({ figures: [rifleman(), rifleman({ at: [2, 2] })] })],
  ['the chosen figure is not in it', linkTo({ chosen: 'nobody' })],
  ['no object "piano"', linkTo({ added: [{ kind: 'piano', at: [1, 1] }] })],
  ['not a square of the map', linkTo({ added: [{ kind: 'crate', at: [1.5, 1] }] })],
  ['a door that the map does not have', linkTo({ doors: [0] })],
])('a bad link is refused: %s', (cause, detail) => {
  expect(() => sceneIn(detail)).toThrow(cause);
});
