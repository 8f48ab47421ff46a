import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS, type ScenarioFile } from '../../../src/formats/built-in-scenarios.ts';
import { mapOfScenario } from '../../../src/formats/maps/scenario-map.ts';
import { writeTiled } from '../../../src/formats/maps/tiled-export.ts';
import { MAP_THEMES, SCENERY_KINDS } from '../../../src/rules/board/grid-map.ts';
import { perilousMapSchema } from '../../../src/rules/board/map-schema.ts';
import { TERRAIN } from '../../../src/rules/board/terrain.ts';
import { imported, plainPng } from './files.ts';

const FORMS = ['tmx', 'tmj'] as const;
const upTo = (max: number, min = 0) => fc.integer({ min, max });
const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 4 });
const words = fc.string({ unit: fc.constantFrom(...'<>&"\' \n\tA1é中'.split('')), maxLength: 12 });

function scenariosOf(width: number, height: number) {
  const square = fc.tuple(upTo(width - 1), upTo(height - 1));
  const area = square.chain(([x, y]) =>
    fc.tuple(fc.constant(x), fc.constant(y), upTo(width - x, 1), upTo(height - y, 1)),
  );
  const [x, y] = [width, height].map((side) => upTo(side * 1000).map((fine) => fine / 1000));
  const lines = few(fc.tuple(x!, y!, x!, y!).filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2));
  const row = fc.string({ unit: fc.constantFrom(...Object.keys(TERRAIN)), minLength: width, maxLength: width });
  const map = fc.record(
    {
      terrain: fc.array(row, { minLength: height, maxLength: height }),
      walls: lines,
      doors: lines,
      gates: lines,
      openings: lines,
      dark: fc.boolean(),
      lamps: few(fc.record({ at: square, radius: upTo(25, 1) })),
      scenery: few(
        fc.record({ kind: fc.constantFrom(...SCENERY_KINDS), area, text: words }, { requiredKeys: ['kind', 'area'] }),
      ),
      heights: few(fc.record({ area, metres: upTo(500) })),
      stairs: few(area),
      hazards: few(fc.record({ kind: fc.constantFrom('fire', 'rail'), area })),
      theme: fc.constantFrom(...MAP_THEMES),
      picture: fc.record({ image: fc.constant(`data:image/png;base64,${plainPng()}`), area }),
    },
    { requiredKeys: ['terrain'] },
  );
  const sides = few(fc.record({ figures: few(fc.record({ at: square })) }));
  return fc.record({ id: fc.constant('a'), system: fc.constant('china-bright'), name: words, map, sides });
}

async function expectSameMap(text: string, file: ScenarioFile) {
  const [before, after] = [mapOfScenario(file), await imported('map', text)];
  expect(perilousMapSchema.parse(after.map)).toEqual(perilousMapSchema.parse(before.map));
  expect(after).toMatchObject({ starts: before.starts, name: file.name, system: file.system, notes: [] });
}

test.for(FORMS)('any map that is exported as %s and imported again is the same', async (form) => {
  const scenarios = fc.tuple(upTo(12, 1), upTo(12, 1)).chain((size) => scenariosOf(...size));
  await fc.assert(
    fc.asyncProperty(scenarios, (file) => expectSameMap(writeTiled(file, form), file)),
    { numRuns: 60 },
  );
});

test('so is every built-in map of squares', async () => {
  for (const file of BUILT_IN_SCENARIOS.filter(({ map }) => map)) await expectSameMap(writeTiled(file, 'tmx'), file);
});

test('a map that the first release exported still reads the same', async () => {
  const frozen = (name: string) => readFileSync(new URL(`version-1/${name}`, import.meta.url), 'utf8');
  await expectSameMap(frozen('roof.tmx'), JSON.parse(frozen('roof.json')));
});
