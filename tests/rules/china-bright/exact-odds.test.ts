import { expect, test } from 'vitest';
import { landName, landsIn, HEIGHTS } from '../../../src/rules/china-bright/land.ts';
import { ODDS } from '../../../src/rules/china-bright/odds.ts';
import { handfulOf } from '../../../src/rules/china-bright/pool.ts';
import { bestSettling, chanceAsThrown, landOdds } from '../../../src/rules/china-bright/throws/best-play.ts';
import { landsTaken, wantOf } from '../../../src/rules/china-bright/throws/sharing.ts';

/** Every way for so many dice to fall, in order. */
const throwsOf = (dice: number): number[][] =>
  dice === 0 ? [[]] : throwsOf(dice - 1).flatMap((faces) => HEIGHTS.map((face) => [...faces, face]));

const ANY = wantOf(() => true);
const WIDE = wantOf(({ width }) => width > 2);
const LOW = wantOf(({ height }) => height < 5);

test.each([
  ['plain dice', handfulOf(4, [], 0, 0), [ANY, LOW]],
  ['two Wrangle Dice', handfulOf(4, [7], 0, 2), [WIDE]],
  ['a Master and a Wrangle Die', handfulOf(4, [], 1, 1), [LOW, ANY]],
  ['two of each', handfulOf(5, [3], 2, 2), [WIDE, LOW]],
  ['no plain dice', handfulOf(3, [4], 2, 2), [LOW]],
])('china/special-dice: the odds with %s are those of every throw, settled in the best way', (_, handful, wants) => {
  const counted = wants.map((): Record<string, number> => ({}));
  const throws = throwsOf(handful.plain);
  const settled = throws.map((thrown) => ({ thrown, ...bestSettling(handful, wants, thrown) }));
  for (const { thrown, masters, again } of settled) {
    const kept = [...thrown.filter((_face, i) => !again.includes(i)), ...masters, ...handful.targets];
    for (const fresh of throwsOf(again.length)) {
      for (const [i, land] of landsTaken([...kept, ...fresh], wants).entries())
        if (land)
          counted[i]![landName(land)] = (counted[i]![landName(land)] ?? 0) + 0.1 ** (thrown.length + again.length);
    }
  }
  const exact = landOdds(handful, wants).map((lands) =>
    Object.fromEntries(lands.map((land) => [landName(land), expect.closeTo(land.chance, 10)])),
  );
  expect(counted).toEqual(exact);
  const illegal = settled.filter(
    ({ masters, again }) =>
      masters.length !== handful.masters || masters[0]! > masters[1]! || again.length > handful.wrangles,
  );
  expect(illegal).toEqual([]);
  const landed = throws.filter((thrown) => landsIn([...thrown, ...handful.targets]).length > 0);
  expect(chanceAsThrown(handful)).toBeCloseTo(landed.length / throws.length, 12);
});

test('china/special-dice: the odds rolls give the highest land of a pool, and the master land of a fall', () => {
  expect(ODDS.pool!.compute({ dice: 2, target: 7 })).toEqual({
    match: expect.closeTo(0.1, 12),
    highest: { none: expect.closeTo(0.9, 12), '2x7': expect.closeTo(0.1, 12) },
  });
  expect(ODDS.fall!.compute({ solidity: 1, height: 3 })).toMatchObject({
    highest: { '2x10': expect.closeTo(0.27, 12), '3x10': expect.closeTo(0.001, 12) },
  });
});
