import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { asDraft } from '../../src/editor/draft.ts';
import { packed } from '../../src/formats/packed-link.ts';
import { writeScenarioFile } from '../../src/formats/scenario-file.ts';
import { linkDetailFor, scenarioInLink } from '../../src/formats/scenario-link.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';

const FILES = readdirSync('maps').map((name) => JSON.parse(readFileSync(`maps/${name}`, 'utf8')));

test('the published JSON Schema is that of the readers', async () => {
  const anySystem = z.union(SYSTEMS.map(({ scenarioSchema }) => scenarioSchema));
  const schema = { title: 'Enfilade scenario', ...z.toJSONSchema(anySystem, { io: 'input', reused: 'ref' }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/scenario.schema.json');
});

test('it accepts every file in maps/, and refuses what is malformed', () => {
  const accepts = new Ajv2020({ strict: false }).compile(JSON.parse(readFileSync('docs/scenario.schema.json', 'utf8')));
  expect(FILES.filter((file) => !accepts(file)).map(({ id }) => id)).toEqual([]);
  const file = FILES.find(({ map }) => map);
  const figures = [{ ...file.sides[0].figures[0], at: [1] }];
  const changes = [
    { version: 2 },
    { colour: 'red' },
    { id: 'a b' },
    { sides: file.sides.with(0, { ...file.sides[0], figures }) },
  ];
  expect(changes.filter((change) => accepts({ ...file, ...change }))).toEqual([]);
  expect(accepts({ ...file, id: 'Capitals' })).toBe(true);
});

test('opening a scenario and saving it, as a file or a link, changes nothing', () => {
  for (const file of [...FILES, { ...FILES[0], name: '[\n 1,\n 2\n] ü', later: [1e-7, -2] }]) {
    const text = JSON.stringify(file);
    expect(JSON.stringify(JSON.parse(writeScenarioFile(asDraft(file))))).toBe(text);
    expect(JSON.stringify(scenarioInLink(linkDetailFor(file)!))).toBe(text);
  }
});

test('a link of version 1 opens', () => {
  expect(
    scenarioInLink(
      '1/JcpBCsJADAXQq8h3mxbc5hxupHQROykGOhlJRqGU3t2Fb_0OrC2qdDDUV9uk6JCLuoQ1EL4aac3BN4IVMHaJAkLu2bWCsYTVbD48t48mCC5Vwbi_9PL41ypv8IGuEWIOnjBeR8wnIa1ogqf5_AE',
    ),
  ).toMatchObject({ name: 'The Yard', map: { terrain: ['.#.'] } });
});

test('a bad link is refused with the cause', () => {
  const detail = linkDetailFor(FILES[0])!;
  expect(() => scenarioInLink(detail.replace('1/', '2/'))).toThrow('The link has version 2');
  expect(() => scenarioInLink(detail.slice(0, -40))).toThrow('damaged or cut short');
  expect(() => scenarioInLink('nonsense')).toThrow('damaged or cut short');
  expect(() => scenarioInLink(`1/${packed(' '.repeat(4_100_000))}`)).toThrow('more than 4 MB');
});
