import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lastState } from '../../src/formats/patches.ts';
import { fragmentFor } from '../../src/formats/record-link.ts';
import { forged, record, written } from '../formats/short-record.ts';
import { skirmish } from '../formats/skirmish.ts';
import { scratch } from '../project/scratch.ts';
import { enfilade, enfiladeJson, expectRefusal } from './enfilade.ts';

const files = scratch();
const duel = files.write('duel.json', JSON.stringify(skirmish()));

test('simulate writes the same records whatever --jobs, which verify and are never overwritten', async () => {
  const [one, two] = [join(files.folder, 'one'), join(files.folder, 'deep/two')];
  const simulate = (folder: string, jobs: string) =>
    enfilade('simulate', duel, '--games', '2', '--ai', 'recruit', '--jobs', jobs, '--record', folder);
  const contents = (folder: string) =>
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  await Promise.all([simulate(one, '1'), simulate(two, '2')]);
  expect(readdirSync(one)).toEqual(['skirmish-1.json', 'skirmish-2.json']);
  expect(contents(two)).toEqual(contents(one));
  expect(await enfiladeJson('replay', join(one, 'skirmish-2.json'))).toMatchObject({
    seed: 'enfilade-2',
    verified: true,
  });
  expectRefusal(await simulate(one, '1'), /would overwrite .*skirmish-1\.json/);
});

test('a link verifies, as an argument or wrapped in a file', async () => {
  const link = `https://example.org/play/${fragmentFor(record)}`;
  const sources = [link, files.write('link.txt', link.replace(/.{70}/g, '$&\r\n'))];
  for (const verdict of await Promise.all(sources.map((source) => enfiladeJson('replay', source)))) {
    const { outcome } = lastState(record);
    expect(verdict).toMatchObject({
      scenario: 'skirmish',
      commands: record.steps.length,
      outcome,
      verified: true,
      parting: null,
      opensAlike: true,
    });
  }
});

test('a record that parts is a result, and its names cannot steer the terminal', async () => {
  const file = forged((edited) => {
    edited.title = '\u001b[2Jgone';
    edited.steps[1].dice = [[20, 20]];
  });
  const { status, stdout } = await enfilade('replay', files.write('parts.json', file));
  expect(status).toBe(0);
  expect(stdout).toMatch(/parts at command 2\. .*\/dice/);
  expect(stdout).toContain('\\u001b[2Jgone');
});

test('a truncated record is refused', async () => {
  expectRefusal(await enfilade('replay', files.write('cut.json', written.slice(0, 900))), /cut\.json: .*cut short/);
});
